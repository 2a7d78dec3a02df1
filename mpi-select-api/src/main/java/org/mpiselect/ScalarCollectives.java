package org.mpiselect;

import org.jspecify.annotations.Nullable;

/** The collectives on single values. Each matches the buffer form with one element on another rank. */
public interface ScalarCollectives extends Collectives, Reductions {
    /** Returns this process's rank. It corresponds to {@code MPI_Comm_rank} and is not collective. */
    int rank();

    /** Returns the number of ranks. It corresponds to {@code MPI_Comm_size} and is not collective. */
    int size();

    /** Returns the root's value. It corresponds to {@code MPI_Bcast} and is collective. */
    default boolean broadcast(boolean value, int root) {
        boolean[] cell = {value};
        broadcast(MpiBuffer.of(cell), root);
        return cell[0];
    }

    /** Returns the combination of all ranks' values. It corresponds to {@code MPI_Allreduce} and is collective. */
    default boolean allReduce(boolean value, Op op) {
        boolean[] cell = {value};
        allReduce(MpiBuffer.of(cell), op);
        return cell[0];
    }

    /** Returns the root's value. It corresponds to {@code MPI_Bcast} and is collective. */
    default int broadcast(int value, int root) {
        int[] cell = {value};
        broadcast(MpiBuffer.of(cell), root);
        return cell[0];
    }

    /** Returns the combination of all ranks' values. It corresponds to {@code MPI_Allreduce} and is collective. */
    default int allReduce(int value, Op op) {
        int[] cell = {value};
        allReduce(MpiBuffer.of(cell), op);
        return cell[0];
    }

    /**
     * Returns the combination of all ranks' values at the root, and its own value on any other rank. It corresponds to
     * {@code MPI_Reduce} and is collective.
     */
    default int reduce(int value, Op op, int root) {
        int[] cell = {value};
        reduce(MpiBuffer.of(cell), op, root);
        return cell[0];
    }

    /**
     * Returns the combination of the values of rank 0 up to this one. It corresponds to {@code MPI_Scan} and is
     * collective.
     */
    default int scan(int value, Op op) {
        int[] cell = {value};
        scan(MpiBuffer.of(cell), op);
        return cell[0];
    }

    /**
     * Returns the combination of the values of the lower ranks, and {@code first} on rank 0. It corresponds to
     * {@code MPI_Exscan} and is collective.
     */
    default int exScan(int value, Op op, int first) {
        int[] cell = {value};
        exScan(MpiBuffer.of(cell), op);
        return rank() == 0 ? first : cell[0];
    }

    /**
     * Returns every rank's value at the root, and an empty array elsewhere. It corresponds to {@code MPI_Gather} and is
     * collective.
     */
    default int[] gather(int value, int root) {
        int[] all = new int[rank() == root ? size() : 0];
        gather(MpiBuffer.of(new int[] {value}), MpiBuffer.of(all), root);
        return all;
    }

    /** Returns every rank's value. It corresponds to {@code MPI_Allgather} and is collective. */
    default int[] allGather(int value) {
        int[] all = new int[size()];
        allGather(MpiBuffer.of(new int[] {value}), MpiBuffer.of(all));
        return all;
    }

    /**
     * Returns this rank's element of the root's values; other ranks may pass null. It corresponds to
     * {@code MPI_Scatter} and is collective.
     */
    default int scatter(int @Nullable [] values, int root) {
        int[] cell = new int[1];
        scatter(values == null ? null : MpiBuffer.of(values), MpiBuffer.of(cell), root);
        return cell[0];
    }

    /**
     * Sends the r-th equal part to rank r, and replaces it by what that rank sent to this one. It corresponds to
     * {@code MPI_Alltoall} with {@code MPI_IN_PLACE}, and is collective.
     */
    default void allToAll(int[] array) {
        allToAll(MpiBuffer.of(array));
    }

    /** Returns the root's value. It corresponds to {@code MPI_Bcast} and is collective. */
    default long broadcast(long value, int root) {
        long[] cell = {value};
        broadcast(MpiBuffer.of(cell), root);
        return cell[0];
    }

    /** Returns the combination of all ranks' values. It corresponds to {@code MPI_Allreduce} and is collective. */
    default long allReduce(long value, Op op) {
        long[] cell = {value};
        allReduce(MpiBuffer.of(cell), op);
        return cell[0];
    }

    /**
     * Returns the combination of all ranks' values at the root, and its own value on any other rank. It corresponds to
     * {@code MPI_Reduce} and is collective.
     */
    default long reduce(long value, Op op, int root) {
        long[] cell = {value};
        reduce(MpiBuffer.of(cell), op, root);
        return cell[0];
    }

