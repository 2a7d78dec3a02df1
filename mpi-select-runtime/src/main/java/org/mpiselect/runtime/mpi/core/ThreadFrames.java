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

    @SuppressWarnings("ThreadLocalUsage") // A process has one of these.
    private final ThreadLocal<@Nullable CallFrame> own = new ThreadLocal<>();

    /** The common pool erases its workers' thread locals between tasks. */
    private final Map<Thread, CallFrame> all = new HashMap<>();

    private int sweepAt = FIRST_SWEEP;

    CallFrame ofThisThread() {
        CallFrame frame = own.get();
        return frame != null ? frame : add();
    }

    @Nullable
    CallFrame inUseByThisThread() {
        CallFrame frame = own.get();
        return frame != null && frame.entered.getPlain() ? frame : null;
    }

    synchronized List<CallFrame> inUse() {
        List<CallFrame> frames = new ArrayList<>();
        for (CallFrame frame : all.values()) {
            if (frame.entered.get()) {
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
                    Objects.requireNonNull(all.remove(thread)).discard();
                }
            }
            sweepAt = Math.max(FIRST_SWEEP, 2 * all.size());
        }
        CallFrame frame = all.computeIfAbsent(Thread.currentThread(), thread -> new CallFrame());
        own.set(frame);
        return frame;
    }
}
