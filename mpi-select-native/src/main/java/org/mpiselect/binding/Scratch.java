package org.mpiselect.binding;

import static org.mpiselect.binding.Setup.C;
import static org.mpiselect.binding.Setup.MEMORY;

import java.util.Arrays;

/** Native memory for the arguments of a few calls, freed together. Not thread-safe. */
public final class Scratch implements AutoCloseable {
    private long[] blocks = new long[4];
    private int used;

    /** Returns zeroed memory. */
    public long bytes(long size) {
        long address = Allocator.allocateSmall(size);
        if (used == blocks.length) {
            blocks = Arrays.copyOf(blocks, used * 2);
        }
        blocks[used++] = address;
        C.memset(address, 0, size);
        return address;
    }

    /** Returns room for one int, long, pointer or handle. */
    public long cell() {
        return bytes(Long.BYTES);
    }

    public long string(String text) {
        byte[] encoded = CStrings.encode(text);
        long address = bytes(encoded.length);
        MEMORY.copyFromArray(encoded, 0, encoded.length, address);
        return address;
    }

    public long ints(int... values) {
        long address = bytes((long) values.length * Integer.BYTES);
        MEMORY.copyFromArray(values, 0, values.length, address);
        return address;
    }

    public long longs(long... values) {
        long address = bytes((long) values.length * Long.BYTES);
        MEMORY.copyFromArray(values, 0, values.length, address);
        return address;
    }

    public long handles(long... values) {
        int width = Bound.LAYOUT.handleBytes();
        long address = bytes((long) values.length * width);
        for (int i = 0; i < values.length; i++) {
            Bound.writeHandle(address + (long) i * width, values[i]);
        }
        return address;
    }

    /** Frees everything; the scratch can then be used again. */
    @Override
    public void close() {
        while (used > 0) {
            C.free(blocks[--used]);
        }
    }
}
