package org.mpiselect.runtime.mpi.window;

import static org.mpiselect.binding.Native.C;
import static org.mpiselect.binding.Native.MEMORY;

import org.mpiselect.binding.Bound;
import org.mpiselect.runtime.mpi.core.CallFrame;
import org.mpiselect.runtime.mpi.core.RequestedOperation;
import org.mpiselect.runtime.mpi.library.BoundLibrary;
import org.mpiselect.runtime.vendor.Quirk;

/** An access to a window that has a request. */
final class RequestedAccess extends RequestedOperation {
    private static final boolean NEEDS_TEST_ALL = BoundLibrary.has(Quirk.WINDOW_REQUEST_NEEDS_TESTALL);

    RequestedAccess(CallFrame call) {
        super(call);
    }

    @Override
    protected boolean canWaitInMpi() {
        return !NEEDS_TEST_ALL;
    }

    @Override
    protected int nativeTest(CallFrame call, long requestCell) {
        if (!NEEDS_TEST_ALL) {
            return super.nativeTest(call, requestCell);
        }
        // Its own code would only say that the error is in the status.
        long errorField = call.statusCell() + Bound.LAYOUT.errorOffset();
        MEMORY.putInt(errorField, 0);
        int code = C.MPI_Testall(1, requestCell, call.flagCell(), call.statusCell());
        return code == 0 || MEMORY.getInt(errorField) == 0 ? code : MEMORY.getInt(errorField);
    }
}
