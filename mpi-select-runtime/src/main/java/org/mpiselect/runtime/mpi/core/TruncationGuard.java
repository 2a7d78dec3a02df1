package org.mpiselect.runtime.mpi.core;

import static org.mpiselect.binding.Native.C;
import static org.mpiselect.runtime.mpi.data.BufferView.SMALL_BYTES;

import org.mpiselect.MpiCallException;
import org.mpiselect.binding.Bound;
import org.mpiselect.binding.Constant;
import org.mpiselect.binding.Handle;
import org.mpiselect.binding.Scratch;
import org.mpiselect.runtime.mpi.data.BufferView;
import org.mpiselect.runtime.mpi.library.BoundLibrary;
import org.mpiselect.runtime.vendor.Quirk;

/**
 * The one policy for a message that is longer than its buffer. A receive that {@link #isNeeded} is never left to the
 * library. A small one lands in memory with room to spare, where its true length shows, and a large one is probed first.
 */
public final class TruncationGuard {
    /** The largest array that a broadcast is copied into, and not written. Beyond it the copy would show in the time. */
    static final int LANDED_BROADCAST_BYTES = 64 << 10;

    /** The memory that a receive through {@link #gappedType} needs. */
    public static final int GAPPED_SPAN = SMALL_BYTES + 2;

    /** Whether an unguarded receive may have written past its buffer. */
    public static final boolean OVERRUNS = BoundLibrary.has(Quirk.WRITES_PAST_SHORT_BUFFER);

    /**
     * Where no memory is at stake only small receives are guarded, since probing takes a large one up to twice as long.
     * An empty one always is.
     */
    private static final long GUARDED_BYTES =
            OVERRUNS ? Long.MAX_VALUE : BoundLibrary.has(Quirk.MISSES_TRUNCATION) ? SMALL_BYTES : 0;

    private TruncationGuard() {}

    /** Tells whether the library cannot be left to notice that a message is too long for a buffer. */
    public static boolean isNeeded(BufferView<?> buffer) {
        return OVERRUNS || buffer.bytes() <= GUARDED_BYTES;
    }

    /** Copying is cheap for a small buffer, and a small one is the likeliest to be sent too much. */
    public static boolean suitsGappedType(BufferView<?> buffer) {
        return isNeeded(buffer) && buffer.type().isDense() && buffer.bytes() <= SMALL_BYTES;
    }

    /** Returns the count for a receive of a predefined type. A guarded one has room for a spare element. */
    static int room(BufferView<?> buffer, boolean lands) {
        return OVERRUNS && !lands ? 1 : (int) buffer.count() + (isNeeded(buffer) ? 1 : 0);
    }

    /** Returns the type to pass beside {@link #room}. */
    static long roomType(BufferView<?> buffer, boolean lands) {
        return OVERRUNS && !lands ? gappedType() : FastPath.typeOf(buffer);
    }

    /** Returns the status of a receive that cannot have overrun its buffer, or throws. */
    public static MessageStatus checked(CallFrame call, CommHandle comm, BufferView<?> buffer, int code) {
        if (code != 0) {
            throw failure(call, comm, buffer, code);
        }
        MessageStatus status = MessageStatus.read(call, buffer.type());
        if (status.bytes() > buffer.bytes()) {
            throw tooLong(call, comm, buffer);
        }
        return status;
    }

    /** Returns a type of bytes with a gap before a last, spare one. Every library unpacks into that within bounds. */
    public static long gappedType() {
        return Gapped.TYPE;
    }

    /** Returns the exception for a receive that MPI failed. */
    private static MpiCallException failure(CallFrame call, CommHandle comm, BufferView<?> buffer, int code) {
        return MpiErrors.isTruncation(code)
                ? tooLong(call, comm, buffer)
                : MpiErrors.of(code, OperationKind.RECEIVE, comm);
    }

    /** For a message whose true length the status in the call's cell does not tell. */
    private static MpiCallException tooLong(CallFrame call, CommHandle comm, BufferView<?> buffer) {
        long status = call.statusCell();
        return tooLong(
                "The message from rank " + Bound.source(status) + " with tag " + Bound.tag(status), comm, buffer);
    }

    public static MpiCallException tooLong(String message, CommHandle comm, BufferView<?> buffer) {
        return MpiErrors.handled(
                comm,
                new MpiCallException(
                        Constant.MPI_ERR_TRUNCATE.name(),
                        message + " on " + comm + " was truncated: it is longer than the buffer (" + buffer
                                + "). Pass a larger buffer, or use receiveNew."));
    }

    private static final class Gapped {
        static final long TYPE = commit();

        private static long commit() {
            try (Scratch scratch = new Scratch()) {
                long cell = scratch.cell();
                long lengths = scratch.ints(SMALL_BYTES, 1);
                long offsets = scratch.longs(0, GAPPED_SPAN - 1);
                return NativeTypes.committed(
                        C.MPI_Type_create_hindexed(2, lengths, offsets, Handle.MPI_BYTE.value(), cell), cell);
            }
        }
    }
}
