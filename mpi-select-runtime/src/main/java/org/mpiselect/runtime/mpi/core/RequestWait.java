package org.mpiselect.runtime.mpi.core;

import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import org.mpiselect.MpiTimeoutException;
import org.mpiselect.Request;
import org.mpiselect.runtime.platform.Diagnostics;

/**
 * One wait for all of some requests, or for any that is not collected. It polls briefly. Then a platform thread waits
 * inside MPI, and a virtual one sleeps.
 */
final class RequestWait {
    /** A short message arrives within so many polls, sooner than a longer wait could be set up. */
    private static final int FIRST_POLLS = 512;

    /** More are asked about in one call of MPI. */
    private static final int MOST_POLLED_ALONE = 16;

    private final CallFrame call;
    private final Awaited awaited;
    private final @Nullable Duration timeout;
    private final long start;
    private final boolean mayBlock;
    private final RequestBatch.@Nullable Roll roll;

    private RequestWait(
            CallFrame call, Awaited awaited, @Nullable Duration timeout, long start, RequestBatch.@Nullable Roll roll) {
        this.start = start;
        this.roll = roll;
        this.call = call;
        this.awaited = awaited;
        this.timeout = timeout;
        mayBlock = timeout == null && !call.isVirtual() && !Diagnostics.CHECK;
    }

    static void forAll(Request[] requests, @Nullable Duration timeout) {
        boolean complete = true;
        for (Request request : requests) {
            complete &= ActiveRequest.of(request).isComplete();
        }
        if (complete) {
            return;
        }
        long start = timeout == null ? 0 : System.nanoTime();
        CallFrame call = CallFrame.enter(OperationKind.AWAIT);
        boolean holdsNothing = true;
        try {
            int polls = FIRST_POLLS;
            for (Request each : requests) {
                ActiveRequest request = ActiveRequest.of(each);
                if (!request.isComplete() && request instanceof SmallMessage small) {
                    polls = small.pollUpTo(call, polls);
                }
                if (!request.isComplete()) {
                    holdsNothing = false;
                    new RequestWait(call, new Awaited(List.of(requests), true, timeout != null), timeout, start, null)
                            .untilComplete(polls);
                    return;
                }
            }
        } finally {
            if (holdsNothing) {
                CallGate.leave(call);
            } else {
                call.close();
            }
        }
    }

    /**
     * Takes a list that nobody changes. The wait may end without one to collect, so it is told when its timeout began.
     *
     * @param roll vouches that all of the list's open requests are in one batch
     */
    static void forAny(
            List<? extends Request> requests,
            @Nullable Duration timeout,
            long start,
            RequestBatch.@Nullable Roll roll) {
        try (CallFrame call = CallFrame.enter(OperationKind.AWAIT)) {
            new RequestWait(call, new Awaited(requests, false, timeout != null), timeout, start, roll)
                    .untilComplete(FIRST_POLLS);
        }
    }

    /** Asks MPI about each once. */
    static void test(CallFrame call, List<? extends Request> requests) {
        if (requests.size() <= MOST_POLLED_ALONE) {
            pollEach(call, requests, false);
        } else {
            askTogether(call, requests, false, null);
        }
    }

    /** Tells whether the wait is over. */
    private static boolean pollEach(CallFrame call, List<? extends Request> requests, boolean all) {
        int pending = 0;
        int uncollected = 0;
        for (int i = 0; i < requests.size(); i++) {
            ActiveRequest request = ActiveRequest.of(requests.get(i));
            if (!request.isComplete() && !request.poll(call)) {
                pending++;
            } else if (!request.isCollected()) {
                uncollected++;
            }
        }
        return pending == 0 || (!all && uncollected > 0);
    }

