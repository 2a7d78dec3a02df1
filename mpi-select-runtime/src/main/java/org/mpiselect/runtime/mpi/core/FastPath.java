package org.mpiselect.runtime.mpi.core;

import static org.mpiselect.binding.Native.C;

import org.jspecify.annotations.Nullable;
import org.mpiselect.Status;
import org.mpiselect.binding.Allocator;
import org.mpiselect.binding.Constant;
import org.mpiselect.runtime.mpi.data.ArrayStorage;
import org.mpiselect.runtime.mpi.data.BufferView;
import org.mpiselect.runtime.mpi.data.MainThreadRetention;
import org.mpiselect.runtime.mpi.data.PredefinedType;
import org.mpiselect.runtime.mpi.data.Storage;
import org.mpiselect.runtime.platform.Diagnostics;

/**
 * The commonest blocking calls without their bookkeeping, for native memory and small arrays. Each declines what it
 * cannot do, and the chapter's general form takes over. They store no reference, since even a collector's write barrier
 * shows in the latency of a small message.
 */
public final class FastPath {
    /** The two areas that the main thread's small arrays are copied through. */
    private static final long SEND_AREA = Allocator.allocate(TruncationGuard.SMALL_BYTES);

    private static final long RECEIVE_AREA =
            TruncationGuard.LANDING != 0 ? TruncationGuard.LANDING : Allocator.allocate(TruncationGuard.SMALL_BYTES);

    private FastPath() {}

    public static boolean send(CommHandle comm, BufferView<?> view, int destination, int tag) {
        int peer = comm.destination(destination);
        CommHandle.sendTag(tag);
        CallFrame call = CallGate.enter();
        try {
            if (!suits(call, view) || comm.needsPolling()) {
                return false;
            }
            comm.admit(call, OperationKind.SEND, destination, tag);
            try {
                call.resources().countBytes(view.bytes(), 0);
                long address = open(call, view, SEND_AREA, true);
                try {
                    int code = C.MPI_Send(address, (int) view.count(), typeOf(view), peer, tag, comm.nativeHandle());
                    check(code, call, comm);
                    return true;
                } finally {
                    release(call, view);
                }
            } finally {
                comm.leave(OperationKind.SEND);
            }
        } finally {
            CallGate.leave(call);
        }
    }

    public static @Nullable Status receive(CommHandle comm, BufferView<?> view, int source, int tag) {
        int peer = comm.source(source);
        int nativeTag = CommHandle.receiveTag(tag);
        CallFrame call = CallGate.enter();
        try {
            if (!suits(call, view) || !canCheckLength(call, view) || comm.needsPolling()) {
                return null;
            }
            comm.admit(call, OperationKind.RECEIVE, source, tag);
            try {
                call.resources().countBytes(0, view.bytes());
                return receive(call, comm, view, peer, nativeTag);
            } finally {
                comm.leave(OperationKind.RECEIVE);
            }
        } finally {
            CallGate.leave(call);
        }
    }

    private static boolean canCheckLength(CallFrame call, BufferView<?> view) {
        return !TruncationGuard.isNeeded(view) || (TruncationGuard.LANDING != 0 && fitsArea(call, view));
    }

    private static Status receive(CallFrame call, CommHandle comm, BufferView<?> view, int source, int tag) {
        Storage storage = view.storage();
        // A guarded receive has room for a spare element, and a message that fills it was too long.
        boolean guarded = TruncationGuard.isNeeded(view);
        int room = (int) view.count() + (guarded ? 1 : 0);
        boolean staged = guarded || isMovable(view);
        retain(call, view);
        try {
            long address = staged ? RECEIVE_AREA : storage.address() + view.offset();
            int code = C.MPI_Recv(address, room, typeOf(view), source, tag, comm.nativeHandle(), call.statusCell());
            if (code != 0) {
                TruncationGuard.cleanLanding();
                throw TruncationGuard.failure(call, comm, view, code);
            }
            MessageStatus status = MessageStatus.read(call, view.type());
            if (guarded && status.bytes() > view.bytes()) {
                throw TruncationGuard.tooLong(call, comm, view);
            }
            if (staged) {
                storage.copyFrom(address, view.offset(), status.bytes());
            }
            return status;
        } finally {
            release(call, view);
        }
    }

