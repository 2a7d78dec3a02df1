package org.mpiselect.runtime.mpi.core;

import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicLongArray;
import org.mpiselect.binding.Allocator;
import org.mpiselect.runtime.platform.FileAccess;

/**
 * Long stretches of untouched address space, for a library that writes a message past the end of its buffer. A small
 * receive lands at the start of one. Without one it takes the {@link TruncationGuard#gappedType}, which is slower.
 */
final class Landings {
    private static final long BYTES = 16L << 30;
    private static final int SHARED = 4;
    private static final long UNMADE = -1;

    /** That of the main thread's blocking calls, or 0 if none is needed or to be had. */
    static final long MAIN = TruncationGuard.OVERRUNS ? Allocator.reserve(BYTES) : 0;

    /** Those that are free, for requests and other threads. A place holds 0 while its landing is in use. */
    private static final AtomicLongArray FREE = new AtomicLongArray(SHARED);

    static {
        if (MAIN != 0 && addressSpaceIsFree()) {
            for (int place = 0; place < SHARED; place++) {
                FREE.set(place, UNMADE);
            }
        }
    }

    private Landings() {}

    private static boolean addressSpaceIsFree() {
        return FileAccess.text(Path.of("/proc/self/limits")).orElse("").matches("(?s).*Max address space +unlimited.*")
                && !FileAccess.text(Path.of("/proc/sys/vm/overcommit_memory"))
                        .orElse("")
                        .equals("2");
    }

    /** Returns one for {@link #give}, or 0. */
    static long take() {
        for (int place = 0; place < SHARED; place++) {
            long landing = FREE.get(place);
            if (landing != 0 && FREE.compareAndSet(place, landing, 0)) {
                return landing == UNMADE ? Allocator.reserve(BYTES) : landing;
            }
        }
        return 0;
    }

    static void give(long landing) {
        int place = 0;
        while (!FREE.compareAndSet(place, 0, landing)) {
            place = (place + 1) % SHARED;
        }
    }

    /** Gives back the memory that a long message was spilt into. */
    static void clean(long landing) {
        Allocator.discard(landing, BYTES);
    }
}
