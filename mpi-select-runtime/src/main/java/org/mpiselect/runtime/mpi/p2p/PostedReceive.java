package org.mpiselect.runtime.mpi.p2p;

import static org.mpiselect.binding.Native.C;

import org.jspecify.annotations.Nullable;
import org.mpiselect.MpiBuffer;
import org.mpiselect.PointToPoint;
import org.mpiselect.Request;
import org.mpiselect.Status;
import org.mpiselect.runtime.mpi.core.CallFrame;
import org.mpiselect.runtime.mpi.core.CallMode;
import org.mpiselect.runtime.mpi.core.CallResources;
import org.mpiselect.runtime.mpi.core.CommHandle;
import org.mpiselect.runtime.mpi.core.MessageStatus;
import org.mpiselect.runtime.mpi.core.OperationKind;
import org.mpiselect.runtime.mpi.core.RequestedOperation;
import org.mpiselect.runtime.mpi.core.SmallReceive;
import org.mpiselect.runtime.mpi.core.TruncationGuard;
import org.mpiselect.runtime.mpi.data.BufferView;

/** A nonblocking or persistent receive. */
public final class PostedReceive extends RequestedOperation {
    private final CommHandle comm;
    private final BufferView<?> view;
    private final int source;
    private final boolean mayOverrun;
    private final boolean alsoSends;

    PostedReceive(CallFrame call, CommHandle comm, BufferView<?> view, boolean mayOverrun) {
        super(call);
        this.comm = comm;
        this.view = view;
        this.source = call.peer();
        this.mayOverrun = mayOverrun;
        this.alsoSends = call.operation() == OperationKind.SEND_RECEIVE;
    }

    public static Request start(CommHandle comm, BufferView<?> view, int source, int tag) {
        view.requireWritable();
        Request small = SmallReceive.start(comm, view, source, tag);
        return small != null ? small : start(comm, CallMode.NONBLOCKING, view, source, tag);
    }

    public static <R extends @Nullable Object> R start(
            CommHandle comm, CallMode<R> mode, MpiBuffer<?> buffer, int source, int tag) {
        BufferView<?> view = BufferView.of(buffer);
        view.requireWritable();
        int from = comm.source(source);
        int with = CommHandle.receiveTag(tag);
        try (CallFrame call = mode.begin(comm.enter(OperationKind.RECEIVE, source, tag))) {
            return post(call, comm, mode, view, from, with, null);
        }
    }

    /** Takes a source and tag in MPI's terms, and an earlier step that must wait until the buffer is known to be usable. */
    static <R extends @Nullable Object> R post(
            CallFrame call,
            CommHandle comm,
            CallMode<R> mode,
            BufferView<?> view,
            int from,
            int with,
            @Nullable Runnable first) {
        CallResources resources = call.resources();
        boolean gapped = TruncationGuard.suitsGappedType(view)
                && !(view.bytes() > 0 && view.storage().isReceivedOnDevice());
        long address = gapped ? gappedArea(resources, view) : resources.out(view);
        int count = gapped ? 1 : CallResources.count(view.count());
        long type = gapped ? TruncationGuard.gappedType() : resources.type(view.type(), view.count());
        if (first != null) {
            first.run();
        }
        call.audit().postsReceive(view);
        if (!mode.leavesMpiOut(call.peer())) {
            mode.step(
                    call,
                    mode.isPersistent()
                            ? C.MPI_Recv_init(address, count, type, from, with, comm.nativeHandle(), call.handleCell())
                            : C.MPI_Irecv(address, count, type, from, with, comm.nativeHandle(), call.handleCell()));
        }
        return mode.result(call, new PostedReceive(call, comm, view, TruncationGuard.OVERRUNS && !gapped));
    }

    private static long gappedArea(CallResources resources, BufferView<?> view) {
        if (view.isOnDevice() && view.bytes() == 0) {
            // Nothing is copied, so this is no staging that the user could have switched off.
            return resources.scratch().bytes(TruncationGuard.GAPPED_SPAN);
        }
        long address = resources.staging(view, TruncationGuard.GAPPED_SPAN);
        resources.copyOut(view, address);
        return address;
    }

    @Override
    public boolean isCancellable() {
        return !alsoSends;
    }

    @Override
    public Status complete(CallFrame call, int code, CallResources resources) {
        if (mayOverrun) {
            check(code);
        }
        // MPICH leaves the status of such a receive unset.
        return source == PointToPoint.PROC_NULL
                ? MessageStatus.NOTHING
                : Receives.deliver(call, comm, view, code, resources);
    }
}
