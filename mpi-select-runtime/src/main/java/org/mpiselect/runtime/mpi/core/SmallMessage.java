package org.mpiselect.runtime.mpi.core;

import static org.mpiselect.binding.Native.C;

import org.mpiselect.binding.Allocator;
import org.mpiselect.runtime.mpi.data.BufferView;
import org.mpiselect.runtime.mpi.data.Retention;
import org.mpiselect.runtime.mpi.data.StagingPool;
import org.mpiselect.runtime.platform.Diagnostics;

/**
 * The request of a small plain message, in one object: at this size each object that a call makes shows in its time. Like
 * the {@link FastPath}, its two kinds decline what they cannot do.
 */
abstract sealed class SmallMessage extends ActiveRequest permits SmallSend, SmallReceive {
    /** Each has room for a spare element, and for the {@link TruncationGuard#gappedType}. */
    private static final AreaPool AREAS = new AreaPool(Integer.SIZE) {
        @Override
        long make() {
            return Allocator.allocate(BufferView.SMALL_BYTES + 2L * Long.BYTES);
        }
    };

    final CommHandle comm;
    final BufferView<?> view;
    final int peer;
    final int tag;

    /** What MPI is given in place of the view's own memory, or 0. */
    long area;

    /** The area's place in its pool. Without one it is from the {@link StagingPool}. */
    private byte place = AreaPool.NONE;

    /** Whether the area is one of the {@link Landings}. */
    boolean lands;

    long handle;
    int code;

    SmallMessage(CommHandle comm, BufferView<?> view, int peer, int tag) {
        this.comm = comm;
        this.view = view;
        this.peer = peer;
        this.tag = tag;
    }

    abstract OperationKind kind();

    /** Returns the least size of its area. */
    abstract long areaBytes();

    static boolean suits(BufferView<?> view) {
        return !Diagnostics.CHECK && view.isSmall();
    }

    /** Keeps buffer and communicator until {@link #release}. */
    final void hold() {
        Retention.retain(view, false);
        comm.holdForRequest();
    }

    final void takeArea() {
        if (!takeFrom(AREAS)) {
            area = StagingPool.take(areaBytes());
        }
    }

    final void takeLandingIfAny() {
        lands = takeFrom(Landings.SHARED);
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

    final long address() {
        return area != 0 ? area : view.address();
    }

    /** Takes MPI's answer to its start, and the handle that it has left in the call's cell. */
    final void posted(CallFrame call, int refusal) {
        if (refusal != 0) {
            throw MpiErrors.of(refusal, kind(), comm);
        }
        handle = call.handle();
    }

    /**
     * Polls until it has ended or so many polls are made, and returns how many are left. Holding the lock throughout
     * keeps other threads from it no longer than that.
     */
    final synchronized int pollUpTo(CallFrame call, int polls) {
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
    public final CallAudit audit() {
        return CallAudit.NONE;
    }

    @Override
    final boolean nativeTest(CallFrame call) {
        code = call.test(call.cellWith(handle));
        return code != 0 || call.flag();
    }

    @Override
    final boolean suitsBatch() {
        return !comm.needsPolling();
    }

    @Override
    final long handle() {
        return handle;
    }

    @Override
    final void nativeEnded(long nullHandle, int result) {
        code = result;
    }

    @Override
    final void nativeCancel(CallFrame call) {
        check(C.MPI_Cancel(call.cellWith(handle)));
    }

    final void check(int result) {
        if (result != 0) {
            throw MpiErrors.handled(comm, MpiErrors.described(result, "The " + this));
        }
    }

    @Override
    final void release() {
        if (place != AreaPool.NONE) {
            (lands ? Landings.SHARED : AREAS).give(place);
        } else if (area != 0) {
            StagingPool.give(area, areaBytes());
        }
        Retention.release(view, false);
        comm.letGoOfRequest();
    }

    @Override
    final GuardedHandle owner() {
        return comm;
    }

    @Override
    final int waitsFor() {
        return peer;
    }

    @Override
    public final String toString() {
        return CallFrame.describe(kind().toString(), kind(), peer, tag, comm);
    }
}
