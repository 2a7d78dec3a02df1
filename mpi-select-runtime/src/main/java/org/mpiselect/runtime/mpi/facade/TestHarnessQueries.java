package org.mpiselect.runtime.mpi.facade;

import org.mpiselect.Mpi;
import org.mpiselect.runtime.mpi.core.ActiveRequests;
import org.mpiselect.runtime.mpi.core.CallFrame;
import org.mpiselect.runtime.mpi.core.CallGate;
import org.mpiselect.runtime.mpi.core.OperationKind;

/** What a test harness needs to know of a started MPI. */
public final class TestHarnessQueries {
    private TestHarnessQueries() {}

    public static boolean isFinished(Mpi mpi) {
        return mpi instanceof RunningMpi && !CallGate.isOpen();
    }

    /** Under {@code --check}, treats the end of a test as that of a program. It is then collective. */
    public static void endTest(Mpi mpi) {
        if (mpi instanceof RunningMpi running && CallGate.isOpen()) {
            running.diagnosis().settle();
        }
    }

    /** Returns how many requests are still pending after one more poll. */
    public static int pendingRequests(Mpi mpi) {
        if (isFinished(mpi)) {
            return 0;
        }
        try (CallFrame call = CallFrame.enter(OperationKind.TEST)) {
            return ActiveRequests.sweep(call).size();
        }
    }
}
