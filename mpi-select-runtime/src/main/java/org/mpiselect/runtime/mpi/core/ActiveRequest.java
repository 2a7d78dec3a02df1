package org.mpiselect.runtime.mpi.core;

import java.time.Duration;
import java.util.HashSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicIntegerFieldUpdater;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import org.mpiselect.Request;
import org.mpiselect.Status;
import org.mpiselect.runtime.platform.Diagnostics;

/**
 * A started operation. MPI frees a request as it completes, so no two threads may use its handle at once. Each use is a
 * short poll under this object's lock, and under that of its batch too while it is in one.
 */
public abstract class ActiveRequest extends Pending implements Request {
    private static final int UNCLAIMED = 0;
    private static final int AWAITED = 1;
    private static final int COLLECTED = 2;

    // These write without a fence where none is needed. Unlike a VarHandle, they cost a short job no time to link.
    private static final AtomicIntegerFieldUpdater<ActiveRequest> COMPLETE =
            AtomicIntegerFieldUpdater.newUpdater(ActiveRequest.class, "complete");
    private static final AtomicIntegerFieldUpdater<ActiveRequest> CLAIM =
            AtomicIntegerFieldUpdater.newUpdater(ActiveRequest.class, "claim");

    private boolean cancelAsked;
    private @Nullable Status status;
    private @Nullable Throwable failure;

    /** Becomes 1 once the outcome is set, after which that needs no lock. */
    private volatile int complete;

    private volatile int claim;
    private @Nullable RequestFuture future;

    /** The threads to wake at its end. It is null unless the {@link ProgressThread} attends to this. */
    private @Nullable Set<Thread> sleepers;

    ActiveRequests.@Nullable Page page;
    int placeInPage;

    ActiveRequest() {}

    public abstract CallAudit audit();

    /** Asks MPI, and tells whether it is done. Then the status is in the call's cell. */
    abstract boolean nativeTest(CallFrame call);

    /** Tells whether one native request is left, which {@code MPI_Waitsome} can end. */
    abstract boolean suitsBatch();

    /** Returns the native request that is running. */
    abstract long handle();

    /** Takes what MPI has returned for that. */
    abstract void nativeEnded(long handle, int code);

    abstract void nativeCancel(CallFrame call);

    /** Tells whether the status in the call's cell is that of a cancelled operation. */
    boolean wasCancelled(CallFrame call) {
        return RequestedOperation.isCancelledStatus(call);
    }

    /** Checks MPI's code and delivers the data. */
    abstract Status deliver(CallFrame call);

    /** Lets go of what it held while it ran. */
    abstract void release();

    abstract @Nullable GuardedHandle owner();

    /** Returns the rank that it needs, or {@link CallTiming#ALL}. */
    abstract int waitsFor();

    boolean needsItsOwnThread() {
        return false;
    }

    boolean isPersistent() {
        return false;
    }

    /** Settles its outcome early, though it runs on until MPI is done. */
    final void failWith(Throwable cause) {
        if (failure == null) {
            failure = cause;
        }
    }

    static ActiveRequest of(@Nullable Object request) {
        if (request instanceof ActiveRequest active) {
            return active;
        }
        throw new IllegalArgumentException(
                "One of the requests is " + request + ". Pass only those that MPI returned.");
    }

    public final boolean isComplete() {
        return complete != 0;
    }

    /** Lets MPI advance it, and tells whether it is complete. */
    @Override
    public synchronized boolean poll(CallFrame call) {
        RequestBatch holder = batch;
        if (holder == null) {
            return advance(call);
        }
        // Whoever has the lock is asking MPI about this one too.
        if (!holder.lock.tryLock()) {
            return false;
        }
        try {
            return advance(call);
        } finally {
            holder.lock.unlock();
        }
    }

    /** Like {@link #poll}, for a caller that holds its locks. */
    private boolean advance(CallFrame call) {
        if (!isComplete() && audit().isAgreed() && nativeTest(call)) {
            end(call);
        }
        return isComplete();
    }

    /** Under {@code --check} none joins a batch, since the checker must see each poll. */
    @Override
    synchronized boolean join(RequestBatch wanted) {
        if (isComplete() || !suitsBatch() || Diagnostics.CHECK) {
            return false;
        }
        RequestBatch holder = batch;
        if (holder != null) {
            if (holder.keepsMembers || !holder.lock.tryLock()) {
                return false;
            }
            try {
                leaveBatch();
            } finally {
                holder.lock.unlock();
            }
        }
        wanted.add(this, handle());
        return true;
    }

    private void leaveBatch() {
        RequestBatch holder = batch;
        if (holder != null) {
            holder.remove(this);
        }
    }

    @Override
    synchronized void endedInBatch(CallFrame call, long handle, int code) {
        nativeEnded(handle, code);
        end(call);
    }

    /** Keeps even an error for whoever awaits this request, since the thread that polls may be serving another. */
    final void end(CallFrame call) {
        try {
            if (failure == null && cancelAsked && wasCancelled(call)) {
                audit().withdrawn();
                status = MessageStatus.CANCELLED;
            } else if (failure == null) {
                audit().matched(call);
                status = deliver(call);
            }
        } catch (RuntimeException | Error e) {
            failure = e;
        }
        if (Diagnostics.TIMED) {
            time(call);
        }
        retire();
    }

