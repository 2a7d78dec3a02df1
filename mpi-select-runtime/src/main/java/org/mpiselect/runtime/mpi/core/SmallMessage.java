package org.mpiselect.runtime.mpi.core;

import static org.mpiselect.binding.Native.C;

import org.jspecify.annotations.Nullable;
import org.mpiselect.PointToPoint;
import org.mpiselect.Request;
import org.mpiselect.Status;
import org.mpiselect.binding.Allocator;
import org.mpiselect.runtime.mpi.data.BufferView;
import org.mpiselect.runtime.mpi.data.Retention;
import org.mpiselect.runtime.mpi.data.StagingPool;
import org.mpiselect.runtime.platform.Diagnostics;

/**
 * The request of a small plain message, in one object: at this size each object that a call makes shows in its time. Like
 * the {@link FastPath} it declines what it cannot do.
 */
public final class SmallMessage extends ActiveRequest {
    /** Each has room for a spare element, and for the {@link TruncationGuard#gappedType}. */
    private static final AreaPool AREAS = new AreaPool(Integer.SIZE) {
        @Override
        long make() {
            return Allocator.allocate(2L * BufferView.SMALL_BYTES);
        }
    };

    private final CommHandle comm;
    private final BufferView<?> view;
    private final boolean receives;
    private final int peer;
    private final int tag;

    /** What MPI is given in place of the view's own memory, or 0. */
    private long area;

    /** The area's place in its pool. Without one it is from the {@link StagingPool}. */
    private byte place = AreaPool.NONE;

    private boolean lands;
    private long handle;
    private int code;

    private SmallMessage(CommHandle comm, BufferView<?> view, boolean receives, int peer, int tag) {
        this.comm = comm;
        this.view = view;
        this.receives = receives;
        this.peer = peer;
        this.tag = tag;
    }

    public static @Nullable Request send(CommHandle comm, BufferView<?> view, int destination, int tag) {
        return suits(view)
                ? new SmallMessage(comm, view, false, destination, tag)
                        .start(comm.destination(destination), CommHandle.sendTag(tag))
                : null;
    }

    /** MPICH leaves the status unset after a receive from nobody. */
    public static @Nullable Request receive(CommHandle comm, BufferView<?> view, int source, int tag) {
        return suits(view) && source != PointToPoint.PROC_NULL
                ? new SmallMessage(comm, view, true, source, tag).start(comm.source(source), CommHandle.receiveTag(tag))
                : null;
    }

    private static boolean suits(BufferView<?> view) {
        return !Diagnostics.CHECK && view.isSmall();
    }

    private Request start(int nativePeer, int nativeTag) {
        CallFrame call = CallGate.enter();
        try {
            comm.admit(call, kind(), peer, tag);
            try {
                call.takesForm(CallForm.NONBLOCKING);
                call.countBytes(receives ? 0 : view.bytes(), receives ? view.bytes() : 0);
                post(call, nativePeer, nativeTag);
                // Most small sends have ended already. No other thread knows of this one yet, so asking needs no lock.
                if (receives || !nativeTest(call)) {
                    ActiveRequests.add(call, this);
                } else if (code == 0) {
                    release();
                    endAtStart(MessageStatus.NOTHING);
                } else {
                    end(call);
                }
                return this;
            } finally {
                comm.leave(kind());
            }
        } finally {
            CallGate.leave(call);
        }
    }

    private void post(CallFrame call, int nativePeer, int nativeTag) {
        Retention.retain(view, false);
        comm.holdForRequest();
        try {
            int refusal = receives ? postReceive(call, nativePeer, nativeTag) : postSend(call, nativePeer, nativeTag);
            if (refusal != 0) {
                throw MpiErrors.of(refusal, kind(), comm);
            }
            handle = call.handle();
        } catch (RuntimeException | Error failure) {
            release();
            throw failure;
        }
    }

    private int postSend(CallFrame call, int destination, int nativeTag) {
        if (view.isMovable()) {
            takeArea();
            view.storage().copyTo(view.offset(), view.bytes(), area);
        }
        return C.MPI_Isend(
                address(),
                (int) view.count(),
                FastPath.typeOf(view),
                destination,
                nativeTag,
                comm.nativeHandle(),
                call.handleCell());
    }

    private int postReceive(CallFrame call, int source, int nativeTag) {
        lands = TruncationGuard.OVERRUNS && takeFrom(Landings.SHARED);
        if (!lands && (TruncationGuard.isNeeded(view) || view.isMovable())) {
            takeArea();
        }
        return C.MPI_Irecv(
                address(),
                TruncationGuard.room(view, lands),
                TruncationGuard.roomType(view, lands),
                source,
                nativeTag,
                comm.nativeHandle(),
                call.handleCell());
    }

    private void takeArea() {
        if (!takeFrom(AREAS)) {
            area = StagingPool.take(areaBytes());
        }
    }

    private boolean takeFrom(AreaPool pool) {
        int taken = pool.take();
        if (taken == AreaPool.NONE) {
            return false;
        }
        place = (byte) taken;
        area = pool.address(taken);
        return true;
    }

    private long address() {
        return area != 0 ? area : view.address();
    }

    private long areaBytes() {
        return receives && TruncationGuard.OVERRUNS
                ? TruncationGuard.GAPPED_SPAN
                : view.bytes() + view.type().size();
    }

    private OperationKind kind() {
        return receives ? OperationKind.RECEIVE : OperationKind.SEND;
    }

    @Override
    public CallAudit audit() {
        return CallAudit.NONE;
    }

    /**
     * Polls until it has ended or so many polls are made, and returns how many are left. Holding the lock throughout
     * keeps other threads from it no longer than that.
     */
    synchronized int pollUpTo(CallFrame call, int polls) {
        if (isComplete() || batch != null) {
            return polls;
        }
        for (int left = polls; left > 0; left--) {
            if (nativeTest(call)) {
                end(call);
                return left;
            }
        }
        return 0;
    }

    @Override
    boolean nativeTest(CallFrame call) {
        code = call.test(call.cellWith(handle));
        return code != 0 || call.flag();
    }

    @Override
    boolean suitsBatch() {
        return !comm.needsPolling();
    }

    @Override
    long handle() {
        return handle;
    }

    @Override
    void nativeEnded(long nullHandle, int result) {
        code = result;
    }

    @Override
    boolean isCancellable() {
        return receives;
    }

    @Override
    void nativeCancel(CallFrame call) {
        check(C.MPI_Cancel(call.cellWith(handle)));
    }

    @Override
    Status deliver(CallFrame call) {
        if (!receives) {
            check(code);
            return MessageStatus.NOTHING;
        }
        if (lands && code != 0) {
            Landings.clean(area);
        }
        MessageStatus status = TruncationGuard.checked(call, comm, view, code);
        if (area != 0) {
            view.storage().copyFrom(area, view.offset(), status.bytes());
        }
        return status;
    }

    private void check(int result) {
        if (result != 0) {
            throw MpiErrors.handled(comm, MpiErrors.described(result, "The " + this));
        }
    }

    @Override
    void release() {
        if (place != AreaPool.NONE) {
            (lands ? Landings.SHARED : AREAS).give(place);
        } else if (area != 0) {
            StagingPool.give(area, areaBytes());
        }
        Retention.release(view, false);
        comm.letGoOfRequest();
    }

    @Override
    GuardedHandle owner() {
        return comm;
    }

    @Override
    int waitsFor() {
        return peer;
    }

    @Override
    public String toString() {
        return CallFrame.describe(kind().toString(), kind(), peer, tag, comm);
    }
}
