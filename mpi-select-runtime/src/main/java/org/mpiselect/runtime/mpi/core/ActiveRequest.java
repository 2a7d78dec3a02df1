package org.mpiselect.runtime.mpi.core;

import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.mpiselect.Request;
import org.mpiselect.Status;
import org.mpiselect.binding.Bound;
import org.mpiselect.runtime.platform.Diagnostics;

/**
 * A started operation. MPI frees a request as it completes, so no two threads may use its handle at once. Each use is a
 * short poll under this object's lock, or a wait inside MPI by the one thread that has claimed it.
 */
public final class ActiveRequest implements Request {
    private final RequestedOperation operation;
    private final CallResources resources;
    private final boolean persistent;
    private final int steps;
    private final CallAudit audit;
    private int finishedSteps;
    private int lastCode;
    private boolean claimed;
    private @Nullable Wakeup waiter;
    private int cancellers;
    private boolean cancelAsked;
    private @Nullable Status status;
    private @Nullable Throwable failure;
    private volatile boolean complete;
    private boolean collected;
    private boolean awaited;
    private @Nullable CompletableFuture<Status> future;

    /** Its place in {@link ActiveRequests}, which guards it. */
    int index = -1;

    private ActiveRequest(
            CallAudit audit, RequestedOperation operation, int steps, CallResources resources, boolean persistent) {
        this.audit = audit;
        this.operation = operation;
        this.steps = steps;
        this.resources = resources;
        this.persistent = persistent;
    }

    /** Takes over requests that MPI has started. Persistent ones keep their resources when they complete. */
    static ActiveRequest started(
            CallFrame call, RequestedOperation operation, CallResources resources, boolean persistent) {
        call.audit().leavesPending();
        return new ActiveRequest(call.audit(), operation, resources.requestCount(), resources, persistent)
                .register(call);
    }

    /**
     * Takes over the first steps of an operation whose next step MPI refused. It has failed already, but like any other
     * it keeps its buffers and its turn on the GPU until those steps end, and no longer.
     */
    static ActiveRequest cutShort(
            CallFrame call, RequestedOperation operation, int steps, CallResources resources, boolean persistent) {
        ActiveRequest request = new ActiveRequest(CallAudit.NONE, operation, steps, resources, persistent);
        request.failure = new IllegalStateException("The " + operation + " failed halfway.");
        request.register(call).poll(call);
        return request;
    }

    private ActiveRequest register(CallFrame call) {
        resources.nameTurn(operation);
        ActiveRequests.add(call, this);
        return this;
    }

    static ActiveRequest of(@Nullable Request request) {
        if (request instanceof ActiveRequest active) {
            return active;
        }
        throw new IllegalArgumentException(
                "One of the requests is " + request + ". Pass only those that MPI returned.");
    }

    public boolean isComplete() {
        return complete;
    }

    public CallAudit audit() {
        return audit;
    }

    /** Lets MPI advance it, and tells whether it is complete. */
    public synchronized boolean poll(CallFrame call) {
        if (claimed || !audit.isAgreed()) {
            return complete;
        }
        while (!complete && finishedSteps < steps) {
            int code = operation.test(call, resources, finishedSteps);
            if (code == 0 && !call.flag()) {
                return false;
            }
            finishStep(code);
        }
        if (!complete) {
            end(call);
        }
        return true;
    }

    private void finishStep(int code) {
        lastCode = code;
        if (++finishedSteps < steps && code != 0 && failure == null) {
            failure = operation.failure(code);
        }
    }

    boolean isCancellable() {
        return operation.isCancellable();
    }

    /** Gives its handle to a thread that will wait inside MPI, and tells whether it could. End with {@link #unclaim}. */
    synchronized boolean claim(long cell, @Nullable Wakeup wakeup) {
        if (complete || claimed || cancellers > 0 || finishedSteps == steps || !operation.canWaitInMpi()) {
            return false;
        }
        Bound.writeHandle(cell, resources.request(finishedSteps));
        claimed = true;
        waiter = wakeup;
        return true;
    }

    /** Takes what MPI has returned for the claimed step, whose status is in the call's cell. */
    synchronized void waitedFor(CallFrame call, long cell, int code) {
        resources.replaceRequest(finishedSteps, Bound.readHandle(cell));
        finishStep(code);
        if (finishedSteps == steps) {
            end(call);
        }
    }

    synchronized void unclaim() {
        claimed = false;
        waiter = null;
        if (cancellers > 0) {
            notifyAll();
        }
    }

