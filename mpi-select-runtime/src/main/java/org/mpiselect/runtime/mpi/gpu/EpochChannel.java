package org.mpiselect.runtime.mpi.gpu;

import java.util.ArrayDeque;
import java.util.Queue;
import org.jspecify.annotations.Nullable;
import org.mpiselect.Communicator;
import org.mpiselect.PointToPoint;
import org.mpiselect.runtime.mpi.core.CallGate;
import org.mpiselect.runtime.mpi.core.CommHandle;
import org.mpiselect.runtime.mpi.core.OpenHandles;

/**
 * The duplicate of a communicator on which epochs are agreed, so that they never meet the user's messages.
 *
 * <p>MPICH hands a freed communicator's unread messages to the next new one, and closing waits for no other rank, which
 * may yet fail and say so. So a channel is freed only some closings later, and never after a failure.
 */
public record EpochChannel(Communicator comm, CommHandle handle) {
    /** MPICH has room for about 2,000 communicators. */
    private static final int MOST_RETIRED = 32;

    private static final Queue<Communicator> RETIRED = new ArrayDeque<>();

    void close(boolean afterFailure) {
        OpenHandles.remove(handle);
        Communicator oldest = afterFailure ? null : retire(comm);
        if (oldest != null
                && CallGate.isOpen()
                && oldest.iProbe(PointToPoint.ANY_SOURCE, PointToPoint.ANY_TAG).isEmpty()) {
            oldest.close();
        }
    }

    private static synchronized @Nullable Communicator retire(Communicator closed) {
        RETIRED.add(closed);
        return RETIRED.size() > MOST_RETIRED ? RETIRED.remove() : null;
    }
}
