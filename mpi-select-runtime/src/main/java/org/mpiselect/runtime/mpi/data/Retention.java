package org.mpiselect.runtime.mpi.data;

/**
 * Retains a view's storage. The commonest kinds are picked out first, since a virtual call among so many would not be
 * inlined.
 */
public final class Retention {
    private Retention() {}

    /** Only a blocking call on the thread that started MPI may go uncounted. */
    public static void retain(BufferView<?> view, boolean uncounted) {
        if (view.canEnd) {
            if (uncounted && view.storage() instanceof Allocation allocation) {
                allocation.retainUncounted();
            } else {
                view.storage().retain();
            }
        }
    }

    public static void release(BufferView<?> view, boolean uncounted) {
        if (view.canEnd) {
            if (uncounted && view.storage() instanceof Allocation allocation) {
                allocation.releaseUncounted();
            } else {
                view.storage().release();
            }
        }
    }
}