    /** Ends one that has succeeded and released everything before anybody else could learn of it. */
    final void endAtStart(Status result) {
        status = result;
        COMPLETE.lazySet(this, 1);
    }

    private void time(CallFrame call) {
        CallObservers.Timer timer = CallObservers.timer;
        if (timer != null && status instanceof MessageStatus message && message.source() >= 0) {
            timer.arrived(message.bytes(), isPersistent());
        }
        if (call.operation() == OperationKind.AWAIT) {
            chargeWait(call);
        }
    }

    /** Tells the profiler that a call has waited for this one. */
    void chargeWait(CallFrame call) {
        Status result = status;
        call.timing.waited(owner(), result != null && result.source() >= 0 ? result.source() : waitsFor());
    }

    /** Ends one that MPI never will, once MPI is finalized. */
    void abandon() {
        exclusively(() -> {
            if (!isComplete()) {
                failure = new IllegalStateException("MPI finished before the " + this + " did. Await it first.");
                retire();
            }
        });
    }

    /** Runs a step that needs the handle, even if another thread waits for that inside MPI. */
    @SuppressWarnings("ReferenceEquality")
    private void exclusively(Runnable step) {
        while (true) {
            RequestBatch holder = batch;
            if (holder != null && !holder.intrudeFor(this)) {
                continue;
            }
            try {
                synchronized (this) {
                    if (batch == holder) {
                        step.run();
                        return;
                    }
                }
            } finally {
                if (holder != null) {
                    holder.lock.unlock();
                }
            }
        }
    }

    private void retire() {
        try {
            leaveBatch();
            release();
        } finally {
            ActiveRequests.remove(this);
            COMPLETE.lazySet(this, 1);
            if (sleepers != null) {
                wakeAll(null);
            }
        }
    }

    /** Has the {@link ProgressThread} poll it and wake this thread at its end. Tells whether it will. */
    synchronized boolean wakeAtEnd() {
        if (isComplete() || needsItsOwnThread()) {
            return false;
        }
        attended().add(Thread.currentThread());
        return true;
    }

    /** Takes {@link #wakeAtEnd} back, since a request may outlast many threads that wait for it. */
    synchronized void wakeNoMore() {
        if (sleepers != null) {
            sleepers.remove(Thread.currentThread());
        }
    }

    private Set<Thread> attended() {
        if (sleepers == null) {
            ProgressThread.attend(this);
            sleepers = new HashSet<>(2);
        }
        return sleepers;
    }

    @Override
    synchronized void unattended(Throwable cause) {
        wakeAll(cause);
    }

    private void wakeAll(@Nullable Throwable cause) {
        if (sleepers != null) {
            sleepers.forEach(LockSupport::unpark);
            sleepers = null;
            if (future != null) {
                future.settleSoon(cause);
            }
        }
    }

    /** Returns the status of a complete request, or throws its failure. */
    Status outcome() {
        audit().collected();
        if (failure instanceof Error error) {
            throw error;
        }
        if (failure instanceof RuntimeException exception) {
            throw exception;
        }
        return Objects.requireNonNull(status);
    }

    /** Returns the status of a complete request, unless it has failed. */
    final @Nullable Status statusIfAny() {
        return failure == null ? status : null;
    }

    synchronized boolean hasFailed() {
        return failure != null;
    }

    boolean isCollected() {
        return claim == COLLECTED;
    }

    /** Returns true to the one caller that collects it. */
    boolean collect() {
        audit().collected();
        return CLAIM.getAndSet(this, COLLECTED) != COLLECTED;
    }

    /** Like {@link #collect}, for a caller that need not be the only one. */
    void markCollected() {
        audit().collected();
        CLAIM.lazySet(this, COLLECTED);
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
            RequestWait.forAll(new Request[] {this}, timeout);
        } catch (RuntimeException | Error unfinished) {
            CLAIM.compareAndSet(this, AWAITED, UNCLAIMED);
            throw unfinished;
        }
        markCollected();
        return outcome();
    }

    private void beginWait() {
        if (!CLAIM.compareAndSet(this, UNCLAIMED, AWAITED)) {
            throw new IllegalStateException("The " + this
                    + (isCollected()
                            ? " has been awaited already. Keep its status, or get it again from test()."
                            : " is being awaited by another thread. Let one thread wait, or share its future()."));
        }
    }

    @Override
    public Optional<Status> test() {
        if (!isComplete()) {
            try (CallFrame call = CallFrame.enter(OperationKind.TEST)) {
                poll(call);
            }
        }
        return isComplete() ? Optional.of(outcome()) : Optional.empty();
    }

    @Override
    public void cancel() {
        if (!isCancellable()) {
            throw new UnsupportedOperationException("The " + this + " cannot be cancelled; only a receive can."
                    + " Complete it on every rank, or abort the job.");
        }
        audit().collected();
        if (!isComplete()) {
            try (CallFrame call = CallFrame.enter(OperationKind.CANCEL)) {
                cancelIfPossible(call);
            }
        }
    }

    void cancelIfPossible(CallFrame call) {
        exclusively(() -> {
            if (isCancellable() && !cancelAsked && !advance(call)) {
                nativeCancel(call);
                cancelAsked = true;
            }
        });
    }

    @Override
    public synchronized CompletableFuture<Status> future() {
        if (future == null) {
            future = RequestFuture.of(this);
            if (isComplete()) {
                future.settleSoon(null);
            } else {
                attended();
            }
        }
        return future;
    }
}
