package org.mpiselect.runtime.mpi.core;

import static org.mpiselect.binding.Native.C;
import static org.mpiselect.binding.Native.MEMORY;

import org.mpiselect.binding.Scratch;

/** Any thread that enters MPI may be the one that moves device memory, which takes a current CUDA context. */
public final class GpuContext {
    /** The context of the GPU whose memory MPI was given last, or 0. */
    private static volatile long neededByMpi;

    private GpuContext() {}

    /** Records that MPI is about to be given memory of this context. */
    public static void lendToMpi(long context) {
        neededByMpi = context;
        equipThisThread();
    }

    public static void equipThisThread() {
        long context = neededByMpi;
        if (context != 0 && current() == 0) {
            C.cuCtxSetCurrent(context);
        }
    }

    /** Returns this thread's context, or 0. */
    public static long current() {
        try (Scratch scratch = new Scratch()) {
            long cell = scratch.cell();
            C.cuCtxGetCurrent(cell);
            return MEMORY.getLong(cell);
        }
    }
}
