package org.mpiselect.runtime.mpi.core;

import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.mpiselect.Request;
import org.mpiselect.Status;
import org.mpiselect.ThreadLevel;
import org.mpiselect.runtime.mpi.library.BoundLibrary;

/** The future of a request. */
public final class RequestFuture extends CompletableFuture<Status> {
    private static final Set<ActiveRequest> PENDING = Collections.synchronizedSet(new LinkedHashSet<>());

    private final ActiveRequest request;

    private RequestFuture(ActiveRequest request) {
        this.request = request;
    }

    static RequestFuture of(ActiveRequest request) {
        if (CallGate.level() != ThreadLevel.MULTIPLE) {
            throw new IllegalStateException(
                    "A future needs a second thread in MPI, but the thread level is " + CallGate.level() + " on "
                            + BoundLibrary.NAME + ". Use await(), or ask for ThreadLevel.MULTIPLE.");
        }
        request.audit().collected();
        PENDING.add(request);
        return new RequestFuture(request);
    }

    /** Returns the requests whose futures have yet to be completed. */
    public static List<ActiveRequest> pending() {
        return List.copyOf(PENDING);
    }

    /** Dependent stages may block or call MPI, so they must not run on a thread that polls. */
    void settleSoon(@Nullable Throwable failure) {
        try {
            CallbackThreads.execute(() -> settle(failure));
        } catch (RuntimeException | Error noThread) {
            completeExceptionally(noThread);
        }
        PENDING.remove(request);
    }

    /** Takes the request's outcome, or the given failure if it has none. */
    private void settle(@Nullable Throwable failure) {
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
        if (request.isCancellable() && !isDone()) {
            request.cancel();
            RequestWait.forAll(new Request[] {request}, null);
            if (!request.hasFailed()) {
                settle(null);
            }
        }
        return isCancelled();
    }
}
