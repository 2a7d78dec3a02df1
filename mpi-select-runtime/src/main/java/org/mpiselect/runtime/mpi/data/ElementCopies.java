package org.mpiselect.runtime.mpi.data;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Copies between a buffer and Java values, with one check that its memory is alive. */
final class ElementCopies {
    private ElementCopies() {}

    static <T> void fill(BufferView<T> view, List<? extends T> source) {
        List<T> values = new ArrayList<>(source);
        requireSize(view, values.size());
        view.requireWritable();
        if (values.contains(null)) {
            throw new NullPointerException("Element " + values.indexOf(null) + " is null, which a buffer cannot hold.");
        }
        ElementAccess<T> access = view.type().access().compiled();
        forEach(view, (index, offset) -> access.write(view.storage(), offset, values.get(index)));
    }

    static void read(BufferView<?> view, Object[] target) {
        requireSize(view, target.length);
        ElementAccess<?> access = view.type().access().compiled();
        forEach(view, (index, offset) -> target[index] = access.read(view.storage(), offset));
    }

    static <T> List<T> toList(BufferView<T> view) {
        if (view.count() > Integer.MAX_VALUE - 8) {
            throw new IllegalStateException(view.count() + " elements do not fit in one list. Copy slices instead.");
        }
        List<T> values = new ArrayList<>((int) view.count());
        ElementAccess<T> access = view.type().access().compiled();
        forEach(view, (index, offset) -> values.add(access.read(view.storage(), offset)));
        return Collections.unmodifiableList(values);
    }

    private interface Step {
        void at(int index, long offset);
    }

    private static void forEach(BufferView<?> view, Step step) {
        view.storage().retain();
        try {
            for (int index = 0; index < view.count(); index++) {
                step.at(index, view.offset() + index * view.type().extent());
            }
        } finally {
            view.storage().release();
        }
    }

    private static void requireSize(BufferView<?> view, int size) {
        if (size != view.count()) {
            throw new IllegalArgumentException("Cannot copy between " + view + " and " + size
                    + " values: the numbers must agree. Slice the larger one.");
        }
    }
}
