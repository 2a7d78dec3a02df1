package org.mpiselect.runtime.mpi.core;

import static org.mpiselect.binding.Native.C;

import org.jspecify.annotations.Nullable;
import org.mpiselect.PointToPoint;
import org.mpiselect.Request;
import org.mpiselect.Status;
import org.mpiselect.runtime.mpi.data.BufferView;

/** A {@link SmallMessage} on its way in. */
public final class SmallReceive extends SmallMessage {
    private SmallReceive(CommHandle comm, BufferView<?> view, int source, int tag) {
        super(comm, view, source, tag);
    }

    public static @Nullable Request start(CommHandle comm, BufferView<?> view, int source, int tag) {
        // MPICH leaves the status unset after a receive from nobody.
        if (!suits(view) || source == PointToPoint.PROC_NULL) {
            return null;
        }
        int nativePeer = comm.source(source);
        int nativeTag = CommHandle.receiveTag(tag);
        SmallReceive receive = new SmallReceive(comm, view, source, tag);
        CallFrame call = CallGate.enter();
        try {
            comm.admit(call, OperationKind.RECEIVE, source, tag);
            try {
                call.takesForm(CallForm.NONBLOCKING);
                call.countBytes(0, view.bytes());
                receive.post(call, nativePeer, nativeTag);
                ActiveRequests.add(call, receive);
                return receive;
            } finally {
                comm.leave(OperationKind.RECEIVE);
            }
        } finally {
            CallGate.leave(call);
        }
    }

    private void post(CallFrame call, int source, int nativeTag) {
        hold();
        try {
            if (TruncationGuard.OVERRUNS) {
                takeLandingIfAny();
            }
            if (!lands && (TruncationGuard.isNeeded(view) || view.isMovable())) {
                takeArea();
            }
            int room = TruncationGuard.room(view, lands);
            long type = TruncationGuard.roomType(view, lands);
            posted(call, C.MPI_Irecv(address(), room, type, source, nativeTag, comm.nativeHandle(), call.handleCell()));
        } catch (RuntimeException | Error failure) {
            release();
            throw failure;
        }
    }

    @Override
    OperationKind kind() {
        return OperationKind.RECEIVE;
    }

    @Override
    long areaBytes() {
        return TruncationGuard.OVERRUNS
                ? TruncationGuard.GAPPED_SPAN
                : view.bytes() + view.type().size();
    }

    @Override
    boolean isCancellable() {
        return true;
    }

    @Override
    Status deliver(CallFrame call) {
        if (lands && code != 0) {
            Landings.clean(area);
        }
        MessageStatus status = TruncationGuard.checked(call, comm, view, code);
        if (area != 0) {
            view.storage().copyFrom(area, view.offset(), status.bytes());
        }
        return status;
    }
}
