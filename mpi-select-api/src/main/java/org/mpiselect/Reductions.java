package org.mpiselect;

import org.jspecify.annotations.Nullable;

/** Combines data from all ranks. Every rank must make the matching call, with the same type, count and operation. */
public interface Reductions {
    /**
     * Combines {@code in} into {@code inOut} on this rank alone. It corresponds to {@code MPI_Reduce_local} and is not
     * collective.
     */
    <T> void reduceLocal(MpiBuffer<T> in, MpiBuffer<T> inOut, Op op);

    /**
     * Combines all ranks' buffers, element by element, at the root. Only the root's {@code receive} is used; others may
     * pass null. It corresponds to {@code MPI_Reduce} and is collective.
     */
    <T> void reduce(MpiBuffer<T> send, @Nullable MpiBuffer<T> receive, Op op, int root);

    /**
     * Works like {@link #reduce(MpiBuffer, MpiBuffer, Op, int)}, with a reduction written in Java. It corresponds to
     * {@code MPI_Reduce} and is collective.
     */
    <T> void reduce(MpiBuffer<T> send, @Nullable MpiBuffer<T> receive, Reduction<T> reduction, int root);

    /**
     * Reduces in place: the root's buffer is replaced by the result, and the others are only read. It corresponds to
     * {@code MPI_Reduce} with {@code MPI_IN_PLACE}, and is collective.
     */
    <T> void reduce(MpiBuffer<T> buffer, Op op, int root);

    /**
     * Works like {@link #reduce(MpiBuffer, Op, int)}, with a reduction written in Java. It corresponds to
     * {@code MPI_Reduce} with {@code MPI_IN_PLACE}, and is collective.
     */
    <T> void reduce(MpiBuffer<T> buffer, Reduction<T> reduction, int root);

    /**
     * Combines all ranks' buffers, element by element, on every rank. It corresponds to {@code MPI_Allreduce} and is
     * collective.
     */
    <T> void allReduce(MpiBuffer<T> send, MpiBuffer<T> receive, Op op);

    /**
     * Works like {@link #allReduce(MpiBuffer, MpiBuffer, Op)}, with a reduction written in Java. It corresponds to
     * {@code MPI_Allreduce} and is collective.
     */
    <T> void allReduce(MpiBuffer<T> send, MpiBuffer<T> receive, Reduction<T> reduction);

    /**
     * Replaces every rank's buffer by the combination of all of them. It corresponds to {@code MPI_Allreduce} with
     * {@code MPI_IN_PLACE}, and is collective.
     */
    <T> void allReduce(MpiBuffer<T> buffer, Op op);

    /**
     * Works like {@link #allReduce(MpiBuffer, Op)}, with a reduction written in Java. It corresponds to
     * {@code MPI_Allreduce} with {@code MPI_IN_PLACE}, and is collective.
     */
    <T> void allReduce(MpiBuffer<T> buffer, Reduction<T> reduction);

    /**
     * Replaces every rank's buffer by the mean of all of them, element by element. Every rank gets the same bits, which
     * MPI alone does not promise. Floats of 16 bits are summed as 32-bit ones, and other types in their own width. It
     * corresponds to {@code MPI_Allreduce} with {@code MPI_SUM} followed by a division and a check, and is collective.
     *
     * @throws IllegalArgumentException unless the type is a predefined floating-point or complex one; a mean of integers
     *     would have to be rounded
     */
    void allReduceAverage(MpiBuffer<?> buffer);

    /** Gives rank r the combination of ranks 0 to r. It corresponds to {@code MPI_Scan} and is collective. */
    <T> void scan(MpiBuffer<T> send, MpiBuffer<T> receive, Op op);

    /**
     * Works like {@link #scan(MpiBuffer, MpiBuffer, Op)}, with a reduction written in Java. It corresponds to
     * {@code MPI_Scan} and is collective.
     */
    <T> void scan(MpiBuffer<T> send, MpiBuffer<T> receive, Reduction<T> reduction);

    /**
     * Replaces rank r's buffer by the combination of ranks 0 to r. It corresponds to {@code MPI_Scan} with
     * {@code MPI_IN_PLACE}, and is collective.
     */
    <T> void scan(MpiBuffer<T> buffer, Op op);

    /**
     * Works like {@link #scan(MpiBuffer, Op)}, with a reduction written in Java. It corresponds to {@code MPI_Scan}
     * with {@code MPI_IN_PLACE}, and is collective.
     */
    <T> void scan(MpiBuffer<T> buffer, Reduction<T> reduction);

    /**
     * Gives rank r the combination of ranks 0 to r - 1. Rank 0's result is undefined. It corresponds to
     * {@code MPI_Exscan} and is collective.
     */
    <T> void exScan(MpiBuffer<T> send, MpiBuffer<T> receive, Op op);

    /**
     * Works like {@link #exScan(MpiBuffer, MpiBuffer, Op)}, with a reduction written in Java. It corresponds to
     * {@code MPI_Exscan} and is collective.
     */
    <T> void exScan(MpiBuffer<T> send, MpiBuffer<T> receive, Reduction<T> reduction);

