package org.mpiselect;

import org.jspecify.annotations.Nullable;

/** Collectives on arrays, beside the in-place broadcast and allReduce. Each matches the form that takes buffers. */
public interface ArrayCollectives extends Collectives, Reductions {
    /** Puts every rank's array into the root's, in order of rank; other ranks may pass null for that. It corresponds to {@code MPI_Gather} and is collective. */
    default void gather(byte[] send, byte @Nullable [] receive, int root) {
        gather(MpiBuffer.of(send), receive == null ? null : MpiBuffer.of(receive), root);
    }

    /** Gives each rank an equal part of the root's array; other ranks may pass null for that. It corresponds to {@code MPI_Scatter} and is collective. */
    default void scatter(byte @Nullable [] send, byte[] receive, int root) {
        scatter(send == null ? null : MpiBuffer.of(send), MpiBuffer.of(receive), root);
    }

    /** Puts every rank's array into each rank's, in order of rank. It corresponds to {@code MPI_Allgather} and is collective. */
    default void allGather(byte[] send, byte[] receive) {
        allGather(MpiBuffer.of(send), MpiBuffer.of(receive));
    }

    /** Sends the r-th equal part to rank r, and receives one from each rank. It corresponds to {@code MPI_Alltoall} and is collective. */
    default void allToAll(byte[] send, byte[] receive) {
        allToAll(MpiBuffer.of(send), MpiBuffer.of(receive));
    }

    /** Replaces the root's array by the combination of all ranks'. It corresponds to {@code MPI_Reduce} and is collective. */
    default void reduce(byte[] array, Op op, int root) {
        reduce(MpiBuffer.of(array), op, root);
    }

    /** Combines all ranks' arrays into another at the root; other ranks may pass null for that. It corresponds to {@code MPI_Reduce} and is collective. */
    default void reduce(byte[] send, byte @Nullable [] receive, Op op, int root) {
        reduce(MpiBuffer.of(send), receive == null ? null : MpiBuffer.of(receive), op, root);
    }

    /** Combines all ranks' arrays into another on every rank. It corresponds to {@code MPI_Allreduce} and is collective. */
    default void allReduce(byte[] send, byte[] receive, Op op) {
        allReduce(MpiBuffer.of(send), MpiBuffer.of(receive), op);
    }

    /** Puts every rank's array into the root's, in order of rank; other ranks may pass null for that. It corresponds to {@code MPI_Gather} and is collective. */
    default void gather(int[] send, int @Nullable [] receive, int root) {
        gather(MpiBuffer.of(send), receive == null ? null : MpiBuffer.of(receive), root);
    }

    /** Gives each rank an equal part of the root's array; other ranks may pass null for that. It corresponds to {@code MPI_Scatter} and is collective. */
    default void scatter(int @Nullable [] send, int[] receive, int root) {
        scatter(send == null ? null : MpiBuffer.of(send), MpiBuffer.of(receive), root);
    }

    /** Puts every rank's array into each rank's, in order of rank. It corresponds to {@code MPI_Allgather} and is collective. */
    default void allGather(int[] send, int[] receive) {
        allGather(MpiBuffer.of(send), MpiBuffer.of(receive));
    }

    /** Sends the r-th equal part to rank r, and receives one from each rank. It corresponds to {@code MPI_Alltoall} and is collective. */
    default void allToAll(int[] send, int[] receive) {
        allToAll(MpiBuffer.of(send), MpiBuffer.of(receive));
    }

    /** Replaces the root's array by the combination of all ranks'. It corresponds to {@code MPI_Reduce} and is collective. */
    default void reduce(int[] array, Op op, int root) {
        reduce(MpiBuffer.of(array), op, root);
    }

    /** Combines all ranks' arrays into another at the root; other ranks may pass null for that. It corresponds to {@code MPI_Reduce} and is collective. */
    default void reduce(int[] send, int @Nullable [] receive, Op op, int root) {
        reduce(MpiBuffer.of(send), receive == null ? null : MpiBuffer.of(receive), op, root);
    }

    /** Combines all ranks' arrays into another on every rank. It corresponds to {@code MPI_Allreduce} and is collective. */
    default void allReduce(int[] send, int[] receive, Op op) {
        allReduce(MpiBuffer.of(send), MpiBuffer.of(receive), op);
    }

    /** Puts every rank's array into the root's, in order of rank; other ranks may pass null for that. It corresponds to {@code MPI_Gather} and is collective. */
    default void gather(long[] send, long @Nullable [] receive, int root) {
        gather(MpiBuffer.of(send), receive == null ? null : MpiBuffer.of(receive), root);
    }

    /** Gives each rank an equal part of the root's array; other ranks may pass null for that. It corresponds to {@code MPI_Scatter} and is collective. */
    default void scatter(long @Nullable [] send, long[] receive, int root) {
        scatter(send == null ? null : MpiBuffer.of(send), MpiBuffer.of(receive), root);
    }

    /** Puts every rank's array into each rank's, in order of rank. It corresponds to {@code MPI_Allgather} and is collective. */
    default void allGather(long[] send, long[] receive) {
        allGather(MpiBuffer.of(send), MpiBuffer.of(receive));
    }

