package org.mpiselect.runtime.mpi.core;

import static org.mpiselect.binding.Native.C;

import org.jspecify.annotations.Nullable;
import org.mpiselect.PointToPoint;
import org.mpiselect.Status;
import org.mpiselect.binding.Constant;
import org.mpiselect.runtime.mpi.data.ArrayStorage;
import org.mpiselect.runtime.mpi.data.BufferView;
import org.mpiselect.runtime.mpi.data.PredefinedType;
import org.mpiselect.runtime.mpi.data.Retention;
import org.mpiselect.runtime.platform.Diagnostics;

/**
 * The commonest blocking calls without their bookkeeping, for native memory and small arrays. Each declines what it
 * cannot do, and the chapter's general form takes over. They store no reference, since even a collector's write barrier
 * shows in the latency of a small message.
 */
public final class FastPath {
    /** What each frame has for small arrays and guarded receives: an area to send from, and a longer one to receive in. */
    static final int AREA_BYTES = 3 * BufferView.SMALL_BYTES;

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
                call.countBytes(view.bytes(), 0);
                long address = open(call, view, call.areas(), true);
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
            if (!suitsReceive(call, view) || comm.needsPolling()) {
                return null;
            }
            comm.admit(call, OperationKind.RECEIVE, source, tag);
            try {
                call.countBytes(0, view.bytes());
                return receive(call, comm, view, peer, nativeTag, null, 0, 0, 0);
            } finally {
                comm.leave(OperationKind.RECEIVE);
            }
        } finally {
            CallGate.leave(call);
        }
    }

    /** Takes two different views, whose ranks and tags have been checked. */
    public static @Nullable Status sendReceive(
            CommHandle comm,
            BufferView<?> send,
            int destination,
            int sendTag,
            BufferView<?> receive,
            int source,
            int receiveTag) {
        CallFrame call = CallGate.enter();
        try {
            // MPICH leaves the status unset after a receive from nobody.
            if (!suits(call, send)
                    || !suitsReceive(call, receive)
                    || comm.needsPolling()
                    || source == PointToPoint.PROC_NULL) {
                return null;
            }
            comm.admit(call, OperationKind.SEND_RECEIVE, source, receiveTag);
            try {
                call.alsoSends(destination, sendTag);
                call.countBytes(send.bytes(), receive.bytes());
                long data = open(call, send, call.areas(), true);
                try {
                    return receive(
                            call,
                            comm,
                            receive,
                            comm.source(source),
                            CommHandle.receiveTag(receiveTag),
                            send,
                            data,
                            comm.destination(destination),
                            sendTag);
                } finally {
                    release(call, send);
                }
            } finally {
                comm.leave(OperationKind.SEND_RECEIVE);
            }
        } finally {
            CallGate.leave(call);
        }
    }

    private static boolean suitsReceive(CallFrame call, BufferView<?> view) {
        return suits(call, view) && (!TruncationGuard.isNeeded(view) || view.isSmall());
    }

    /** Also sends a view from an address, if it is given one. */
    private static Status receive(
            CallFrame call,
            CommHandle comm,
            BufferView<?> view,
            int source,
            int tag,
            @Nullable BufferView<?> send,
            long data,
            int destination,
            int sendTag) {
        boolean staged = TruncationGuard.isNeeded(view) || view.isMovable();
        retain(call, view);
        int borrowed = AreaPool.NONE;
        try {
            if (TruncationGuard.OVERRUNS && !CallGate.isMainFrame(call)) {
                borrowed = Landings.SHARED.take();
            }
            boolean lands = borrowed != AreaPool.NONE || hasLanding(call);
            int room = TruncationGuard.room(view, lands);
            long type = TruncationGuard.roomType(view, lands);
            long address = borrowed != AreaPool.NONE
                    ? Landings.SHARED.address(borrowed)
                    : staged ? receiveArea(call) : view.address();
            int code = send == null
                    ? C.MPI_Recv(address, room, type, source, tag, comm.nativeHandle(), call.statusCell())
                    : C.MPI_Sendrecv(
                            data,
                            (int) send.count(),
                            typeOf(send),
                            destination,
                            sendTag,
                            address,
                            room,
                            type,
                            source,
                            tag,
                            comm.nativeHandle(),
                            call.statusCell());
            if (code != 0 && lands) {
                Landings.clean(address);
            }
            MessageStatus status = TruncationGuard.checked(call, comm, view, code);
            if (staged) {
                view.storage().copyFrom(address, view.offset(), status.bytes());
            }
            return status;
        } finally {
            if (borrowed != AreaPool.NONE) {
                Landings.SHARED.give(borrowed);
            }
            release(call, view);
        }
    }

    private static boolean hasLanding(CallFrame call) {
        return Landings.MAIN != 0 && CallGate.isMainFrame(call);
    }

    private static long receiveArea(CallFrame call) {
        return hasLanding(call) ? Landings.MAIN : call.areas() + BufferView.SMALL_BYTES;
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
                call.countBytes(receive.bytes(), receive.bytes());
                long from = send == null ? Constant.MPI_IN_PLACE.value() : open(call, send, call.areas(), true);
                try {
                    long to = open(call, receive, receiveArea(call), send == null);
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
                call.countBytes(sends ? view.bytes() : 0, sends ? 0 : view.bytes());
                long address = open(call, view, receiveArea(call), sends);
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
        return !Diagnostics.CHECK && !call.isVirtual() && view.isPlain();
    }

    /** Where the library writes past a short buffer, a pinned array would have it overwrite the heap. */
    private static boolean landsSafely(CallFrame call, BufferView<?> view, boolean sends) {
        return TruncationGuard.OVERRUNS
                && hasLanding(call)
                && !Diagnostics.CHECK
                && !sends
                && view.storage() instanceof ArrayStorage
                && view.type() instanceof PredefinedType
                && view.type().isDense()
                && view.bytes() <= TruncationGuard.LANDED_BROADCAST_BYTES;
    }

    static long typeOf(BufferView<?> view) {
        return ((PredefinedType<?>) view.type()).handle();
    }

    /** Returns the address to give MPI. End with {@link #release}, which does nothing for an array. */
    private static long open(CallFrame call, BufferView<?> view, long area, boolean read) {
        if (!view.isMovable()) {
            retain(call, view);
            return view.address();
        }
        if (read) {
            view.storage().copyTo(view.offset(), view.bytes(), area);
        }
        return area;
    }

    private static void deliver(BufferView<?> view, long address) {
        if (view.isMovable()) {
            view.storage().copyFrom(address, view.offset(), view.bytes());
        }
    }

    private static void retain(CallFrame call, BufferView<?> view) {
        Retention.retain(view, CallGate.isMainFrame(call));
    }

    private static void release(CallFrame call, BufferView<?> view) {
        Retention.release(view, CallGate.isMainFrame(call));
    }

    private static void check(int code, CallFrame call, CommHandle comm) {
        if (code != 0) {
            throw MpiErrors.of(code, call.operation(), comm);
        }
    }
}
