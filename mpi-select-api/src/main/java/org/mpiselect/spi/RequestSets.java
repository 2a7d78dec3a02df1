package org.mpiselect.spi;

import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mpiselect.PersistentRequest;
import org.mpiselect.Request;
import org.mpiselect.Status;

/** The static methods of {@link Request}. A null deadline means none. */
public interface RequestSets {
    /** Waits for all, in an array that nobody changes. */
    List<Status> awaitAll(Request[] requests, @Nullable Duration timeout);

    /** Waits for at least one, and returns at most {@code most}. */
    int[] awaitSome(List<? extends Request> requests, int most, @Nullable Duration timeout);

    /** Returns at most {@code most} that are complete. */
    int[] testSome(List<? extends Request> requests, int most);

    /** Starts all, or none if one of them cannot be started. */
    List<Request> startAll(List<? extends PersistentRequest> requests);
}
