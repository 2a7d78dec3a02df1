package org.mpiselect.runtime.mpi.core;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mpiselect.Request;

/**
 * One reading of a list of requests, which collects those that are complete.
 *
 * @param found the indices of those that it has collected
 * @param anyOpen whether any had not been collected before
 * @param roll if it found none: that of the batch in which all the open ones are, which spares a wait a second reading
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared.
record RequestScan(int[] found, boolean anyOpen, RequestBatch.@Nullable Roll roll) {
    /** A failed request is thrown on its own, so that the index of no other one is lost with it. */
    @SuppressWarnings("ReferenceEquality")
    static RequestScan collect(List<? extends Request> requests, int most) {
        if (most > 1) {
            // A refusal after some were collected would lose their indices.
            requests.forEach(ActiveRequest::of);
        }
        int[] found = {};
        int count = 0;
        int index = 0;
        boolean anyOpen = false;
        RequestBatch.Roll roll = null;
        for (Request each : requests) {
            ActiveRequest request = ActiveRequest.of(each);
            if (!request.isCollected()) {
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
            index++;
        }
        return new RequestScan(count == found.length ? found : Arrays.copyOf(found, count), anyOpen, roll);
    }
}
