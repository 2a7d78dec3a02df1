package org.mpiselect;

/** Messages of single values. Each matches the buffer form with one element on the other rank. */
public interface ScalarMessages extends PointToPoint {
    /** Sends one value. It corresponds to {@code MPI_Send} and is not collective. */
    default void send(boolean value, int destination, int tag) {
        send(MpiBuffer.of(new boolean[] {value}), destination, tag);
    }

    /** Starts to send one value. It corresponds to {@code MPI_Isend} and is not collective. */
    default Request iSend(boolean value, int destination, int tag) {
        return iSend(MpiBuffer.of(new boolean[] {value}), destination, tag);
    }

    /** Receives one value. It corresponds to {@code MPI_Recv} and is not collective. */
    default boolean receiveBoolean(int source, int tag) {
        boolean[] cell = new boolean[1];
        receiveOne(MpiBuffer.of(cell), source, tag);
        return cell[0];
    }

    /** Sends one value. It corresponds to {@code MPI_Send} and is not collective. */
    default void send(int value, int destination, int tag) {
        send(MpiBuffer.of(new int[] {value}), destination, tag);
    }

    /** Starts to send one value. It corresponds to {@code MPI_Isend} and is not collective. */
    default Request iSend(int value, int destination, int tag) {
        return iSend(MpiBuffer.of(new int[] {value}), destination, tag);
    }

    /** Receives one value. It corresponds to {@code MPI_Recv} and is not collective. */
    default int receiveInt(int source, int tag) {
        int[] cell = new int[1];
        receiveOne(MpiBuffer.of(cell), source, tag);
        return cell[0];
    }

    /** Sends one value. It corresponds to {@code MPI_Send} and is not collective. */
    default void send(long value, int destination, int tag) {
        send(MpiBuffer.of(new long[] {value}), destination, tag);
    }

    /** Starts to send one value. It corresponds to {@code MPI_Isend} and is not collective. */
    default Request iSend(long value, int destination, int tag) {
        return iSend(MpiBuffer.of(new long[] {value}), destination, tag);
    }

    /** Receives one value. It corresponds to {@code MPI_Recv} and is not collective. */
    default long receiveLong(int source, int tag) {
        long[] cell = new long[1];
        receiveOne(MpiBuffer.of(cell), source, tag);
        return cell[0];
    }

    /** Sends one value. It corresponds to {@code MPI_Send} and is not collective. */
    default void send(float value, int destination, int tag) {
        send(MpiBuffer.of(new float[] {value}), destination, tag);
    }

    /** Starts to send one value. It corresponds to {@code MPI_Isend} and is not collective. */
    default Request iSend(float value, int destination, int tag) {
        return iSend(MpiBuffer.of(new float[] {value}), destination, tag);
    }

    /** Receives one value. It corresponds to {@code MPI_Recv} and is not collective. */
    default float receiveFloat(int source, int tag) {
        float[] cell = new float[1];
        receiveOne(MpiBuffer.of(cell), source, tag);
        return cell[0];
    }

    /** Sends one value. It corresponds to {@code MPI_Send} and is not collective. */
    default void send(double value, int destination, int tag) {
        send(MpiBuffer.of(new double[] {value}), destination, tag);
    }

    /** Starts to send one value. It corresponds to {@code MPI_Isend} and is not collective. */
    default Request iSend(double value, int destination, int tag) {
        return iSend(MpiBuffer.of(new double[] {value}), destination, tag);
    }

    /** Receives one value. It corresponds to {@code MPI_Recv} and is not collective. */
    default double receiveDouble(int source, int tag) {
        double[] cell = new double[1];
        receiveOne(MpiBuffer.of(cell), source, tag);
        return cell[0];
    }

    private void receiveOne(MpiBuffer<?> cell, int source, int tag) {
        if (source == PROC_NULL) {
            throw new IllegalArgumentException("No value can come from PROC_NULL. Skip the receive on this rank.");
        }
        Status status = receive(cell, source, tag);
        if (status.count() != 1) {
            throw new MpiException(
                    "The " + status + " holds no value. Receive it into a buffer, which may stay empty.");
        }
    }
}
