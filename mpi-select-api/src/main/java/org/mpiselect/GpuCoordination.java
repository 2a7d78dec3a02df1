package org.mpiselect;

import java.time.Duration;
import java.util.concurrent.Callable;

/** What the ranks of a communicator need in order to run NCCL, or a library like it, beside MPI. */
public interface GpuCoordination {
    /** Joins these ranks in NCCL, with a timeout of ten minutes. It has no C counterpart and is collective. */
    default Nccl nccl() {
        return nccl(Duration.ofMinutes(10));
    }

    /**
     * Finds and loads NCCL, and joins these ranks in it, each with the GPU that it chose with {@link Gpu#use}. That
     * takes seconds, so keep the result. It has no C counterpart and is collective.
     *
     * @param timeout how long an operation may wait for its turn, and how long it may then run. NCCL has as long to
     *     connect the ranks, but at least a minute
     * @throws MpiException on every rank, if one has no GPU or no NCCL, if their releases of NCCL differ, or if NCCL
     *     fails to start
     */
    Nccl nccl(Duration timeout);

    /** Sets up epochs among these ranks, with a timeout of ten minutes. It has no C counterpart and is collective. */
    default GpuEpochs gpuEpochs() {
        return gpuEpochs(Duration.ofMinutes(10));
    }

    /**
     * Sets up epochs among these ranks. Do it once, and keep the result. It has no C counterpart and is collective.
     *
     * @param timeout how long entering an epoch may take, and how long leaving it
     */
    GpuEpochs gpuEpochs(Duration timeout);

    /**
     * Makes an NCCL unique id on rank 0, and returns its 128 bytes on every rank. It corresponds to {@code MPI_Bcast}
     * and is collective.
     *
     * @param maker calls {@code ncclGetUniqueId}; only rank 0 runs it
     * @throws MpiException on every rank, if the maker throws or returns anything but 128 bytes
     */
    byte[] shareNcclId(Callable<byte[]> maker);
}
