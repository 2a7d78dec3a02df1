package org.mpiselect.runtime.launch;

import java.time.Duration;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;
import org.mpiselect.Job;
import org.mpiselect.runtime.launch.starter.RankSignal;

/**
 * Ends a job in good order: a signal to every rank, the grace period, and only then the starter. A starter kills all
 * ranks once one has ended by a signal, so each rank's script stays until it is released.
 */
final class JobStop {
    /** An INT this soon after the first is its copy, as {@code timeout} sends one to a process and one to its group. */
    private static final Duration ECHO = Duration.ofMillis(300);

    private static final Duration STARTERS_EXIT = Duration.ofSeconds(5);

    private final StarterProcess starter;
    private final RankStates ranks;
    private final Duration grace;
    private final Queue<RankSignal> asked = new ConcurrentLinkedQueue<>();
    private @Nullable RankSignal signal;
    private OptionalLong graceSince = OptionalLong.empty();
    private OptionalLong releasedSince = OptionalLong.empty();
    private boolean warningDue;
    private boolean warned;
    private @Nullable JobFailure cutShort;

    JobStop(StarterProcess starter, RankStates ranks, Duration grace) {
        this.starter = starter;
        this.ranks = ranks;
        this.grace = grace;
    }

    /** TERM and INT begin the stop, and USR1 is only passed on. Any thread may call this, and the watcher the rest. */
    void ask(RankSignal wanted) {
        asked.add(wanted);
    }

    /** Tells whether the job ends because the driver, or all of its ranks, were told to. */
    boolean hasBegun() {
        return signal != null || releasedSince.isPresent() || cutShort != null;
    }

    /** Does what is due. Returns true once the starter has to be ended. */
    boolean advance() throws InterruptedException {
        for (RankSignal next = asked.poll(); next != null; next = asked.poll()) {
            if (next == RankSignal.USR1) {
                warningDue = true;
            } else if (signal == null) {
                signal = next;
                graceSince = OptionalLong.of(System.nanoTime());
                if (!ranks.allStarted() || !starter.signal(next, ranks)) {
                    return cutShort("before all its ranks could get that signal.");
                }
            } else if (next == RankSignal.INT && isOver(graceSince, ECHO)) {
                return cutShort("and a second signal ended the grace period.");
            }
        }
        boolean missed = ranks.takeNewCatchers() && warned;
        if ((warningDue || missed) && ranks.allStarted()) {
            warningDue = false;
            warned = true;
            starter.signal(RankSignal.USR1, ranks);
        }
        return releaseOrKill();
    }

    /** Returns why the job counts as failed, unless every rank used the grace period to end with status 0. */
    Optional<JobFailure> failure() {
        return Optional.ofNullable(cutShort)
                .or(() -> ranks.firstStopped()
                        .map(first -> signal == null
                                ? first
                                : stopped(first.status(), "and not every rank ended with status 0.")));
    }

    private boolean releaseOrKill() throws InterruptedException {
        if (releasedSince.isEmpty() && ranks.awaitRelease()) {
            releasedSince = OptionalLong.of(System.nanoTime());
            return !starter.signal(RankSignal.RELEASE, ranks);
        }
        if (releasedSince.isPresent()) {
            return isOver(releasedSince, STARTERS_EXIT);
        }
        // A signal from elsewhere, such as a batch system's warning, sets no deadline until it has cost a rank.
        if (graceSince.isEmpty() && ranks.firstStopped().isPresent()) {
            graceSince = OptionalLong.of(System.nanoTime());
        }
        if (!isOver(graceSince, grace)) {
            return false;
        }
        if (signal == null) {
            cutShort = ranks.firstStopped().orElse(null);
            return true;
        }
        return ranks.allHaveEnded()
                || cutShort("and after the grace period of " + JobFailure.describe(grace) + " these ranks were killed: "
                        + ranks.describeLiving() + ". Give them longer with --grace.");
    }

    private boolean cutShort(String how) {
        cutShort = stopped(signal == RankSignal.INT ? Job.CANCELLED : 143, how);
        return true;
    }

    private JobFailure stopped(int status, String how) {
        return JobFailure.of(status, "The job was stopped by SIG" + signal + ", " + how);
    }

    private static boolean isOver(OptionalLong since, Duration limit) {
        return since.isPresent()
                && Duration.ofNanos(System.nanoTime() - since.getAsLong()).compareTo(limit) >= 0;
    }
}
