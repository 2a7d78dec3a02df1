package org.mpiselect.runtime.codec;

import java.io.IOException;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The formats of what holds any number of objects. Each keeps the order of iteration. */
final class Containers {
    private Containers() {}

    private static void writeAll(Object container, @Nullable Object[] elements, Format.Slot element, Output out)
            throws IOException {
        out.enter(container);
        out.putInt(elements.length);
        for (Object each : elements) {
            element.write(each, out);
        }
        out.leave();
    }

    private static @Nullable Object[] readAll(Format.Slot element, Input in) throws IOException {
        in.enter();
        @Nullable Object[] elements = (Object[]) Array.newInstance(element.type(), in.length(1));
        for (int i = 0; i < elements.length; i++) {
            elements[i] = element.read(in);
        }
        in.leave();
        return elements;
    }

    /** A set or map that compares by identity or with a comparator may hold what {@code equals} cannot tell apart. */
    private static IOException lostSome(String what) {
        return new IOException("Two " + what + " are equal, so one would be lost. Send them in a list.");
    }

    record ArrayOf(Format.Slot element) implements Format {
        @Override
        public void write(Object value, Output out) throws IOException {
            writeAll(value, (Object[]) value, element, out);
        }

        @Override
        public Object read(Input in) throws IOException {
            return readAll(element, in);
        }
    }

    record ListOf(Format.Slot element) implements Format {
        @Override
        public void write(Object value, Output out) throws IOException {
            writeAll(value, ((Collection<?>) value).toArray(), element, out);
        }

        @Override
        public Object read(Input in) throws IOException {
            return new ArrayList<>(Arrays.asList(readAll(element, in)));
        }
    }

    record SetOf(Format.Slot element) implements Format {
        @Override
        public void write(Object value, Output out) throws IOException {
            writeAll(value, ((Collection<?>) value).toArray(), element, out);
        }

        @Override
        public Object read(Input in) throws IOException {
            @Nullable Object[] elements = readAll(element, in);
            Set<?> set = new LinkedHashSet<>(Arrays.asList(elements));
            if (set.size() < elements.length) {
                throw lostSome("elements of a set");
            }
            return set;
        }
    }

    record MapOf(Format.Slot keys, Format.Slot values) implements Format {
        @Override
        public void write(Object value, Output out) throws IOException {
            // A concurrent map could change between its size and its entries.
            Object[] entries = ((Map<?, ?>) value).entrySet().toArray();
            out.enter(value);
            out.putInt(entries.length);
            for (Object entry : entries) {
                keys.write(((Map.Entry<?, ?>) entry).getKey(), out);
                values.write(((Map.Entry<?, ?>) entry).getValue(), out);
            }
            out.leave();
        }

        @Override
        public Object read(Input in) throws IOException {
            in.enter();
            int size = in.length(2);
            Map<@Nullable Object, @Nullable Object> map = new LinkedHashMap<>();
            for (int i = 0; i < size; i++) {
                map.put(keys.read(in), values.read(in));
            }
            if (map.size() < size) {
                throw lostSome("keys of a map");
            }
            in.leave();
            return map;
        }
    }
}
