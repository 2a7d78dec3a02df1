package org.mpiselect;

import java.util.List;
import java.util.Optional;
import java.util.function.BinaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Messages and collectives that carry one object for each rank, as up to 2 GiB from a {@link Codec}. Every rank gets
 * decoded copies, also of its own object. Lists are in rank order and cannot be changed.
 *
 * <p>A codec's {@link java.io.IOException} becomes an {@link java.io.UncheckedIOException}. A rank that cannot encode
 * its part of a collective still takes part and then throws, and the ranks that would have received that part throw an
 * {@link MpiException}: none is left waiting.
 */
public interface ObjectOperations<T> {
    /** Sends an object, as one message of bytes. It corresponds to {@code MPI_Send} and is not collective. */
    void send(T value, int destination, int tag);

    /** Starts a send. The object is encoded at once. It corresponds to {@code MPI_Isend} and is not collective. */
    Request iSend(T value, int destination, int tag);

    /**
     * Receives an object. The source may be {@link PointToPoint#ANY_SOURCE}, but not {@link PointToPoint#PROC_NULL}. It
     * corresponds to {@code MPI_Mprobe} followed by {@code MPI_Mrecv}, and is not collective.
     */
    T receive(int source, int tag);

    /**
     * Receives the object that a matched probe found, whose status tells the source and tag. It corresponds to
     * {@code MPI_Mrecv} and is not collective.
     */
    T receive(Message message);

    /**
     * Starts a receive, which takes its place in order among all others. While it is pending it reserves 2 GiB of
     * address space, but uses only the memory that its message fills. It corresponds to {@code MPI_Irecv} and is not
     * collective.
     *
     * @throws IllegalStateException if the system refuses the address space, or 10,000 are pending in this process
     */
    PendingObject<T> iReceive(int source, int tag);

    /**
     * Sends an object and returns one that it receives, without the deadlock of two ranks that both send first. The
     * source cannot be {@link PointToPoint#PROC_NULL}. It corresponds to {@code MPI_Sendrecv} and is not collective.
     */
    T sendReceive(T value, int destination, int sendTag, int source, int receiveTag);

    /**
     * Returns the root's object on every rank. Only the root's is read; others may pass null. It corresponds to
     * {@code MPI_Bcast} and is collective.
     */
    T broadcast(@Nullable T value, int root);

    /**
     * Returns every rank's object at the root, and an empty list elsewhere. It corresponds to {@code MPI_Gather}
     * followed by {@code MPI_Gatherv}, and is collective.
     */
    List<T> gather(T value, int root);

    /**
     * Returns every rank's object on every rank. It corresponds to {@code MPI_Allgather} followed by
     * {@code MPI_Allgatherv}, and is collective.
     */
    List<T> allGather(T value);

    /**
     * Returns this rank's element of the root's list. Only the root's is read; others may pass null. It corresponds to
     * {@code MPI_Scatter} followed by {@code MPI_Scatterv}, and is collective.
     */
    T scatter(@Nullable List<? extends T> values, int root);

    /**
     * Sends element r to rank r, and returns what each rank sent to this one. It corresponds to {@code MPI_Alltoall}
     * followed by {@code MPI_Alltoallv}, and is collective.
     */
    List<T> allToAll(List<? extends T> values);

    /**
     * Works like {@link #allReduce}, but returns the result at the root alone. It corresponds to {@code MPI_Reduce},
     * which a rank written in C cannot join, and is collective.
     */
    Optional<T> reduce(T value, BinaryOperator<T> function, int root);

    /**
     * Returns the combination of all ranks' objects on every rank. The function must be associative, but need not be
     * commutative: its left argument always comes from the lower ranks. It gets copies, which it may change and return.
     * It corresponds to {@code MPI_Allreduce}, which a rank written in C cannot join, and is collective.
     *
     * @throws MpiException on every rank if the function or the codec throws on one before the result is complete
     */
    T allReduce(T value, BinaryOperator<T> function);
}
