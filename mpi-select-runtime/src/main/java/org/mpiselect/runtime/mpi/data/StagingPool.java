package org.mpiselect.runtime.mpi.data;

import org.mpiselect.binding.Allocator;

/** Native memory that arrays are copied through. What lies idle is bounded for the process, however many threads it has. */
public final class StagingPool {
    private static final long IDLE_LIMIT = 256L << 20;
    private static final long LARGEST_KEPT = IDLE_LIMIT / 2;
    private static final int SMALLEST_SHIFT = 8;
    private static final int KEPT_PER_SIZE = 16;

    /** Sizes are rounded up to one of eight steps between two powers of two. */
    private static final int STEP_BITS = 3;

    private static final int SIZES = sizeClass(LARGEST_KEPT) + 1;
    private static final long[][] IDLE = new long[SIZES][KEPT_PER_SIZE];
    private static final int[] IDLE_COUNTS = new int[SIZES];
    private static long idleBytes;

    private StagingPool() {}

    /** Returns memory with any contents, to be given back with the same size. */
    public static long take(long bytes) {
        if (bytes > LARGEST_KEPT) {
            return Allocator.allocate(bytes);
        }
        int size = sizeClass(bytes);
        long address = takeIdle(size);
        return address != 0 ? address : Allocator.allocate(bytesOf(size));
    }

    public static void give(long address, long bytes) {
        if (bytes > LARGEST_KEPT) {
            Allocator.free(address, bytes);
        } else if (!keepIdle(address, sizeClass(bytes))) {
            Allocator.free(address, bytesOf(sizeClass(bytes)));
        }
    }

    public static synchronized long idleBytes() {
        return idleBytes;
    }

    public static synchronized void freeIdle() {
        for (int size = 0; size < SIZES; size++) {
            while (IDLE_COUNTS[size] > 0) {
                Allocator.free(takeIdle(size), bytesOf(size));
            }
        }
    }

    private static int sizeClass(long bytes) {
        long below = Math.max(bytes, 1L << SMALLEST_SHIFT) - 1;
        int step = Long.SIZE - 1 - Long.numberOfLeadingZeros(below) - STEP_BITS;
        return ((step - 1) << STEP_BITS) + (int) (below >> step);
    }

    private static long bytesOf(int size) {
        return ((1L << STEP_BITS) + size % (1 << STEP_BITS) + 1) << (size >> STEP_BITS);
    }

    private static synchronized long takeIdle(int size) {
        if (IDLE_COUNTS[size] == 0) {
            return 0;
        }
        idleBytes -= bytesOf(size);
        return IDLE[size][--IDLE_COUNTS[size]];
    }

    private static synchronized boolean keepIdle(long address, int size) {
        if (IDLE_COUNTS[size] == KEPT_PER_SIZE) {
            return false;
        }
        if (idleBytes + bytesOf(size) > IDLE_LIMIT) {
            // Sizes that the program has moved on from must not keep the current one out.
            freeIdle();
        }
        idleBytes += bytesOf(size);
        IDLE[size][IDLE_COUNTS[size]++] = address;
        return true;
    }
}
