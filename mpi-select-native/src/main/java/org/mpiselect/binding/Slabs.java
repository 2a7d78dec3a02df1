package org.mpiselect.binding;

import java.util.BitSet;
import java.util.Objects;
import java.util.TreeMap;

/**
 * Carves blocks of middling size out of huge pages, which they are too small to have to themselves. A huge page goes back
 * to the system as soon as no block lies on it.
 */
final class Slabs {
    static final long LARGEST = 4L << 20;

    private static final int UNIT = 16 << 10;
    private static final int UNITS_OF_HUGE_PAGE = (int) (Allocator.HUGE_PAGE / UNIT);
    private static final int UNITS = 16 * UNITS_OF_HUGE_PAGE;
    private static final long BYTES = (long) UNITS * UNIT;

    private static final TreeMap<Long, Slab> BY_ADDRESS = new TreeMap<>();

    private static final class Slab {
        final long address = Allocator.mapHuge(BYTES);
        final BitSet used = new BitSet(UNITS);
        final BitSet written = new BitSet(UNITS);

        /** Returns the first of so many free units in a row, or -1. */
        int room(int units) {
            for (int first = used.nextClearBit(0); first + units <= UNITS; ) {
                int end = used.nextSetBit(first);
                if (end < 0 || end - first >= units) {
                    return first;
                }
                first = used.nextClearBit(end);
            }
            return -1;
        }
    }

    private Slabs() {}

    /** Returns zeroed memory. */
    static synchronized long take(long bytes) {
        int units = units(bytes);
        for (Slab slab : BY_ADDRESS.values()) {
            int first = slab.room(units);
            if (first >= 0) {
                return take(slab, first, units);
            }
        }
        Slab fresh = new Slab();
        BY_ADDRESS.put(fresh.address, fresh);
        return take(fresh, 0, units);
    }

    private static long take(Slab slab, int first, int units) {
        long address = slab.address + (long) first * UNIT;
        if (!slab.written.get(first, first + units).isEmpty()) {
            Setup.C.memset(address, 0, (long) units * UNIT);
        }
        slab.used.set(first, first + units);
        slab.written.set(first, first + units);
        return address;
    }

    static synchronized void give(long address, long bytes) {
        Slab slab = Objects.requireNonNull(BY_ADDRESS.floorEntry(address)).getValue();
        int first = (int) ((address - slab.address) / UNIT);
        slab.used.clear(first, first + units(bytes));
        if (slab.used.isEmpty()) {
            BY_ADDRESS.remove(slab.address);
            Setup.C.munmap(slab.address, BYTES);
            return;
        }
        for (int page = first - first % UNITS_OF_HUGE_PAGE; page < first + units(bytes); page += UNITS_OF_HUGE_PAGE) {
            if (slab.used.get(page, page + UNITS_OF_HUGE_PAGE).isEmpty()
                    && Allocator.discard(slab.address + (long) page * UNIT, Allocator.HUGE_PAGE)) {
                slab.written.clear(page, page + UNITS_OF_HUGE_PAGE);
            }
        }
    }

    private static int units(long bytes) {
        return (int) ((bytes + UNIT - 1) / UNIT);
    }
}