    private void untilComplete(int firstPolls) {
        // The checker learns from this that the rank has moved on.
        call.audit();
        List<? extends Request> requests = awaited.listed();
        if (!Diagnostics.CHECK && requests.size() <= MOST_POLLED_ALONE) {
            for (int polls = 0; polls < firstPolls; polls += requests.size()) {
                if (pollEach(call, requests, awaited.all())) {
                    return;
                }
            }
        }
        call.awaits(awaited);
        try {
            for (long polls = 0; !(awaited.all() ? stepTowardsAll() : stepTowardsAny()); polls++) {
                if (nanosLeft() <= 0) {
                    throw new MpiTimeoutException("Rank " + ThisRank.rank() + " waited "
                            + Objects.requireNonNull(timeout).toMillis()
                            + " ms in vain for: " + RequestWaits.describe(awaited.pending())
                            + ". Check that the other ranks make the matching calls, or wait again.");
                }
                Backoff.pause(polls, call.isVirtual());
            }
        } finally {
            call.awaits(null);
        }
    }

    private long nanosLeft() {
        return timeout == null ? Long.MAX_VALUE : TimeUnit.NANOSECONDS.convert(timeout) - (System.nanoTime() - start);
    }

    private boolean stepTowardsAll() {
        if (mayBlock || ProgressThread.serves(call)) {
            for (Request each : awaited.listed()) {
                ActiveRequest request = ActiveRequest.of(each);
                if (!request.isComplete() && !request.poll(call) && !waitFor(request)) {
                    break;
                }
            }
        }
        return pollEach(call, awaited.listed(), true);
    }

    /** Tells whether it is complete. */
    private boolean waitFor(ActiveRequest request) {
        if (mayBlock) {
            askTogether(call, List.of(request), true, null);
            if (Diagnostics.TIMED && request.isComplete()) {
                request.chargeWait(call);
            }
        } else {
            sleepUntilAnyEnds(List.of(request));
        }
        return request.isComplete();
    }

    private boolean stepTowardsAny() {
        if (!ProgressThread.serves(call)) {
            return askTogether(call, awaited.listed(), mayBlock, roll);
        }
        if (pollEach(call, awaited.listed(), false)) {
            return true;
        }
        sleepUntilAnyEnds(awaited.requests());
        return pollEach(call, awaited.listed(), false);
    }

    private void sleepUntilAnyEnds(List<ActiveRequest> open) {
        if (!open.isEmpty() && open.stream().allMatch(ActiveRequest::wakeAtEnd)) {
            sleep();
        }
        for (ActiveRequest request : open) {
            request.wakeNoMore();
            if (Diagnostics.TIMED && request.isComplete()) {
                request.chargeWait(call);
            }
        }
    }

    /** An interrupt is kept for later, as in any wait of MPI. */
    private void sleep() {
        boolean interrupted = Thread.interrupted();
        LockSupport.parkNanos(this, nanosLeft());
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
        GpuContext.equipThisThread();
    }

    /** Tells whether something has ended that may be one of them. */
    @SuppressWarnings("ReferenceEquality")
    private static boolean askTogether(
            CallFrame call, List<? extends Request> requests, boolean mayBlock, RequestBatch.@Nullable Roll roll) {
        RequestBatch batch = call.batchFor(requests.size());
        batch.lock.lock();
        try {
            // What earlier waits have left behind costs time in each call of MPI.
            if (batch.size() > 2 * requests.size()) {
                batch.clear();
            }
            boolean ended = false;
            boolean known = roll != null && roll.holdsFor(batch);
            int inBatch = known ? batch.size() : 0;
            int alone = 0;
            for (int i = 0; !known && i < requests.size(); i++) {
                ActiveRequest request = ActiveRequest.of(requests.get(i));
                if (request.batch == batch) {
                    inBatch++;
                } else if (request.isComplete()) {
                    ended |= !request.isCollected();
                } else if (request.join(batch)) {
                    inBatch++;
                } else {
                    ended |= request.poll(call);
                    alone++;
                }
            }
            int before = batch.size();
            if (mayBlock && !ended && alone == 0 && inBatch > 0) {
                batch.await(call);
            } else if (inBatch > 0) {
                batch.test(call);
            }
            return ended || inBatch + alone == 0 || batch.size() < before;
        } finally {
            batch.lock.unlock();
        }
    }
}
