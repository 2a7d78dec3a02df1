package org.mpiselect.binding;

import static org.mpiselect.binding.Setup.C;

/** Allocates native memory, on huge pages from the size at which they speed up a transfer. */
public final class Allocator {
    public static final long HUGE_PAGE = 2L << 20;

    /** Below this, huge pages gain a transfer nothing. */
    private static final long HUGE_FROM = 128L << 10;

    /** The largest of the ordinary pages that Linux has. */
    private static final long PAGE = 64L << 10;

    private static final int CACHE_LINE = 64;
    private static final int READ_WRITE = 0x3;
    private static final int PRIVATE_ANONYMOUS = 0x22;
    private static final int NO_ACCESS = 0;
    private static final int MAP_FIXED = 0x10;
    private static final int MAP_NORESERVE = 0x4000;
    private static final int MADV_DONTNEED = 4;
    private static final int MADV_HUGEPAGE = 14;
    private static final int MADV_NOHUGEPAGE = 15;
    private static final int MADV_DONTDUMP = 16;

    private Allocator() {}

    /** Returns zeroed memory, to be given back through {@link #free} with the same size. */
    public static long allocate(long bytes) {
        if (bytes < HUGE_FROM) {
            long rounded = roundUp(Math.max(bytes, 1), CACHE_LINE);
            long address = orFail(C.aligned_alloc(CACHE_LINE, rounded), bytes);
            C.memset(address, 0, bytes);
            return address;
        }
        return bytes <= Slabs.LARGEST ? Slabs.take(bytes) : mapHuge(bytes);
    }

    /** What is left after the last whole huge page gets ordinary ones. */
    static long mapHuge(long bytes) {
        long size = roundUp(bytes, PAGE);
        long mapped = size < 0 ? -1 : C.mmap(0, size + HUGE_PAGE, READ_WRITE, PRIVATE_ANONYMOUS, -1, 0);
        long address = roundUp(orFail(mapped == -1 ? 0 : mapped, bytes), HUGE_PAGE);
        if (address > mapped) {
            C.munmap(mapped, address - mapped);
        }
        C.munmap(address + size, mapped + HUGE_PAGE - address);
        // Only advice: a kernel without transparent huge pages refuses it, and ordinary pages serve.
        C.madvise(address, size, MADV_HUGEPAGE);
        return address;
    }

    public static void free(long address, long bytes) {
        if (bytes < HUGE_FROM) {
            C.free(address);
        } else if (bytes <= Slabs.LARGEST) {
            Slabs.give(address, bytes);
        } else {
            C.munmap(address, roundUp(bytes, PAGE));
        }
    }

    /** Returns address space that costs memory only where it is written and ends in a guard page, or 0. */
    public static long reserve(long bytes) {
        int flags = PRIVATE_ANONYMOUS | MAP_NORESERVE;
        long address = C.mmap(0, bytes + HUGE_PAGE, NO_ACCESS, flags, -1, 0);
        if (address == -1) {
            return 0;
        }
        if (C.mmap(address, bytes, READ_WRITE, flags | MAP_FIXED, -1, 0) == -1) {
            unreserve(address, bytes);
            return 0;
        }
        C.madvise(address, bytes, MADV_DONTDUMP);
        // On an Arm kernel with pages of 64 KiB a huge page has 512 MiB, and the first byte written would take one.
        C.madvise(address, bytes, MADV_NOHUGEPAGE);
        return address;
    }

    /** Gives back all that {@link #reserve} returned. */
    public static void unreserve(long address, long bytes) {
        C.munmap(address, bytes + HUGE_PAGE);
    }

    /** Gives back what it can of memory from {@link #allocate}, which stays usable, and returns how much. */
    public static long discardPages(long address, long bytes) {
        long first = roundUp(address, PAGE);
        long whole = ((address + bytes) & -PAGE) - first;
        return bytes >= HUGE_FROM && discard(first, whole) ? whole : 0;
    }

    /** Gives back the memory behind a reservation, which stays usable, and tells whether it now reads as zeros. */
    public static boolean discard(long address, long bytes) {
        return C.madvise(address, bytes, MADV_DONTNEED) == 0;
    }

    static long allocateSmall(long bytes) {
        return orFail(C.malloc(Math.max(bytes, 1)), bytes);
    }

    private static long roundUp(long value, long unit) {
        return (value + unit - 1) & -unit;
    }

    private static long orFail(long address, long bytes) {
        if (address == 0) {
            throw new OutOfMemoryError("Cannot allocate " + bytes + " bytes of native memory. Ask for less, or close"
                    + " buffers that are no longer needed.");
        }
        return address;
    }
}