    /** Reduces with a native type and operation, in place if {@code send} is null. */
    public static boolean allReduce(
            CommHandle comm, @Nullable BufferView<?> send, BufferView<?> receive, long type, long op) {
        CallFrame call = CallGate.enter();
        try {
            if (!suits(call, receive) || (send != null && !suits(call, send))) {
                return false;
            }
            comm.admit(call, OperationKind.ALL_REDUCE, CallFrame.NONE, CallFrame.NONE);
            try {
                call.resources().countBytes(receive.bytes(), receive.bytes());
                long from = send == null ? Constant.MPI_IN_PLACE.value() : open(call, send, SEND_AREA, true);
                try {
                    long to = open(call, receive, RECEIVE_AREA, send == null);
                    try {
                        check(
                                C.MPI_Allreduce(from, to, (int) receive.count(), type, op, comm.nativeHandle()),
                                call,
                                comm);
                        deliver(receive, to);
                        return true;
                    } finally {
                        release(call, receive);
                    }
                } finally {
                    if (send != null) {
                        release(call, send);
                    }
                }
            } finally {
                comm.leave(OperationKind.ALL_REDUCE);
            }
        } finally {
            CallGate.leave(call);
        }
    }

    public static boolean broadcast(CommHandle comm, BufferView<?> view, int root) {
        CallFrame call = CallGate.enter();
        try {
            if (!suits(call, view) && !landsSafely(call, view, root == comm.rank())) {
                return false;
            }
            comm.admit(call, OperationKind.BROADCAST, root, CallFrame.NONE);
            try {
                boolean sends = root == comm.rank();
                call.resources().countBytes(sends ? view.bytes() : 0, sends ? 0 : view.bytes());
                long address = open(call, view, RECEIVE_AREA, sends);
                try {
                    check(
                            C.MPI_Bcast(address, (int) view.count(), typeOf(view), root, comm.nativeHandle()),
                            call,
                            comm);
                    if (!sends) {
                        deliver(view, address);
                    }
                    return true;
                } finally {
                    release(call, view);
                }
            } finally {
                comm.leave(OperationKind.BROADCAST);
            }
        } finally {
            CallGate.leave(call);
        }
    }

    private static boolean suits(CallFrame call, BufferView<?> view) {
        if (Diagnostics.CHECK || call.isVirtual() || !(view.type() instanceof PredefinedType) || view.count() == 0) {
            return false;
        }
        return isMovable(view)
                ? view.storage() instanceof ArrayStorage && fitsArea(call, view)
                : view.count() <= Integer.MAX_VALUE;
    }

    /** Where the library writes past a short buffer, a pinned array would have it overwrite the heap. */
    private static boolean landsSafely(CallFrame call, BufferView<?> view, boolean sends) {
        return TruncationGuard.OVERRUNS
                && TruncationGuard.LANDING != 0
                && !Diagnostics.CHECK
                && !sends
                && CallGate.isUnlocked(call)
                && view.storage() instanceof ArrayStorage
                && view.type() instanceof PredefinedType
                && view.type().isDense()
                && view.bytes() <= TruncationGuard.LANDED_BROADCAST_BYTES;
    }

    private static boolean fitsArea(CallFrame call, BufferView<?> view) {
        return CallGate.isUnlocked(call) && view.type().isDense() && view.bytes() <= TruncationGuard.SMALL_BYTES;
    }

    private static boolean isMovable(BufferView<?> view) {
        return view.storage().address() == Storage.MOVABLE;
    }

    private static long typeOf(BufferView<?> view) {
        return ((PredefinedType<?>) view.type()).handle();
    }

    /** Returns the address to give MPI. End with {@link #release}, which does nothing for an array. */
    private static long open(CallFrame call, BufferView<?> view, long area, boolean read) {
        Storage storage = view.storage();
        if (!isMovable(view)) {
            retain(call, view);
            return storage.address() + view.offset();
        }
        if (read) {
            storage.copyTo(view.offset(), view.bytes(), area);
        }
        return area;
    }

    private static void deliver(BufferView<?> view, long address) {
        if (isMovable(view)) {
            view.storage().copyFrom(address, view.offset(), view.bytes());
        }
    }

    private static void retain(CallFrame call, BufferView<?> view) {
        if (CallGate.isUnlocked(call)) {
            MainThreadRetention.retain(view.storage());
        } else {
            view.storage().retain();
        }
    }

    private static void release(CallFrame call, BufferView<?> view) {
        if (CallGate.isUnlocked(call)) {
            MainThreadRetention.release(view.storage());
        } else {
            view.storage().release();
        }
    }

    private static void check(int code, CallFrame call, CommHandle comm) {
        if (code != 0) {
            throw MpiErrors.of(code, call.operation(), comm);
        }
    }
}
