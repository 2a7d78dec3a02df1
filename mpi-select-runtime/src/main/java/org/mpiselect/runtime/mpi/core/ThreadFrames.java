package org.mpiselect.runtime.mpi.core;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A frame for each platform thread that has called MPI, which it can enter without a lock. */
final class ThreadFrames {
    private static final int FIRST_SWEEP = 16;

    /** Is quicker than a thread local. Racy, since a thread takes from here only the frame that it put here itself. */
    private static final @Nullable CallFrame[] BY_ID = new CallFrame[64];

    @SuppressWarnings("ThreadLocalUsage") // A process has one of these.
    private final ThreadLocal<@Nullable CallFrame> own = new ThreadLocal<>();

    /** The common pool erases its workers' thread locals between tasks. */
    private final Map<Thread, CallFrame> all = new HashMap<>();

    private int sweepAt = FIRST_SWEEP;

    CallFrame ofThisThread() {
        CallFrame frame = find();
        return frame != null ? frame : add();
    }

    @SuppressWarnings("ReferenceEquality")
    private @Nullable CallFrame find() {
        Thread thread = Thread.currentThread();
        CallFrame likely = BY_ID[placeOf(thread)];
        return likely != null && likely.thread == thread ? likely : own.get();
    }

    private static int placeOf(Thread thread) {
        return (int) thread.getId() & (BY_ID.length - 1);
    }

    @Nullable
    CallFrame inUseByThisThread() {
        CallFrame frame = find();
        return frame != null && frame.isEntered() ? frame : null;
    }

    synchronized List<CallFrame> inUse() {
        List<CallFrame> frames = new ArrayList<>();
        for (CallFrame frame : all.values()) {
            if (frame.isEntered()) {
                frames.add(frame);
            }
        }
        return frames;
    }

    /** Drops the frames of threads that have ended, whenever their number has doubled. */
    private synchronized CallFrame add() {
        if (all.size() >= sweepAt) {
            for (Thread thread : List.copyOf(all.keySet())) {
                if (!thread.isAlive()) {
                    CallFrame ended = Objects.requireNonNull(all.remove(thread));
                    if (ended.equals(BY_ID[placeOf(thread)])) {
                        BY_ID[placeOf(thread)] = null;
                    }
                    ended.discard();
                }
            }
            sweepAt = Math.max(FIRST_SWEEP, 2 * all.size());
        }
        CallFrame frame = all.computeIfAbsent(Thread.currentThread(), thread -> new CallFrame());
        own.set(frame);
        BY_ID[placeOf(frame.thread)] = frame;
        return frame;
    }
}
