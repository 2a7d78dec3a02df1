package org.mpiselect.runtime.mpi.core;

import org.jspecify.annotations.Nullable;
import org.mpiselect.Datatype;
import org.mpiselect.PointToPoint;
import org.mpiselect.Status;
import org.mpiselect.binding.Bound;
import org.mpiselect.runtime.platform.Diagnostics;

/** The one implementation of {@link Status}. */
public final class MessageStatus implements Status {
    public static final MessageStatus NOTHING =
            new MessageStatus(PointToPoint.PROC_NULL, PointToPoint.ANY_TAG, 0, Datatype.BYTE, false);
    public static final MessageStatus CANCELLED =
            new MessageStatus(PointToPoint.PROC_NULL, PointToPoint.ANY_TAG, 0, Datatype.BYTE, true);

    /** Loops receive the same few kinds of message, so reusing statuses spares them all garbage. Racy, but immutable. */
    private static final @Nullable MessageStatus[] RECENT = new MessageStatus[256];

    private final int source;
    private final int tag;
    private final long bytes;
    private final Datatype<?> type;
    private final boolean cancelled;

    /** Divided once, as a status is reused; 0 where that is not the whole story. */
    private final long count;

    private MessageStatus(int source, int tag, long bytes, Datatype<?> type, boolean cancelled) {
        this.source = source;
        this.tag = tag;
        this.bytes = bytes;
        this.type = type;
        this.cancelled = cancelled;
        this.count = bytes > 0 && type.size() > 0 && bytes % type.size() == 0 ? bytes / type.size() : 0;
    }

    /** Reads the status that a receive or probe left in a call's cell. */
    public static MessageStatus read(CallFrame call, Datatype<?> type) {
        long status = call.statusCell();
        long envelope = Bound.envelope(status);
        int source = (int) envelope;
        if (source < 0) {
            return NOTHING;
        }
        long bytes = Bound.bytes(status, call.valueCell());
        if (Diagnostics.TIMED) {
            call.timing.received(call, source, bytes);
        }
        return of(source, (int) (envelope >> Integer.SIZE), bytes, type);
    }

    @SuppressWarnings("ReferenceEquality")
    public static MessageStatus of(int source, int tag, long bytes, Datatype<?> type) {
        int slot = (source * 37 + tag) & (RECENT.length - 1);
        MessageStatus last = RECENT[slot];
        if (last != null && last.source == source && last.tag == tag && last.bytes == bytes && last.type == type) {
            return last;
        }
        MessageStatus arrival = new MessageStatus(source, tag, bytes, type, false);
        RECENT[slot] = arrival;
        return arrival;
    }

    public long bytes() {
        return bytes;
    }

    @Override
    public int source() {
        return source;
    }

    @Override
    public int tag() {
        return tag;
    }

    @Override
    public long count() {
        return count > 0 ? count : count(type);
    }

    @Override
    public long count(Datatype<?> elementType) {
        if (bytes == 0) {
            return 0;
        }
        if (elementType.size() == 0 || bytes % elementType.size() != 0) {
            throw new IllegalStateException("The " + this + " is not a whole number of " + elementType
                    + ". Use the same type on both sides, or ask for count(Datatype.BYTE).");
        }
        return bytes / elementType.size();
    }

    @Override
    public boolean isCancelled() {
        return cancelled;
    }

    @Override
    public String toString() {
        if (source < 0) {
            return cancelled ? "cancelled" : "transfer of " + bytes + " bytes";
        }
        return "message of " + bytes + " bytes from rank " + source + " with tag " + tag;
    }
}