    /**
     * Returns the combination of the values of rank 0 up to this one. It corresponds to {@code MPI_Scan} and is
     * collective.
     */
    default long scan(long value, Op op) {
        long[] cell = {value};
        scan(MpiBuffer.of(cell), op);
        return cell[0];
    }

    /**
     * Returns the combination of the values of the lower ranks, and {@code first} on rank 0. It corresponds to
     * {@code MPI_Exscan} and is collective.
     */
    default long exScan(long value, Op op, long first) {
        long[] cell = {value};
        exScan(MpiBuffer.of(cell), op);
        return rank() == 0 ? first : cell[0];
    }

    /**
     * Returns every rank's value at the root, and an empty array elsewhere. It corresponds to {@code MPI_Gather} and is
     * collective.
     */
    default long[] gather(long value, int root) {
        long[] all = new long[rank() == root ? size() : 0];
        gather(MpiBuffer.of(new long[] {value}), MpiBuffer.of(all), root);
        return all;
    }

    /** Returns every rank's value. It corresponds to {@code MPI_Allgather} and is collective. */
    default long[] allGather(long value) {
        long[] all = new long[size()];
        allGather(MpiBuffer.of(new long[] {value}), MpiBuffer.of(all));
        return all;
    }

    /**
     * Returns this rank's element of the root's values; other ranks may pass null. It corresponds to
     * {@code MPI_Scatter} and is collective.
     */
    default long scatter(long @Nullable [] values, int root) {
        long[] cell = new long[1];
        scatter(values == null ? null : MpiBuffer.of(values), MpiBuffer.of(cell), root);
        return cell[0];
    }

    /**
     * Sends the r-th equal part to rank r, and replaces it by what that rank sent to this one. It corresponds to
     * {@code MPI_Alltoall} with {@code MPI_IN_PLACE}, and is collective.
     */
    default void allToAll(long[] array) {
        allToAll(MpiBuffer.of(array));
    }

    /** Returns the root's value. It corresponds to {@code MPI_Bcast} and is collective. */
    default float broadcast(float value, int root) {
        float[] cell = {value};
        broadcast(MpiBuffer.of(cell), root);
        return cell[0];
    }

    /** Returns the combination of all ranks' values. It corresponds to {@code MPI_Allreduce} and is collective. */
    default float allReduce(float value, Op op) {
        float[] cell = {value};
        allReduce(MpiBuffer.of(cell), op);
        return cell[0];
    }

    /**
     * Returns the combination of all ranks' values at the root, and its own value on any other rank. It corresponds to
     * {@code MPI_Reduce} and is collective.
     */
    default float reduce(float value, Op op, int root) {
        float[] cell = {value};
        reduce(MpiBuffer.of(cell), op, root);
        return cell[0];
    }

    /**
     * Returns the combination of the values of rank 0 up to this one. It corresponds to {@code MPI_Scan} and is
     * collective.
     */
    default float scan(float value, Op op) {
        float[] cell = {value};
        scan(MpiBuffer.of(cell), op);
        return cell[0];
    }

    /**
     * Returns the combination of the values of the lower ranks, and {@code first} on rank 0. It corresponds to
     * {@code MPI_Exscan} and is collective.
     */
    default float exScan(float value, Op op, float first) {
        float[] cell = {value};
        exScan(MpiBuffer.of(cell), op);
        return rank() == 0 ? first : cell[0];
    }

    /**
     * Returns every rank's value at the root, and an empty array elsewhere. It corresponds to {@code MPI_Gather} and is
     * collective.
     */
    default float[] gather(float value, int root) {
        float[] all = new float[rank() == root ? size() : 0];
        gather(MpiBuffer.of(new float[] {value}), MpiBuffer.of(all), root);
        return all;
    }

    /** Returns every rank's value. It corresponds to {@code MPI_Allgather} and is collective. */
    default float[] allGather(float value) {
        float[] all = new float[size()];
        allGather(MpiBuffer.of(new float[] {value}), MpiBuffer.of(all));
        return all;
    }

    /**
     * Returns this rank's element of the root's values; other ranks may pass null. It corresponds to
     * {@code MPI_Scatter} and is collective.
     */
    default float scatter(float @Nullable [] values, int root) {
        float[] cell = new float[1];
        scatter(values == null ? null : MpiBuffer.of(values), MpiBuffer.of(cell), root);
        return cell[0];
    }

    /**
     * Sends the r-th equal part to rank r, and replaces it by what that rank sent to this one. It corresponds to
     * {@code MPI_Alltoall} with {@code MPI_IN_PLACE}, and is collective.
     */
    default void allToAll(float[] array) {
        allToAll(MpiBuffer.of(array));
    }

