package org.mpiselect;

/** An object that is being received in the background. */
public interface PendingObject<T> {
    /**
     * Returns the request that receives it, to test, to cancel, or to await with a deadline or among others. Its status
     * tells the source and tag. It has no C counterpart and is not collective.
     */
    Request request();

    /**
     * Returns the object, after waiting for it if need be. The first call decodes it, and later calls return the same
     * one. It corresponds to {@code MPI_Wait} and is not collective.
     *
     * @throws java.util.concurrent.CancellationException if the request was cancelled before a message came
     */
    T await();
}
