package org.mpiselect.runtime.mpi.core;

import java.nio.file.Path;
import org.mpiselect.binding.Allocator;
import org.mpiselect.runtime.platform.FileAccess;

/**
 * Long stretches of untouched address space, for a library that writes a message past the end of its buffer. A small
 * receive lands at the start of one. Without one it takes the {@link TruncationGuard#gappedType}, which is slower.
 */
final class Landings extends AreaPool {
    private static final long BYTES = 16L << 30;

    /** That of the main thread's blocking calls, or 0 if none is needed or to be had. */
    static final long MAIN = TruncationGuard.OVERRUNS ? Allocator.reserve(BYTES) : 0;

    /** Those of requests and other threads. */
    static final Landings SHARED = new Landings(MAIN != 0 && addressSpaceIsFree() ? 4 : 0);

    private Landings(int areas) {
        super(areas);
    }

    private static boolean addressSpaceIsFree() {
        return FileAccess.text(Path.of("/proc/self/limits")).orElse("").matches("(?s).*Max address space +unlimited.*")
                && !FileAccess.text(Path.of("/proc/sys/vm/overcommit_memory"))
                        .orElse("")
                        .equals("2");
    }

    @Override
    long make() {
        return Allocator.reserve(BYTES);
    }

    /** Gives back the memory that a long message was spilt into. */
    static void clean(long landing) {
        Allocator.discard(landing, BYTES);
    }
}
