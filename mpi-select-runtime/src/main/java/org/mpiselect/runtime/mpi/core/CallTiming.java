package org.mpiselect.runtime.mpi.core;

import org.jspecify.annotations.Nullable;

/** When a call began, and whom it turned out to wait for. */
public final class CallTiming {
    /** As the rank that was waited for: all members of the communicator. */
    public static final int ALL = -1;

    private long start;
    private boolean running;
    private @Nullable GuardedHandle waitedOn;
    private int waitedFor;
    private long arrived;
    private @Nullable Object begun;

    void begin() {
        running = true;
        arrived = -1;
        waitedFor = CallFrame.NONE;
        CallObservers.Timer timer = CallObservers.timer;
        Object next = timer == null ? null : timer.begins();
        if (next != null || begun != null) {
            begun = next;
        }
        start = System.nanoTime();
    }

    /** Records that the call has waited for a rank of a communicator. What it completes last counts. */
    @SuppressWarnings("ReferenceEquality")
    void waited(@Nullable GuardedHandle on, int rank) {
        if (waitedOn != on) {
            waitedOn = on;
        }
        waitedFor = rank;
    }

    /** A call that only posts a receive may end earlier ones, whose messages are not its own. */
    void received(CallFrame call, int source, long bytes) {
        if (call.form() == CallForm.BLOCKING) {
            waited(call.subject(), source);
            arrived = bytes;
        }
    }

    /** A call within a call is part of the outer one. */
    void end(CallFrame call) {
        CallObservers.Timer timer = CallObservers.timer;
        if (running && timer != null && !call.nested) {
            long end = System.nanoTime();
            if (waitedFor == CallFrame.NONE) {
                waited(call.subject(), call.isCollective() ? ALL : call.peer());
            }
            timer.ended(call, start, end, begun);
        }
        running = false;
    }

    /** Returns the members that {@link #waitedFor} is one of, if they are known. */
    public @Nullable Members waitedAmong() {
        return waitedOn == null ? null : waitedOn.members();
    }

    /** Returns a rank, {@link #ALL}, or another negative number for nobody. */
    public int waitedFor() {
        return waitedFor;
    }

    /** Returns the data that the call has sent and received. A receive that is only posted has brought none yet. */
    public long bytes(CallFrame call) {
        CallResources held = call.resources();
        return switch (call.operation()) {
            case RECEIVE, RECEIVE_NEW, SEND_RECEIVE -> held.bytesRead() + Math.max(0, arrived);
            default -> call.form() == CallForm.PERSISTENT ? 0 : Math.max(held.bytesRead(), held.bytesWritten());
        };
    }
}