    /** Sends the r-th equal part to rank r, and receives one from each rank. It corresponds to {@code MPI_Alltoall} and is collective. */
    default void allToAll(long[] send, long[] receive) {
        allToAll(MpiBuffer.of(send), MpiBuffer.of(receive));
    }

    /** Replaces the root's array by the combination of all ranks'. It corresponds to {@code MPI_Reduce} and is collective. */
    default void reduce(long[] array, Op op, int root) {
        reduce(MpiBuffer.of(array), op, root);
    }

    /** Combines all ranks' arrays into another at the root; other ranks may pass null for that. It corresponds to {@code MPI_Reduce} and is collective. */
    default void reduce(long[] send, long @Nullable [] receive, Op op, int root) {
        reduce(MpiBuffer.of(send), receive == null ? null : MpiBuffer.of(receive), op, root);
    }

    /** Combines all ranks' arrays into another on every rank. It corresponds to {@code MPI_Allreduce} and is collective. */
    default void allReduce(long[] send, long[] receive, Op op) {
        allReduce(MpiBuffer.of(send), MpiBuffer.of(receive), op);
    }

    /** Puts every rank's array into the root's, in order of rank; other ranks may pass null for that. It corresponds to {@code MPI_Gather} and is collective. */
    default void gather(float[] send, float @Nullable [] receive, int root) {
        gather(MpiBuffer.of(send), receive == null ? null : MpiBuffer.of(receive), root);
    }

    /** Gives each rank an equal part of the root's array; other ranks may pass null for that. It corresponds to {@code MPI_Scatter} and is collective. */
    default void scatter(float @Nullable [] send, float[] receive, int root) {
        scatter(send == null ? null : MpiBuffer.of(send), MpiBuffer.of(receive), root);
    }

    /** Puts every rank's array into each rank's, in order of rank. It corresponds to {@code MPI_Allgather} and is collective. */
    default void allGather(float[] send, float[] receive) {
        allGather(MpiBuffer.of(send), MpiBuffer.of(receive));
    }

    /** Sends the r-th equal part to rank r, and receives one from each rank. It corresponds to {@code MPI_Alltoall} and is collective. */
    default void allToAll(float[] send, float[] receive) {
        allToAll(MpiBuffer.of(send), MpiBuffer.of(receive));
    }

    /** Replaces the root's array by the combination of all ranks'. It corresponds to {@code MPI_Reduce} and is collective. */
    default void reduce(float[] array, Op op, int root) {
        reduce(MpiBuffer.of(array), op, root);
    }

    /** Combines all ranks' arrays into another at the root; other ranks may pass null for that. It corresponds to {@code MPI_Reduce} and is collective. */
    default void reduce(float[] send, float @Nullable [] receive, Op op, int root) {
        reduce(MpiBuffer.of(send), receive == null ? null : MpiBuffer.of(receive), op, root);
    }

    /** Combines all ranks' arrays into another on every rank. It corresponds to {@code MPI_Allreduce} and is collective. */
    default void allReduce(float[] send, float[] receive, Op op) {
        allReduce(MpiBuffer.of(send), MpiBuffer.of(receive), op);
    }

    /** Puts every rank's array into the root's, in order of rank; other ranks may pass null for that. It corresponds to {@code MPI_Gather} and is collective. */
    default void gather(double[] send, double @Nullable [] receive, int root) {
        gather(MpiBuffer.of(send), receive == null ? null : MpiBuffer.of(receive), root);
    }

    /** Gives each rank an equal part of the root's array; other ranks may pass null for that. It corresponds to {@code MPI_Scatter} and is collective. */
    default void scatter(double @Nullable [] send, double[] receive, int root) {
        scatter(send == null ? null : MpiBuffer.of(send), MpiBuffer.of(receive), root);
    }

    /** Puts every rank's array into each rank's, in order of rank. It corresponds to {@code MPI_Allgather} and is collective. */
    default void allGather(double[] send, double[] receive) {
        allGather(MpiBuffer.of(send), MpiBuffer.of(receive));
    }

    /** Sends the r-th equal part to rank r, and receives one from each rank. It corresponds to {@code MPI_Alltoall} and is collective. */
    default void allToAll(double[] send, double[] receive) {
        allToAll(MpiBuffer.of(send), MpiBuffer.of(receive));
    }

    /** Replaces the root's array by the combination of all ranks'. It corresponds to {@code MPI_Reduce} and is collective. */
    default void reduce(double[] array, Op op, int root) {
        reduce(MpiBuffer.of(array), op, root);
    }

    /** Combines all ranks' arrays into another at the root; other ranks may pass null for that. It corresponds to {@code MPI_Reduce} and is collective. */
    default void reduce(double[] send, double @Nullable [] receive, Op op, int root) {
        reduce(MpiBuffer.of(send), receive == null ? null : MpiBuffer.of(receive), op, root);
    }

    /** Combines all ranks' arrays into another on every rank. It corresponds to {@code MPI_Allreduce} and is collective. */
    default void allReduce(double[] send, double[] receive, Op op) {
        allReduce(MpiBuffer.of(send), MpiBuffer.of(receive), op);
    }
}
