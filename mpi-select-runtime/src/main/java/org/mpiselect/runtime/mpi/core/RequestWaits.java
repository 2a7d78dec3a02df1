package org.mpiselect.runtime.mpi.core;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.mpiselect.MpiTimeoutException;
import org.mpiselect.PersistentRequest;
import org.mpiselect.Request;
import org.mpiselect.Status;
import org.mpiselect.runtime.platform.Diagnostics;
import org.mpiselect.spi.RequestSets;

/** Waits for and tests several requests. */
public final class RequestWaits implements RequestSets {
    private static final int NAMED_AT_MOST = 8;

    /** A short message arrives within so many polls, sooner than a wait inside MPI could be set up. */
    private static final int FIRST_POLLS = 256;

    /** Waits until all of the requests are complete, or one. */
    public static void untilComplete(List<ActiveRequest> requests, int needed, @Nullable Duration timeout) {
        int complete = 0;
        for (int i = 0; i < requests.size(); i++) {
            complete += requests.get(i).isComplete() ? 1 : 0;
        }
        if (complete >= needed) {
            return;
        }
        long start = timeout == null ? 0 : System.nanoTime();
        long patience = timeout == null ? 0 : TimeUnit.NANOSECONDS.convert(timeout);
        try (CallFrame call = CallFrame.enter(OperationKind.AWAIT)) {
            // The checker learns from this that the rank has moved on.
            call.audit();
            call.awaits(new CallFrame.Awaited(requests, needed > 1, timeout != null));
            try {
                for (long polls = 0; pollEach(call, requests) < needed; polls++) {
                    if (timeout != null && System.nanoTime() - start >= patience) {
                        throw new MpiTimeoutException("Rank " + ThisRank.rank() + " waited " + timeout.toMillis()
                                + " ms in vain for: " + describe(pending(requests))
                                + ". Check that the other ranks make the matching calls, or wait again.");
                    }
                    boolean mayBlock = timeout == null && !call.isVirtual() && !Diagnostics.CHECK;
                    if (!mayBlock || polls * requests.size() < FIRST_POLLS || !block(call, requests, needed > 1)) {
                        Backoff.pause(polls, call.isVirtual());
                    }
                }
            } finally {
                call.awaits(null);
            }
        }
    }

    private static boolean block(CallFrame call, List<ActiveRequest> requests, boolean forAll) {
        if (!forAll) {
            return NativeWaits.forAny(call, requests);
        }
        for (ActiveRequest request : requests) {
            if (!request.isComplete() && !request.poll(call) && !NativeWaits.forAny(call, List.of(request))) {
                return false;
            }
        }
        return true;
    }

    private static List<ActiveRequest> pending(List<ActiveRequest> requests) {
        return requests.stream().filter(each -> !each.isComplete()).toList();
    }

    /** Lists the first few of some requests or handles. */
    public static String describe(List<?> things) {
        String named =
                things.stream().limit(NAMED_AT_MOST).map(Object::toString).collect(Collectors.joining("; "));
        return things.size() > NAMED_AT_MOST ? named + "; and " + (things.size() - NAMED_AT_MOST) + " more" : named;
    }

    private static int pollEach(CallFrame call, List<ActiveRequest> requests) {
        int complete = 0;
        for (int i = 0; i < requests.size(); i++) {
            ActiveRequest request = requests.get(i);
            complete += request.isComplete() || request.poll(call) ? 1 : 0;
        }
        return complete;
    }

    @Override
    public List<Status> awaitAll(List<? extends Request> requests, @Nullable Duration timeout) {
        List<ActiveRequest> all = ours(requests);
        untilComplete(all, all.size(), timeout);
        for (ActiveRequest request : all) {
            request.collect();
        }
        List<Status> statuses = new ArrayList<>(all.size());
        for (ActiveRequest request : all) {
            statuses.add(request.outcome());
        }
        return Collections.unmodifiableList(statuses);
    }

    @Override
    public int[] awaitSome(List<? extends Request> requests, int most, @Nullable Duration timeout) {
        List<ActiveRequest> all = ours(requests);
        int[] found = {};
        // Another thread may collect first.
        while (found.length == 0) {
            List<ActiveRequest> open = new ArrayList<>(all);
            open.removeIf(ActiveRequest::isCollected);
            if (open.isEmpty()) {
                throw new IllegalStateException("There is nothing left to wait for: all " + all.size()
                        + " requests have been awaited. Wait only once for each.");
            }
            untilComplete(open, 1, timeout);
            found = collect(all, most);
        }
        return found;
    }

    @Override
    public int[] testSome(List<? extends Request> requests, int most) {
        List<ActiveRequest> all = ours(requests);
        try (CallFrame call = CallFrame.enter(OperationKind.TEST)) {
            pollEach(call, all);
        }
        return collect(all, most);
    }

    @Override
    public List<Request> startAll(List<? extends PersistentRequest> requests) {
        return PersistentOperation.startAll(requests);
    }

    /** A failed request is thrown on its own, so that the index of no other one is lost with it. */
    private static int[] collect(List<ActiveRequest> all, int most) {
        int[] found = new int[Math.min(most, all.size())];
        int count = 0;
        for (int i = 0; i < all.size() && count < found.length; i++) {
            ActiveRequest request = all.get(i);
            if (request.isComplete() && (count == 0 || !request.hasFailed()) && request.collect()) {
                request.outcome();
                found[count++] = i;
            }
        }
        return Arrays.copyOf(found, count);
    }

    private static List<ActiveRequest> ours(List<? extends Request> requests) {
        List<ActiveRequest> all = new ArrayList<>(requests.size());
        for (Request request : requests) {
            all.add(ActiveRequest.of(request));
        }
        return all;
    }
}
