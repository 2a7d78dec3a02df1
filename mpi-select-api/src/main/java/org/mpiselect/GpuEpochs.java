package org.mpiselect;

/**
 * Turns on the GPU for another communication library. NCCL's kernels block until every rank has launched its own, so
 * they can deadlock with MPI's transfers of device memory, and with each other. Inside an epoch there are neither.
 */
public interface GpuEpochs extends AutoCloseable {
    /**
     * Runs a body in an epoch. Every rank must call this with the same names in the same order. It has no C counterpart
     * and is collective.
     *
     * <p>Entering completes every call and request on a device buffer in this process, and waits until every rank has
     * done so. While the epoch is open, MPI calls on device buffers wait on other threads and throw
     * {@link IllegalStateException} on this one; host buffers stay free. Leaving waits for the stream, and keeps MPI
     * progressing.
     *
     * @param stream the {@code CUstream} or {@code cudaStream_t} that the body queues its work on; 0 is the default
     *     stream of this thread's current GPU
     * @throws MpiException if the ranks gave different names; the body is not run
     * @throws MpiTimeoutException if a rank, a request or the stream is not ready in time
     */
    <X extends Exception> void run(String name, long stream, Body<X> body) throws X;

    /**
     * Gives up its private communicator. Every rank closes its own, and none waits for the others. It corresponds to
     * {@code MPI_Comm_free} and is collective.
     */
    @Override
    void close();

    /**
     * The other library's work.
     *
     * @param <X> what it may throw, which reaches the caller as it is
     */
    @FunctionalInterface
    interface Body<X extends Exception> {
        /** Queues the work. */
        void run() throws X;
    }
}
