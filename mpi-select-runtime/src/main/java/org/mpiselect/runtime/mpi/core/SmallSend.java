package org.mpiselect.runtime.mpi.core;

import static org.mpiselect.binding.Native.C;

import org.jspecify.annotations.Nullable;
import org.mpiselect.Request;
import org.mpiselect.Status;
import org.mpiselect.binding.Bound;
import org.mpiselect.runtime.mpi.data.BufferView;

/** A {@link SmallMessage} on its way out. */
public final class SmallSend extends SmallMessage {
    private SmallSend(CommHandle comm, BufferView<?> view, int destination, int tag) {
        super(comm, view, destination, tag);
    }

    public static @Nullable Request start(CommHandle comm, BufferView<?> view, int destination, int tag) {
        if (!suits(view)) {
            return null;
        }
        int nativePeer = comm.destination(destination);
        SmallSend send = new SmallSend(comm, view, destination, CommHandle.sendTag(tag));
        CallFrame call = CallGate.enter();
        try {
            comm.admit(call, OperationKind.SEND, destination, tag);
            try {
                call.takesForm(CallForm.NONBLOCKING);
                call.countBytes(view.bytes(), 0);
                send.post(call, nativePeer);
                send.endOrList(call);
                return send;
            } finally {
                comm.leave(OperationKind.SEND);
            }
        } finally {
            CallGate.leave(call);
        }
    }

    private void post(CallFrame call, int destination) {
        hold();
        try {
            if (view.isMovable()) {
                takeArea();
                view.storage().copyTo(view.offset(), view.bytes(), area);
            }
            long type = FastPath.typeOf(view);
            posted(
                    call,
                    C.MPI_Isend(
                            address(),
                            (int) view.count(),
                            type,
                            destination,
                            tag,
                            comm.nativeHandle(),
                            call.handleCell()));
        } catch (RuntimeException | Error failure) {
            release();
            throw failure;
        }
    }

    /** Most small sends have ended already. No other thread knows of this one yet, so asking needs no lock. */
    private void endOrList(CallFrame call) {
        if (Bound.isCompleteFromStart(handle)) {
            // A test would first look for new messages, and a wait does not.
            code = call.awaitInMpi(call.handleCell());
        } else if (!nativeTest(call)) {
            ActiveRequests.add(call, this);
            return;
        }
        if (code == 0) {
            release();
            endAtStart(MessageStatus.NOTHING);
        } else {
            end(call);
        }
    }

    @Override
    OperationKind kind() {
        return OperationKind.SEND;
    }

    @Override
    long areaBytes() {
        return view.bytes();
    }

    @Override
    Status deliver(CallFrame call) {
        check(code);
        return MessageStatus.NOTHING;
    }
}