    /** Keeps even an error for whoever awaits this request, since the thread that polls may be serving another. */
    private void end(CallFrame call) {
        try {
            if (failure == null && cancelAsked && operation.wasCancelled(call)) {
                audit.withdrawn();
                status = MessageStatus.CANCELLED;
            } else if (failure == null) {
                audit.matched(call);
                status = operation.complete(call, lastCode, resources);
            }
        } catch (RuntimeException | Error e) {
            failure = e;
        }
        if (Diagnostics.TIMED) {
            time(call);
        }
        retire();
    }

    private void time(CallFrame call) {
        CallObservers.Timer timer = CallObservers.timer;
        if (timer != null && status instanceof MessageStatus message && message.source() >= 0) {
            timer.arrived(message.bytes(), persistent);
        }
        if (call.operation() == OperationKind.AWAIT) {
            boolean hasSource = status != null && status.source() >= 0;
            call.timing.waited(
                    operation.owner(),
                    hasSource ? Objects.requireNonNull(status).source() : operation.waitsFor());
        }
    }

    /** Ends one that MPI never will, once MPI is finalized. */
    synchronized void abandon() {
        if (!complete) {
            failure = new IllegalStateException("MPI finished before the " + operation + " did. Await it first.");
            retire();
        }
    }

    private void retire() {
        try {
            if (persistent) {
                resources.endTurn();
            } else {
                resources.release();
            }
        } finally {
            ActiveRequests.remove(this);
            complete = true;
        }
    }

    /** Returns the status of a complete request, or throws its failure. */
    synchronized Status outcome() {
        audit.collected();
        if (failure instanceof Error error) {
            throw error;
        }
        if (failure instanceof RuntimeException exception) {
            throw exception;
        }
        return Objects.requireNonNull(status);
    }

    synchronized boolean hasFailed() {
        return failure != null;
    }

    synchronized boolean isCollected() {
        return collected;
    }

    /** Returns true to the one caller that collects it. */
    synchronized boolean collect() {
        audit.collected();
        boolean first = !collected;
        collected = true;
        return first;
    }

    @Override
    public Status await() {
        return awaitAlone(null);
    }

    @Override
    public Status await(Duration timeout) {
        return awaitAlone(Objects.requireNonNull(timeout, "timeout"));
    }

    private Status awaitAlone(@Nullable Duration timeout) {
        beginWait();
        try {
            RequestWaits.untilComplete(List.of(this), 1, timeout);
            collect();
        } finally {
            synchronized (this) {
                awaited = false;
            }
        }
        return outcome();
    }

    private synchronized void beginWait() {
        if (collected || awaited) {
            throw new IllegalStateException("The " + operation
                    + (collected
                            ? " has been awaited already. Keep its status, or get it again from test()."
                            : " is being awaited by another thread. Let one thread wait, or share its future()."));
        }
        awaited = true;
    }

    @Override
    public Optional<Status> test() {
        if (!complete) {
            try (CallFrame call = CallFrame.enter(OperationKind.TEST)) {
                poll(call);
            }
        }
        return complete ? Optional.of(outcome()) : Optional.empty();
    }

    @Override
    public void cancel() {
        if (!operation.isCancellable()) {
            throw new UnsupportedOperationException("The " + operation + " cannot be cancelled; only a receive can."
                    + " Complete it on every rank, or abort the job.");
        }
        audit.collected();
        if (!complete) {
            try (CallFrame call = CallFrame.enter(OperationKind.CANCEL)) {
                cancelIfPossible(call);
            }
        }
    }

    /** Gets the handle back from a thread that waits inside MPI. That takes a moment, so an interrupt is kept for later. */
    private synchronized void wakeWaiter() {
        boolean interrupted = false;
        cancellers++;
        while (claimed) {
            Objects.requireNonNull(waiter).fire();
            try {
                wait();
            } catch (InterruptedException e) {
                interrupted = true;
            }
        }
        cancellers--;
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    synchronized void cancelIfPossible(CallFrame call) {
        wakeWaiter();
        if (operation.isCancellable() && !cancelAsked && !poll(call)) {
            operation.cancel(call, resources);
            cancelAsked = true;
        }
    }

    @Override
    public synchronized CompletableFuture<Status> future() {
        if (future == null) {
            future = ProgressThread.of(this, operation.isCancellable());
        }
        return future;
    }

    @Override
    public String toString() {
        return operation.toString();
    }
}
