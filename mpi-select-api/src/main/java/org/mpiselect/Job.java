package org.mpiselect;

import java.time.Duration;
import java.util.OptionalInt;
import java.util.SortedMap;
import java.util.concurrent.CompletableFuture;

/**
 * Ranks that a {@link Launcher} started. Any thread may use it. A job has ended once its output has been delivered and
 * its processes and temporary files are gone. Interrupting a thread that waits for it cancels the job, and the thread
 * stays interrupted.
 */
public interface Job extends AutoCloseable {
    /** The exit status of a job that ran out of time, as with {@code timeout(1)}. */
    int TIMED_OUT = 124;

    /** The exit status of a cancelled job, as after Ctrl-C. */
    int CANCELLED = 130;

    /**
     * Waits for the end.
     *
     * @throws JobFailedException unless the exit status is 0
     */
    void await();

    /** Waits for the end, and returns 0 or the status of the first failure; 128 plus its number for a signal. */
    int awaitExit();

    /** Works like {@link #awaitExit()}, but returns nothing if the job still runs after this long. It then runs on. */
    OptionalInt awaitExit(Duration limit);

    /**
     * Returns a future that completes at the end, exceptionally with what {@link #await()} would throw. Cancelling the
     * future cancels the job, without waiting for it. A job does not keep the JVM alive, so wait for the one or the
     * other before {@code main} returns.
     */
    CompletableFuture<?> future();

    /** Tells whether the job has yet to end. */
    boolean isAlive();

    /** Returns the rank that failed first, if one is known to have failed. */
    OptionalInt failedRank();

    /**
     * Returns the stacks of the Java threads of each living rank, on any host, as text by rank, after a line on
     * what the rank waits for in MPI. The job runs on. Ranks
     * that are not JVMs, or do not answer, are left out.
     */
    SortedMap<Integer, String> stacks();

    /**
     * Sends SIGTERM to all ranks, kills those that outlast the {@linkplain Launcher#gracePeriod grace period}, and waits
     * until they are gone. Does nothing if the job has ended.
     */
    void cancel();

    /** The same as {@link #cancel()}. */
    @Override
    default void close() {
        cancel();
    }
}
