package org.mpiselect.runtime.mpi.core;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.mpiselect.Status;
import org.mpiselect.ThreadLevel;
import org.mpiselect.runtime.mpi.library.BoundLibrary;

/** Completes the futures of requests, from a thread that lives only while there are some. */
public final class ProgressThread {
    /** The thread runs exactly while this is not empty. */
    private static final List<Watched> WATCHED = new ArrayList<>();

    /** Held while the thread is inside MPI, so that finishing can keep it out. */
    public static final Object POLLING = new Object();

    private ProgressThread() {}

    static CompletableFuture<Status> of(ActiveRequest request, boolean cancellable) {
        if (CallGate.level() != ThreadLevel.MULTIPLE) {
            throw new IllegalStateException(
                    "A future needs a second thread in MPI, but the thread level is " + CallGate.level() + " on "
                            + BoundLibrary.NAME + ". Use await(), or ask for ThreadLevel.MULTIPLE.");
        }
        request.audit().collected();
        Watched future = new Watched(request, cancellable);
        synchronized (WATCHED) {
            if (WATCHED.isEmpty()) {
                Thread thread = new Thread(ProgressThread::watch, "mpi-select-progress");
                thread.setDaemon(true);
                thread.start();
            }
            WATCHED.add(future);
        }
        return future;
    }

    /** Returns the requests whose futures have yet to be completed. */
    public static List<ActiveRequest> pending() {
        synchronized (WATCHED) {
            return WATCHED.stream().map(each -> each.request).toList();
        }
    }

    /** Whatever goes wrong here fails the futures, which would otherwise wait for ever. */
    private static void watch() {
        try {
            serve();
        } catch (Throwable failure) {
            List<Watched> left;
            synchronized (WATCHED) {
                left = new ArrayList<>(WATCHED);
                WATCHED.clear();
            }
            for (Watched each : left) {
                each.settle(failure);
            }
        }
    }

    private static void serve() {
        for (long polls = 0; ; polls++) {
            List<Watched> batch;
            synchronized (WATCHED) {
                batch = new ArrayList<>(WATCHED);
            }
            poll(batch);
            batch.removeIf(each -> each.pollFailure == null && !each.request.isComplete());
            if (batch.isEmpty()) {
                // Sleeps as a virtual thread would, to leave the cores to the computation that this overlaps.
                Backoff.pause(polls, true);
                continue;
            }
            polls = 0;
            // Dependent stages may block or call MPI, so they must not run on the one thread that polls.
            batch.forEach(each -> CallbackThreads.execute(() -> each.settle(each.pollFailure)));
            synchronized (WATCHED) {
                WATCHED.removeAll(new HashSet<>(batch));
                if (WATCHED.isEmpty()) {
                    return;
                }
            }
        }
    }

    private static void poll(List<Watched> batch) {
        synchronized (POLLING) {
            try (CallFrame call = CallFrame.enter(OperationKind.FUTURE)) {
                for (Watched each : batch) {
                    each.poll(call);
                }
            } catch (IllegalStateException finished) {
                batch.forEach(each -> each.pollFailure = finished);
            }
        }
    }

    private static final class Watched extends CompletableFuture<Status> {
        private final ActiveRequest request;
        private final boolean cancellable;

        /** Why MPI can no longer be asked about the request. */
        private volatile @Nullable Throwable pollFailure;

        Watched(ActiveRequest request, boolean cancellable) {
            this.request = request;
            this.cancellable = cancellable;
        }

        void poll(CallFrame call) {
            try {
                request.poll(call);
            } catch (RuntimeException | Error failure) {
                pollFailure = failure;
            }
        }

        /** Takes the request's outcome, or the given failure if it has none. */
        void settle(@Nullable Throwable failure) {
            if (failure != null && !request.isComplete()) {
                completeExceptionally(failure);
                return;
            }
            try {
                Status status = request.outcome();
                if (status.isCancelled()) {
                    super.cancel(false);
                } else {
                    complete(status);
                }
            } catch (RuntimeException | Error failed) {
                completeExceptionally(failed);
            }
        }

        /** Succeeds only if no message was taken, so that none is lost behind a cancelled future. */
        @Override
        public boolean cancel(boolean mayInterruptIfRunning) {
            if (cancellable && !isDone()) {
                request.cancel();
                RequestWaits.untilComplete(List.of(request), 1, null);
                if (!request.hasFailed()) {
                    settle(null);
                }
            }
            return isCancelled();
        }
    }
}
