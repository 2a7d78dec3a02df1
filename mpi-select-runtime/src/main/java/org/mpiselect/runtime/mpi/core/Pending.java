package org.mpiselect.runtime.mpi.core;

import org.jspecify.annotations.Nullable;

/** Something that MPI has yet to end, and that any thread can ask it about: alone, or in a {@link RequestBatch}. */
abstract class Pending {
    /** The batch whose lock guards the native handle. It changes only under that lock. */
    volatile @Nullable RequestBatch batch;

    int placeInBatch;

    /** Asks MPI once, and tells whether it has ended. */
    abstract boolean poll(CallFrame call);

    /** Gives its handle to a batch whose lock is held, and tells whether it could. */
    abstract boolean join(RequestBatch wanted);

    /** Takes what MPI has said of it in a batch, and leaves that. The status is in the call's cell. */
    abstract void endedInBatch(CallFrame call, long handle, int code);

    /** Tells whoever relies on the {@link ProgressThread} that it has given up. */
    abstract void unattended(Throwable cause);

    boolean isCancellable() {
        return false;
    }
}
