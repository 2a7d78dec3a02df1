package org.mpiselect;

/**
 * NVIDIA's NCCL among the ranks of a communicator, from {@link GpuCoordination#nccl()}. Its buffers are memory of this
 * rank's GPU, with a datatype that has no gaps.
 *
 * <p>Each operation is {@linkplain GpuEpochs an epoch} of its own. It first completes MPI's calls and requests on device
 * buffers in this process, holds new ones back, and returns when its result is there. So do not call it inside another
 * epoch. One thread at a time may use it.
 *
 * <p>A bad argument is an {@link IllegalArgumentException}, and ranks that disagree on an operation or on its count, type
 * or root all get an {@link MpiException}; neither does any harm. An error of NCCL's is an {@link MpiException} too, and a
 * wait that is too long an {@link MpiTimeoutException}. After those two, every rank's {@code Nccl} can only be closed.
 */
public interface Nccl extends AutoCloseable {
    /**
     * Reduces in place, and leaves the result on every rank. NCCL has {@code SUM}, {@code PROD}, {@code MIN} and
     * {@code MAX}, of floating-point numbers and of integers of 8, 32 and 64 bits. It corresponds to
     * {@code ncclAllReduce} and is collective.
     */
    <T> void allReduce(MpiBuffer<T> buffer, Op op);

    /** Reduces into another buffer on every rank. It corresponds to {@code ncclAllReduce} and is collective. */
    <T> void allReduce(MpiBuffer<T> send, MpiBuffer<T> receive, Op op);

    /** Copies the root's buffer to every other rank's. It corresponds to {@code ncclBroadcast} and is collective. */
    void broadcast(MpiBuffer<?> buffer, int root);

    /**
     * Gives every rank the blocks of all, in the order of their ranks. It corresponds to {@code ncclAllGather} and is
     * collective.
     */
    <T> void allGather(MpiBuffer<T> send, MpiBuffer<T> receive);

    /**
     * Gathers in place: each rank contributes its own block of the buffer. It corresponds to {@code ncclAllGather} and
     * is collective.
     */
    void allGather(MpiBuffer<?> buffer);

    /**
     * Reduces, and gives each rank its own block of the result. It corresponds to {@code ncclReduceScatter} and is
     * collective.
     */
    <T> void reduceScatter(MpiBuffer<T> send, MpiBuffer<T> receive, Op op);

    /**
     * Sends to a rank that calls {@link #receive} with the same count and type, and waits until the data has arrived.
     * Ranks that both send and receive need {@link #exchange}. It corresponds to {@code ncclSend} and is not
     * collective.
     *
     * @param destination another rank, or {@link PointToPoint#PROC_NULL}
     */
    void send(MpiBuffer<?> buffer, int destination);

    /**
     * Fills the buffer from a rank that calls {@link #send}. It corresponds to {@code ncclRecv} and is not collective.
     *
     * @param source another rank, or {@link PointToPoint#PROC_NULL}
     */
    void receive(MpiBuffer<?> buffer, int source);

    /**
     * Sends and receives at once, as round a ring. Every rank calls it, with {@link PointToPoint#PROC_NULL} for a
     * partner that it lacks. It corresponds to {@code ncclSend} and {@code ncclRecv} in one group and is collective.
     */
    void exchange(MpiBuffer<?> send, int destination, MpiBuffer<?> receive, int source);

    /**
     * Returns a view whose operations run on the caller's stream, after the work that is queued there. Otherwise they
     * run on a stream of their own, which waits only for the default stream. Closing either closes both. It has no C
     * counterpart and is not collective.
     *
     * @param stream a {@code CUstream} or {@code cudaStream_t} of this rank's GPU; 0 is its default stream
     */
    Nccl onStream(long stream);

    /**
     * Frees NCCL's communicator. Every rank closes its own, and none waits for the others. Closing again does nothing.
     * It corresponds to {@code ncclCommAbort} and is collective.
     *
     * @throws IllegalStateException while another thread is in an operation
     */
    @Override
    void close();
}
