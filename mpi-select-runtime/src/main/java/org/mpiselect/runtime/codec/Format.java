package org.mpiselect.runtime.codec;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** How the values of one type are written and read. Only a {@link Slot} meets null. */
interface Format {
    /** Far below what overflows a thread's stack. */
    int DEEPEST = 1000;

    void write(Object value, Output out) throws IOException;

    Object read(Input in) throws IOException;

    /** A place for a value: the whole, a component or an element. It takes at least one byte. */
    record Slot(Class<?> type, Format format) {
        void write(@Nullable Object value, Output out) throws IOException {
            if (!type.isPrimitive()) {
                out.putFlag(value != null);
                if (value != null && !type.isInstance(value)) {
                    throw new IOException(
                            "The value has a " + value.getClass().getTypeName() + " where its type declares "
                                    + type.getTypeName() + ". Use the codec of the value's own type.");
                }
            }
            if (value != null) {
                format.write(value, out);
            }
        }

        @Nullable
        Object read(Input in) throws IOException {
            return type.isPrimitive() || in.flag() ? format.read(in) : null;
        }
    }
}
