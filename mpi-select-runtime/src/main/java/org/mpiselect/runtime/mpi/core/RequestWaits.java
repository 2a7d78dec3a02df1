package org.mpiselect.runtime.mpi.core;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.mpiselect.PersistentRequest;
import org.mpiselect.Request;
import org.mpiselect.Status;
import org.mpiselect.spi.RequestSets;

/** Waits for and tests several requests. */
public final class RequestWaits implements RequestSets {
    public static final RequestSets INSTANCE = new RequestWaits();

    private static final int NAMED_AT_MOST = 8;

    private RequestWaits() {}

    /** Lists the first few of some requests or handles. */
    public static String describe(List<?> things) {
        String named =
                things.stream().limit(NAMED_AT_MOST).map(Object::toString).collect(Collectors.joining("; "));
        return things.size() > NAMED_AT_MOST ? named + "; and " + (things.size() - NAMED_AT_MOST) + " more" : named;
    }

    @Override
    public List<Status> awaitAll(Request[] requests, @Nullable Duration timeout) {
        RequestWait.forAll(requests, timeout);
        Status[] statuses = new Status[requests.length];
        ActiveRequest firstFailed = null;
        for (int i = 0; i < requests.length; i++) {
            ActiveRequest request = ActiveRequest.of(requests[i]);
            request.markCollected();
            Status status = request.statusIfAny();
            if (status != null) {
                statuses[i] = status;
            } else if (firstFailed == null) {
                firstFailed = request;
            }
        }
        if (firstFailed != null) {
            firstFailed.outcome();
        }
        return Collections.unmodifiableList(Arrays.asList(statuses));
    }

    @Override
    public int[] awaitSome(List<? extends Request> requests, int most, @Nullable Duration timeout) {
        long start = timeout == null ? 0 : System.nanoTime();
        // Another thread may collect first, and what has ended may be a request of an earlier wait.
        while (true) {
            List<? extends Request> steady = steady(requests);
            RequestScan scan = RequestScan.collect(steady, most);
            if (scan.found().length > 0) {
                return scan.found();
            }
            if (!scan.anyOpen()) {
                throw new IllegalStateException("There is nothing left to wait for: all " + requests.size()
                        + " requests have been awaited. Wait only once for each.");
            }
            RequestWait.forAny(new ArrayList<>(steady), timeout, start, scan.roll());
        }
    }

    @Override
    public int[] testSome(List<? extends Request> requests, int most) {
        try (CallFrame call = CallFrame.enter(OperationKind.TEST)) {
            RequestWait.test(call, new ArrayList<>(requests));
        }
        return RequestScan.collect(steady(requests), most).found();
    }

    /** Copies any list that another thread might change, or that is slow to index. */
    private static List<? extends Request> steady(List<? extends Request> requests) {
        return requests instanceof ArrayList ? requests : new ArrayList<>(requests);
    }

    @Override
    public List<Request> startAll(List<? extends PersistentRequest> requests) {
        return PersistentOperation.startAll(requests);
    }
}