    /** Returns the root's value. It corresponds to {@code MPI_Bcast} and is collective. */
    default double broadcast(double value, int root) {
        double[] cell = {value};
        broadcast(MpiBuffer.of(cell), root);
        return cell[0];
    }

    /** Returns the combination of all ranks' values. It corresponds to {@code MPI_Allreduce} and is collective. */
    default double allReduce(double value, Op op) {
        double[] cell = {value};
        allReduce(MpiBuffer.of(cell), op);
        return cell[0];
    }

    /**
     * Returns the combination of all ranks' values at the root, and its own value on any other rank. It corresponds to
     * {@code MPI_Reduce} and is collective.
     */
    default double reduce(double value, Op op, int root) {
        double[] cell = {value};
        reduce(MpiBuffer.of(cell), op, root);
        return cell[0];
    }

    /**
     * Returns the combination of the values of rank 0 up to this one. It corresponds to {@code MPI_Scan} and is
     * collective.
     */
    default double scan(double value, Op op) {
        double[] cell = {value};
        scan(MpiBuffer.of(cell), op);
        return cell[0];
    }

    /**
     * Returns the combination of the values of the lower ranks, and {@code first} on rank 0. It corresponds to
     * {@code MPI_Exscan} and is collective.
     */
    default double exScan(double value, Op op, double first) {
        double[] cell = {value};
        exScan(MpiBuffer.of(cell), op);
        return rank() == 0 ? first : cell[0];
    }

    /**
     * Returns every rank's value at the root, and an empty array elsewhere. It corresponds to {@code MPI_Gather} and is
     * collective.
     */
    default double[] gather(double value, int root) {
        double[] all = new double[rank() == root ? size() : 0];
        gather(MpiBuffer.of(new double[] {value}), MpiBuffer.of(all), root);
        return all;
    }

    /** Returns every rank's value. It corresponds to {@code MPI_Allgather} and is collective. */
    default double[] allGather(double value) {
        double[] all = new double[size()];
        allGather(MpiBuffer.of(new double[] {value}), MpiBuffer.of(all));
        return all;
    }

    /**
     * Returns this rank's element of the root's values; other ranks may pass null. It corresponds to
     * {@code MPI_Scatter} and is collective.
     */
    default double scatter(double @Nullable [] values, int root) {
        double[] cell = new double[1];
        scatter(values == null ? null : MpiBuffer.of(values), MpiBuffer.of(cell), root);
        return cell[0];
    }

    /**
     * Sends the r-th equal part to rank r, and replaces it by what that rank sent to this one. It corresponds to
     * {@code MPI_Alltoall} with {@code MPI_IN_PLACE}, and is collective.
     */
    default void allToAll(double[] array) {
        allToAll(MpiBuffer.of(array));
    }

    /**
     * Returns the mean of all ranks' values, with the same bits on every rank. It corresponds to {@code MPI_Allreduce}
     * and is collective.
     */
    default double allReduceAverage(double value) {
        double[] cell = {value};
        allReduceAverage(cell);
        return cell[0];
    }

    /**
     * Returns the least value, with the lowest rank that has it. It corresponds to {@code MPI_Allreduce} with
     * {@code MPI_MINLOC}, and is collective.
     */
    default Located<Long> minLoc(long value) {
        return locate(Datatype.LONG_INT, value, Op.MIN_LOC);
    }

    /**
     * Returns the least value, with the lowest rank that has it. It corresponds to {@code MPI_Allreduce} with
     * {@code MPI_MINLOC}, and is collective.
     */
    default Located<Double> minLoc(double value) {
        return locate(Datatype.DOUBLE_INT, value, Op.MIN_LOC);
    }

    /**
     * Returns the greatest value, with the lowest rank that has it. It corresponds to {@code MPI_Allreduce} with
     * {@code MPI_MAXLOC}, and is collective.
     */
    default Located<Long> maxLoc(long value) {
        return locate(Datatype.LONG_INT, value, Op.MAX_LOC);
    }

    /**
     * Returns the greatest value, with the lowest rank that has it. It corresponds to {@code MPI_Allreduce} with
     * {@code MPI_MAXLOC}, and is collective.
     */
    default Located<Double> maxLoc(double value) {
        return locate(Datatype.DOUBLE_INT, value, Op.MAX_LOC);
    }

    private <T extends Number> Located<T> locate(Datatype<Located<T>> type, T value, Op op) {
        MpiBuffer<Located<T>> cell = MpiBuffer.of(new byte[(int) type.extent()]).as(type);
        cell.set(0, Located.of(value, rank()));
        allReduce(cell, op);
        return cell.get(0);
    }
}
