package org.mpiselect.runtime.codec;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The bytes of one value, as they are written. */
final class Output {
    private static final int LONGEST = Integer.MAX_VALUE - 8;

    private ByteBuffer bytes = ByteBuffer.allocate(64).order(ByteOrder.LITTLE_ENDIAN);
    private final List<Object> enclosing = new ArrayList<>();

    /** Returns the buffer, with room for so many more bytes. */
    ByteBuffer room(long length) throws IOException {
        if (length > bytes.remaining()) {
            long needed = bytes.position() + length;
            if (needed > LONGEST) {
                throw new IOException("The value takes more than 2 GiB, which is the most that a codec carries."
                        + " Send it in parts, or as a buffer.");
            }
            int capacity = (int) Math.max(needed, Math.min(2L * bytes.capacity(), LONGEST));
            bytes = ByteBuffer.wrap(Arrays.copyOf(bytes.array(), capacity))
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .position(bytes.position());
        }
        return bytes;
    }

    /** Returns the next bytes, for the caller to fill. */
    ByteBuffer next(long length) throws IOException {
        int start = room(length).position();
        return bytes.position(start + (int) length).slice(start, (int) length).order(ByteOrder.LITTLE_ENDIAN);
    }

    void putFlag(boolean flag) throws IOException {
        room(1).put((byte) (flag ? 1 : 0));
    }

    void putInt(int value) throws IOException {
        room(Integer.BYTES).putInt(value);
    }

    /** Begins a value that holds others. A cycle soon meets the one halfway up, as in Floyd's method. */
    @SuppressWarnings("ReferenceEquality")
    void enter(Object container) throws IOException {
        if (!enclosing.isEmpty() && enclosing.get(enclosing.size() / 2) == container) {
            throw new IOException("A " + container.getClass().getTypeName()
                    + " contains itself. Break the cycle, for example with an index in place of the reference.");
        }
        if (enclosing.size() == Format.DEEPEST) {
            throw new IOException("The value nests deeper than " + Format.DEEPEST
                    + " levels, or contains itself. Keep a long chain in a list.");
        }
        enclosing.add(container);
    }

    void leave() {
        enclosing.remove(enclosing.size() - 1);
    }

    byte[] toArray() {
        return bytes.hasRemaining() ? Arrays.copyOf(bytes.array(), bytes.position()) : bytes.array();
    }
}
