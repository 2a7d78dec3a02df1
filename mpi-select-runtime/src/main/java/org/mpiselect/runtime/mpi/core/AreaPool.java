package org.mpiselect.runtime.mpi.core;

import java.util.concurrent.atomic.AtomicInteger;

/** A few areas of native memory for small messages. Each is taken or given back in one atomic step, and kept for good. */
abstract class AreaPool {
    /** What {@link #take} returns if all are in use. */
    static final int NONE = -1;

    /** Has a bit for each place that is free. */
    private final AtomicInteger free;

    private final long[] addresses;

    /** Takes the number of areas, at most 32. */
    AreaPool(int areas) {
        free = new AtomicInteger((int) ((1L << areas) - 1));
        addresses = new long[areas];
    }

    /** Returns the memory for a place that is taken for the first time, or 0 if there is none. */
    abstract long make();

    /** Returns a place for {@link #give}, or {@link #NONE}. */
    final int take() {
        for (int places = free.get(); places != 0; places = free.get()) {
            if (free.compareAndSet(places, places & (places - 1))) {
                int place = Integer.numberOfTrailingZeros(places);
                if (addresses[place] == 0) {
                    addresses[place] = make();
                }
                return addresses[place] == 0 ? NONE : place;
            }
        }
        return NONE;
    }

    final long address(int place) {
        return addresses[place];
    }

    final void give(int place) {
        free.getAndAdd(1 << place);
    }
}
