package org.mpiselect;

/** Nonblocking collectives on arrays. An array must not be touched until its request completes. */
public interface NonblockingArrayCollectives extends NonblockingCollectives, NonblockingReductions {
    /** Starts to replace every rank's array by the root's. It corresponds to {@code MPI_Ibcast} and is collective. */
    default Request iBroadcast(byte[] array, int root) {
        return iBroadcast(MpiBuffer.of(array), root);
    }

    /** Starts to replace every rank's array by the combination of all. It corresponds to {@code MPI_Iallreduce} and is collective. */
    default Request iAllReduce(byte[] array, Op op) {
        return iAllReduce(MpiBuffer.of(array), op);
    }

    /** Starts to replace every rank's array by the root's. It corresponds to {@code MPI_Ibcast} and is collective. */
    default Request iBroadcast(int[] array, int root) {
        return iBroadcast(MpiBuffer.of(array), root);
    }

    /** Starts to replace every rank's array by the combination of all. It corresponds to {@code MPI_Iallreduce} and is collective. */
    default Request iAllReduce(int[] array, Op op) {
        return iAllReduce(MpiBuffer.of(array), op);
    }

    /** Starts to replace every rank's array by the root's. It corresponds to {@code MPI_Ibcast} and is collective. */
    default Request iBroadcast(long[] array, int root) {
        return iBroadcast(MpiBuffer.of(array), root);
    }

    /** Starts to replace every rank's array by the combination of all. It corresponds to {@code MPI_Iallreduce} and is collective. */
    default Request iAllReduce(long[] array, Op op) {
        return iAllReduce(MpiBuffer.of(array), op);
    }

    /** Starts to replace every rank's array by the root's. It corresponds to {@code MPI_Ibcast} and is collective. */
    default Request iBroadcast(float[] array, int root) {
        return iBroadcast(MpiBuffer.of(array), root);
    }

    /** Starts to replace every rank's array by the combination of all. It corresponds to {@code MPI_Iallreduce} and is collective. */
    default Request iAllReduce(float[] array, Op op) {
        return iAllReduce(MpiBuffer.of(array), op);
    }

    /** Starts to replace every rank's array by the root's. It corresponds to {@code MPI_Ibcast} and is collective. */
    default Request iBroadcast(double[] array, int root) {
        return iBroadcast(MpiBuffer.of(array), root);
    }

    /** Starts to replace every rank's array by the combination of all. It corresponds to {@code MPI_Iallreduce} and is collective. */
    default Request iAllReduce(double[] array, Op op) {
        return iAllReduce(MpiBuffer.of(array), op);
    }
}
