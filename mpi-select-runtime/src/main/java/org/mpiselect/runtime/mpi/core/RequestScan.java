package org.mpiselect.runtime.mpi.core;

import java.lang.ref.WeakReference;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One reading of a list of requests, which collects those that are complete.
 *
 * @param found the indices of those that it has collected
 * @param anyOpen whether any had not been collected before
 * @param roll if it found none: that of the batch in which all the open ones are, which spares a wait a second reading
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared.
record RequestScan(int[] found, boolean anyOpen, RequestBatch.@Nullable Roll roll) {
    private static final int SHORTEST_REMEMBERED = 256;
    private static final @Nullable Object[] NOT_REMEMBERED = {};

    /**
     * Requests that were seen to be collected, each at the index that it had. A long list is read again for each of its
     * requests, and comparing references is quicker than following them. Racy, since a collected request stays so.
     */
    private static WeakReference<@Nullable Object[]> remembered = new WeakReference<>(NOT_REMEMBERED);

    private static @Nullable Object[] collectedOf(int requests) {
        if (requests < SHORTEST_REMEMBERED) {
            return NOT_REMEMBERED;
        }
        @Nullable Object[] collected = remembered.get();
        if (collected == null || collected.length < requests) {
            collected = new Object[requests + requests / 4];
            remembered = new WeakReference<>(collected);
        }
        return collected;
    }

    /** Returns the first index from one on that is not known to hold a collected request. */
    @SuppressWarnings("ReferenceEquality")
    private static int skipCollected(List<?> requests, @Nullable Object[] collected, int from) {
        int end = Math.min(collected.length, requests.size());
        int index = from;
        while (index < end && collected[index] != null && collected[index] == requests.get(index)) {
            index++;
        }
        return index;
    }

    /** Takes a list that nobody changes. A failed request is thrown on its own, so that the index of no other one is lost with it. */
    @SuppressWarnings("ReferenceEquality")
    static RequestScan collect(List<?> requests, int most) {
        if (most > 1) {
            // A refusal after some were collected would lose their indices.
            requests.forEach(ActiveRequest::of);
        }
        int[] found = {};
        int count = 0;
        boolean anyOpen = false;
        RequestBatch.Roll roll = null;
        @Nullable Object[] collected = collectedOf(requests.size());
        int size = requests.size();
        for (int index = 0; (index = skipCollected(requests, collected, index)) < size; index++) {
            ActiveRequest request = ActiveRequest.of(requests.get(index));
            if (request.isCollected()) {
                if (index < collected.length) {
                    collected[index] = request;
                }
                continue;
            }
            if (!anyOpen) {
                RequestBatch holder = request.batch;
                roll = holder == null ? null : holder.roll();
                anyOpen = true;
            }
            if (roll != null && request.batch != roll.batch()) {
                roll = null;
            }
            if (request.isComplete() && (count == 0 || !request.hasFailed()) && request.collect()) {
                request.outcome();
                found = count < found.length ? found : Arrays.copyOf(found, 2 * count + 1);
                found[count++] = index;
                if (count == most) {
                    break;
                }
            }
        }
        return new RequestScan(count == found.length ? found : Arrays.copyOf(found, count), anyOpen, roll);
    }
}
