package org.mpiselect.runtime.launch;

import java.time.Duration;
import java.util.Optional;
import org.mpiselect.Job;
import org.mpiselect.runtime.launch.job.JobRequest;

/** The clocks of a job. One thread asks, again and again. */
final class Deadlines {
    private static final Duration START_TIMEOUT = Duration.ofMinutes(2);
    private static final String NETWORK_CURE =
            " Check that the hosts reach each other, and name the interface that joins them with --network-interface.";

    private final JobRequest job;
    private final RankStates rankStates;
    private final Duration startTimeout;
    private final boolean mayQueue;
    private final long started = System.nanoTime();
    private final long firstAttemptStarted;
    private long connectingSince = started;

    Deadlines(JobCommand command, RankStates rankStates, long firstAttemptStarted) {
        this.firstAttemptStarted = firstAttemptStarted;
        this.job = command.request();
        this.rankStates = rankStates;
        Duration given = job.settings().startTimeout;
        startTimeout = given == null ? START_TIMEOUT : given;
        mayQueue = command.starter().startsThroughBatchSystem() && given == null && !job.hasVariable("SLURM_JOB_ID");
    }

    Optional<JobFailure> passed() {
        if (job.settings().debugRank != null) {
            return Optional.empty();
        }
        Duration timeout = job.settings().timeout;
        if (timeout != null && isOver(firstAttemptStarted, timeout)) {
            return timedOut("The job timed out after " + JobFailure.describe(timeout) + ".");
        }
        String cure = (job.isLocal() ? "" : NETWORK_CURE) + " If it is merely slow, raise --start-timeout.";
        if (!mayQueue && !rankStates.allStarted() && isOver(started, startTimeout)) {
            return timedOut(
                    "After " + JobFailure.describe(startTimeout) + ", " + rankStates.describeUnstarted() + "." + cure);
        }
        if (!rankStates.isConnecting()) {
            connectingSince = System.nanoTime();
        } else if (isOver(connectingSince, startTimeout)) {
            return timedOut("After " + JobFailure.describe(startTimeout) + ", MPI has not connected the ranks on "
                    + rankStates.describeConnecting() + "." + cure);
        }
        return Optional.empty();
    }

    private static boolean isOver(long since, Duration limit) {
        return Duration.ofNanos(System.nanoTime() - since).compareTo(limit) > 0;
    }

    private static Optional<JobFailure> timedOut(String message) {
        return Optional.of(JobFailure.of(Job.TIMED_OUT, message));
    }
}