    /**
     * Replaces rank r's buffer by the combination of ranks 0 to r - 1. Rank 0's result is undefined. It corresponds to
     * {@code MPI_Exscan} with {@code MPI_IN_PLACE}, and is collective.
     */
    <T> void exScan(MpiBuffer<T> buffer, Op op);

    /**
     * Works like {@link #exScan(MpiBuffer, Op)}, with a reduction written in Java. It corresponds to {@code MPI_Exscan}
     * with {@code MPI_IN_PLACE}, and is collective.
     */
    <T> void exScan(MpiBuffer<T> buffer, Reduction<T> reduction);

    /**
     * Combines all ranks' buffers, and gives the r-th equal block of the result to rank r. It corresponds to
     * {@code MPI_Reduce_scatter_block} and is collective.
     */
    <T> void reduceScatter(MpiBuffer<T> send, MpiBuffer<T> receive, Op op);

    /**
     * Works like {@link #reduceScatter(MpiBuffer, MpiBuffer, Op)}, with a reduction written in Java. It corresponds to
     * {@code MPI_Reduce_scatter_block} and is collective.
     */
    <T> void reduceScatter(MpiBuffer<T> send, MpiBuffer<T> receive, Reduction<T> reduction);

    /**
     * Reduces and scatters in place: this rank's block of the result is left at the start of the buffer. It corresponds
     * to {@code MPI_Reduce_scatter_block} with {@code MPI_IN_PLACE}, and is collective.
     */
    <T> void reduceScatter(MpiBuffer<T> buffer, Op op);

    /**
     * Works like {@link #reduceScatter(MpiBuffer, Op)}, with a reduction written in Java. It corresponds to
     * {@code MPI_Reduce_scatter_block} with {@code MPI_IN_PLACE}, and is collective.
     */
    <T> void reduceScatter(MpiBuffer<T> buffer, Reduction<T> reduction);

    /**
     * Combines all ranks' blocks, which must follow one another without gaps, and gives block r of the result to rank
     * r. It corresponds to {@code MPI_Reduce_scatter} and is collective.
     */
    <T> void reduceScatterV(Blocks<T> send, MpiBuffer<T> receive, Op op);

    /**
     * Works like {@link #reduceScatterV(Blocks, MpiBuffer, Op)}, with a reduction written in Java. It corresponds to
     * {@code MPI_Reduce_scatter} and is collective.
     */
    <T> void reduceScatterV(Blocks<T> send, MpiBuffer<T> receive, Reduction<T> reduction);

    /**
     * Reduces and scatters in place: this rank's block of the result is left at the start of the buffer. It corresponds
     * to {@code MPI_Reduce_scatter} with {@code MPI_IN_PLACE}, and is collective.
     */
    <T> void reduceScatterV(Blocks<T> blocks, Op op);

    /**
     * Works like {@link #reduceScatterV(Blocks, Op)}, with a reduction written in Java. It corresponds to
     * {@code MPI_Reduce_scatter} with {@code MPI_IN_PLACE}, and is collective.
     */
    <T> void reduceScatterV(Blocks<T> blocks, Reduction<T> reduction);

    /**
     * Replaces every rank's array by the combination of all of them. It corresponds to {@code MPI_Allreduce} with
     * {@code MPI_IN_PLACE}, and is collective.
     */
    default void allReduce(byte[] array, Op op) {
        allReduce(MpiBuffer.of(array), op);
    }

    /**
     * Replaces every rank's array by the combination of all of them. It corresponds to {@code MPI_Allreduce} with
     * {@code MPI_IN_PLACE}, and is collective.
     */
    default void allReduce(int[] array, Op op) {
        allReduce(MpiBuffer.of(array), op);
    }

    /**
     * Replaces every rank's array by the combination of all of them. It corresponds to {@code MPI_Allreduce} with
     * {@code MPI_IN_PLACE}, and is collective.
     */
    default void allReduce(long[] array, Op op) {
        allReduce(MpiBuffer.of(array), op);
    }

    /**
     * Replaces every rank's array by the combination of all of them. It corresponds to {@code MPI_Allreduce} with
     * {@code MPI_IN_PLACE}, and is collective.
     */
    default void allReduce(float[] array, Op op) {
        allReduce(MpiBuffer.of(array), op);
    }

    /**
     * Replaces every rank's array by the combination of all of them. It corresponds to {@code MPI_Allreduce} with
     * {@code MPI_IN_PLACE}, and is collective.
     */
    default void allReduce(double[] array, Op op) {
        allReduce(MpiBuffer.of(array), op);
    }

    /**
     * Works like {@link #allReduceAverage(MpiBuffer)}, on an array. It corresponds to {@code MPI_Allreduce} and is
     * collective.
     */
    default void allReduceAverage(float[] array) {
        allReduceAverage(MpiBuffer.of(array));
    }

    /**
     * Works like {@link #allReduceAverage(MpiBuffer)}, on an array. It corresponds to {@code MPI_Allreduce} and is
     * collective.
     */
    default void allReduceAverage(double[] array) {
        allReduceAverage(MpiBuffer.of(array));
    }
}
