package org.mpiselect;

/** Messages of arrays, beside the blocking ones of {@link PointToPoint}. Each matches the form that takes a buffer. */
public interface ArrayMessages extends PointToPoint {
    /** Starts to send an array. It corresponds to {@code MPI_Isend} and is not collective. */
    default Request iSend(byte[] array, int destination, int tag) {
        return iSend(MpiBuffer.of(array), destination, tag);
    }

    /** Starts to receive into an array. It corresponds to {@code MPI_Irecv} and is not collective. */
    default Request iReceive(byte[] array, int source, int tag) {
        return iReceive(MpiBuffer.of(array), source, tag);
    }

    /** Sends one array and receives into another. It corresponds to {@code MPI_Sendrecv} and is not collective. */
    default Status sendReceive(byte[] send, int destination, int sendTag, byte[] receive, int source, int receiveTag) {
        return sendReceive(MpiBuffer.of(send), destination, sendTag, MpiBuffer.of(receive), source, receiveTag);
    }

    /** Starts to send an array. It corresponds to {@code MPI_Isend} and is not collective. */
    default Request iSend(int[] array, int destination, int tag) {
        return iSend(MpiBuffer.of(array), destination, tag);
    }

    /** Starts to receive into an array. It corresponds to {@code MPI_Irecv} and is not collective. */
    default Request iReceive(int[] array, int source, int tag) {
        return iReceive(MpiBuffer.of(array), source, tag);
    }

    /** Sends one array and receives into another. It corresponds to {@code MPI_Sendrecv} and is not collective. */
    default Status sendReceive(int[] send, int destination, int sendTag, int[] receive, int source, int receiveTag) {
        return sendReceive(MpiBuffer.of(send), destination, sendTag, MpiBuffer.of(receive), source, receiveTag);
    }

    /** Starts to send an array. It corresponds to {@code MPI_Isend} and is not collective. */
    default Request iSend(long[] array, int destination, int tag) {
        return iSend(MpiBuffer.of(array), destination, tag);
    }

    /** Starts to receive into an array. It corresponds to {@code MPI_Irecv} and is not collective. */
    default Request iReceive(long[] array, int source, int tag) {
        return iReceive(MpiBuffer.of(array), source, tag);
    }

    /** Sends one array and receives into another. It corresponds to {@code MPI_Sendrecv} and is not collective. */
    default Status sendReceive(long[] send, int destination, int sendTag, long[] receive, int source, int receiveTag) {
        return sendReceive(MpiBuffer.of(send), destination, sendTag, MpiBuffer.of(receive), source, receiveTag);
    }

    /** Starts to send an array. It corresponds to {@code MPI_Isend} and is not collective. */
    default Request iSend(float[] array, int destination, int tag) {
        return iSend(MpiBuffer.of(array), destination, tag);
    }

    /** Starts to receive into an array. It corresponds to {@code MPI_Irecv} and is not collective. */
    default Request iReceive(float[] array, int source, int tag) {
        return iReceive(MpiBuffer.of(array), source, tag);
    }

    /** Sends one array and receives into another. It corresponds to {@code MPI_Sendrecv} and is not collective. */
    default Status sendReceive(
            float[] send, int destination, int sendTag, float[] receive, int source, int receiveTag) {
        return sendReceive(MpiBuffer.of(send), destination, sendTag, MpiBuffer.of(receive), source, receiveTag);
    }

    /** Starts to send an array. It corresponds to {@code MPI_Isend} and is not collective. */
    default Request iSend(double[] array, int destination, int tag) {
        return iSend(MpiBuffer.of(array), destination, tag);
    }

    /** Starts to receive into an array. It corresponds to {@code MPI_Irecv} and is not collective. */
    default Request iReceive(double[] array, int source, int tag) {
        return iReceive(MpiBuffer.of(array), source, tag);
    }

    /** Sends one array and receives into another. It corresponds to {@code MPI_Sendrecv} and is not collective. */
    default Status sendReceive(
            double[] send, int destination, int sendTag, double[] receive, int source, int receiveTag) {
        return sendReceive(MpiBuffer.of(send), destination, sendTag, MpiBuffer.of(receive), source, receiveTag);
    }
}
