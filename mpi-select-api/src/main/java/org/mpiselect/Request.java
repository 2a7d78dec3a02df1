package org.mpiselect;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;

/**
 * An operation in progress. Its buffers stay alive until it completes, even if the request is dropped, and must not be
 * touched meanwhile. Waiting never holds a virtual thread's carrier, and is not ended by an interrupt.
 *
 * <p>A request is <em>collected</em> when a wait has returned it. It is collected once: {@link #await()} then throws,
 * and the forms for any or some requests pass over it, so they can be called in a loop on one list.
 */
public interface Request {
    /**
     * Waits until the operation is complete. It corresponds to {@code MPI_Wait} and is not collective.
     *
     * @throws IllegalStateException if it has been collected, or another thread is waiting for it
     */
    Status await();

    /**
     * Works like {@link #await()}, with a deadline. It corresponds to {@code MPI_Wait} and is not collective.
     *
     * @throws MpiTimeoutException if that passes; the request stays pending, and can be awaited or cancelled
     */
    Status await(Duration timeout);

    /**
     * Returns the status if it is complete, without waiting and without collecting it. It corresponds to
     * {@code MPI_Test} and is not collective.
     */
    Optional<Status> test();

    /**
     * Asks MPI to cancel a receive. Await it afterwards: {@link Status#isCancelled()} tells whether a message came
     * first. It corresponds to {@code MPI_Cancel} and is not collective.
     *
     * @throws UnsupportedOperationException for any request but that of a receive or of {@link Mpi#requestFor}. MPI
     *     cannot cancel a collective, and libraries ignore the cancelling of a send, which MPI 4 deprecates
     */
    void cancel();

    /**
     * Returns a future that a background thread completes. Cancelling the future cancels a receive. It has no C
     * counterpart and is not collective.
     *
     * @throws IllegalStateException below {@link ThreadLevel#MULTIPLE}
     */
    CompletableFuture<Status> future();

    /**
     * Waits for all the requests, collected or not, and returns their statuses. If some fail, the first failure is
     * thrown at the end. It corresponds to {@code MPI_Waitall} and is not collective.
     */
    static List<Status> awaitAll(Request... requests) {
        return Providers.get().requests().awaitAll(requests.clone(), null);
    }

    /**
     * Works like {@link #awaitAll(Request...)}, for a list. It corresponds to {@code MPI_Waitall} and is not
     * collective.
     */
    static List<Status> awaitAll(List<? extends Request> requests) {
        return Providers.get().requests().awaitAll(requests.toArray(new Request[0]), null);
    }

    /**
     * Works like {@link #awaitAll(List)}, but throws {@link MpiTimeoutException} at a deadline. It corresponds to
     * {@code MPI_Waitall} and is not collective.
     */
    static List<Status> awaitAll(List<? extends Request> requests, Duration timeout) {
        return Providers.get()
                .requests()
                .awaitAll(requests.toArray(new Request[0]), Objects.requireNonNull(timeout, "timeout"));
    }

    /**
     * Waits for one request that is not yet collected, and returns its index; {@link #test()} gives its status. It
     * corresponds to {@code MPI_Waitany} and is not collective.
     *
     * @throws IllegalStateException if all have been collected
     */
    static int awaitAny(List<? extends Request> requests) {
        return Providers.get().requests().awaitSome(requests, 1, null)[0];
    }

    /**
     * Works like {@link #awaitAny(List)}, but throws {@link MpiTimeoutException} at a deadline. It corresponds to
     * {@code MPI_Waitany} and is not collective.
     */
    static int awaitAny(List<? extends Request> requests, Duration timeout) {
        return Providers.get().requests().awaitSome(requests, 1, Objects.requireNonNull(timeout, "timeout"))[0];
    }

    /**
     * Works like {@link #awaitAny(List)}, but returns every one that is complete by then. It corresponds to
     * {@code MPI_Waitsome} and is not collective.
     */
    static int[] awaitSome(List<? extends Request> requests) {
        return Providers.get().requests().awaitSome(requests, Integer.MAX_VALUE, null);
    }

    /**
     * Works like {@link #awaitSome(List)}, but throws {@link MpiTimeoutException} at a deadline. It corresponds to
     * {@code MPI_Waitsome} and is not collective.
     */
    static int[] awaitSome(List<? extends Request> requests, Duration timeout) {
        return Providers.get()
                .requests()
                .awaitSome(requests, Integer.MAX_VALUE, Objects.requireNonNull(timeout, "timeout"));
    }

    /**
     * Returns the statuses if all are complete, without waiting and without collecting any. It corresponds to
     * {@code MPI_Testall} and is not collective.
     */
    static Optional<List<Status>> testAll(List<? extends Request> requests) {
        List<Status> statuses = new ArrayList<>();
        for (Request request : requests) {
            request.test().ifPresent(statuses::add);
        }
        return statuses.size() == requests.size() ? Optional.of(List.copyOf(statuses)) : Optional.empty();
    }

    /**
     * Collects one request that is complete and returns its index, if there is one. It does not wait. It corresponds to
     * {@code MPI_Testany} and is not collective.
     */
    static OptionalInt testAny(List<? extends Request> requests) {
        return IntStream.of(Providers.get().requests().testSome(requests, 1)).findFirst();
    }

    /**
     * Collects all requests that are complete and returns their indices. It does not wait. It corresponds to
     * {@code MPI_Testsome} and is not collective.
     */
    static int[] testSome(List<? extends Request> requests) {
        return Providers.get().requests().testSome(requests, Integer.MAX_VALUE);
    }
}
