package org.mpiselect.runtime.mpi.p2p;

import org.jspecify.annotations.Nullable;
import org.mpiselect.MpiBuffer;
import org.mpiselect.Request;
import org.mpiselect.SendMode;
import org.mpiselect.binding.Native;
import org.mpiselect.binding.OperationCalls;
import org.mpiselect.runtime.mpi.core.CallFrame;
import org.mpiselect.runtime.mpi.core.CallMode;
import org.mpiselect.runtime.mpi.core.CallResources;
import org.mpiselect.runtime.mpi.core.CommHandle;
import org.mpiselect.runtime.mpi.core.FastPath;
import org.mpiselect.runtime.mpi.core.OperationKind;
import org.mpiselect.runtime.mpi.core.RequestedOperation;
import org.mpiselect.runtime.mpi.core.SmallSend;
import org.mpiselect.runtime.mpi.data.BufferUse;
import org.mpiselect.runtime.mpi.data.BufferView;

/** Sends in every mode. */
public final class Sends {
    private Sends() {}

    public static void send(CommHandle comm, BufferView<?> view, int destination, int tag) {
        if (!FastPath.send(comm, view, destination, tag)) {
            send(comm, view, destination, tag, SendMode.STANDARD);
        }
    }

    public static void send(CommHandle comm, BufferView<?> view, int destination, int tag, SendMode sendMode) {
        try (CallFrame call = comm.enter(OperationKind.SEND, destination, tag)) {
            OperationCalls mpi = call.polls() ? call.requesting(false) : Native.C;
            call.check(issue(call, mpi, comm, view, destination, tag, sendMode));
            if (call.polls()) {
                call.check(call.await(call.handleCell()));
            }
        }
    }

    public static Request start(CommHandle comm, BufferView<?> view, int destination, int tag, SendMode sendMode) {
        Request small = sendMode == SendMode.STANDARD ? SmallSend.start(comm, view, destination, tag) : null;
        return small != null ? small : start(comm, CallMode.NONBLOCKING, view, destination, tag, sendMode);
    }

    public static <R extends @Nullable Object> R start(
            CommHandle comm, CallMode<R> mode, MpiBuffer<?> buffer, int destination, int tag, SendMode sendMode) {
        try (CallFrame call = mode.begin(comm.enter(OperationKind.SEND, destination, tag))) {
            if (mode.leavesMpiOut(destination)) {
                CommHandle.sendTag(tag);
                call.resources().in(BufferView.of(buffer));
                call.audit().issuesMessage(BufferView.of(buffer), destination, tag);
            } else {
                mode.step(call, issue(call, mode.calls(call), comm, BufferView.of(buffer), destination, tag, sendMode));
            }
            return mode.result(
                    call,
                    sendMode == SendMode.BUFFERED
                            ? new BufferedSend(call, comm, BufferView.of(buffer))
                            : new RequestedOperation(call));
        }
    }

    /** Each start of a persistent one needs room in the attached buffer anew. */
    private static final class BufferedSend extends RequestedOperation {
        private final CommHandle comm;
        private final BufferView<?> view;

        BufferedSend(CallFrame call, CommHandle comm, BufferView<?> view) {
            super(call);
            this.comm = comm;
            this.view = view;
        }

        @Override
        protected void beforeStart() {
            SendBuffer.requireRoomFor(view);
        }

        @Override
        protected void start(CallFrame call, CallResources resources, int step) {
            check(SendBuffer.survivable(nativeStart(call, resources, step), comm));
        }
    }

    private static int issue(
            CallFrame call,
            OperationCalls mpi,
            CommHandle comm,
            BufferView<?> view,
            int destination,
            int tag,
            SendMode sendMode) {
        int peer = comm.destination(destination);
        CommHandle.sendTag(tag);
        if (sendMode == SendMode.BUFFERED) {
            call.resources().use(BufferUse.ON_HOST);
        }
        long address = call.resources().in(view);
        int count = CallResources.count(view.count());
        long type = call.resources().type(view.type(), view.count());
        if (sendMode == SendMode.BUFFERED) {
            SendBuffer.requireRoomFor(view);
        }
        call.audit().issuesMessage(view, destination, tag);
        return switch (sendMode) {
            case STANDARD -> mpi.MPI_Send(address, count, type, peer, tag, comm.nativeHandle());
            case SYNCHRONOUS -> mpi.MPI_Ssend(address, count, type, peer, tag, comm.nativeHandle());
            case READY -> mpi.MPI_Rsend(address, count, type, peer, tag, comm.nativeHandle());
            case BUFFERED ->
                SendBuffer.survivable(mpi.MPI_Bsend(address, count, type, peer, tag, comm.nativeHandle()), comm);
        };
    }
}
