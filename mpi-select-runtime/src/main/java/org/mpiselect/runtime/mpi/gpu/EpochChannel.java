package org.mpiselect.runtime.mpi.gpu;

import org.mpiselect.Communicator;
import org.mpiselect.runtime.mpi.core.CommHandle;
import org.mpiselect.runtime.mpi.core.OpenHandles;

/** The duplicate of a communicator on which epochs are agreed, so that they never meet the user's messages. */
public record EpochChannel(Communicator comm, CommHandle handle) {
    /** After a failure it is never freed: MPICH would hand its unread messages to the next new communicator. */
    void close(boolean afterFailure) {
        if (afterFailure) {
            OpenHandles.remove(handle);
        } else {
            comm.close();
        }
    }
}
