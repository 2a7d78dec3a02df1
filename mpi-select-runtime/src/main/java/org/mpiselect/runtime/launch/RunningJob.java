package org.mpiselect.runtime.launch;

import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.SortedMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.mpiselect.JobFailedException;
import org.mpiselect.runtime.launch.job.JobSettings;
import org.mpiselect.runtime.launch.starter.RankSignal;
import org.mpiselect.runtime.select.choose.Choice;

/** A job as its user sees it: one attempt after another, until one succeeds or none is left. */
class RunningJob implements SignalledJob {
    private final JobSettings settings;
    private final Choice choice;
    private final List<RuntimeException> earlierFailures = new CopyOnWriteArrayList<>();
    private final CountDownLatch ended = new CountDownLatch(1);

    /** Comes before the latch, so that the futures' threads have started when a main method can return. */
    private final CompletableFuture<@Nullable Void> ending = new CompletableFuture<>();

    private @Nullable JobAttempt attempt;
    private boolean stopping;

    RunningJob(JobSettings settings, Choice choice) {
        this.settings = settings;
        this.choice = choice;
    }

    /** Begins the next attempt. */
    final synchronized void start() {
        JobSettings next = settings.copy();
        next.attempt = earlierFailures.size();
        OptionalLong since = attempt == null ? OptionalLong.empty() : OptionalLong.of(attempt.firstAttemptStarted());
        attempt = JobAttempt.start(next, choice, since, this::attemptEnded);
        if (stopping) {
            // A listener has cancelled the job on this thread, at a line that the start itself wrote.
            attempt.cancelSoon();
        }
    }

    /** The lock waits for a start that is under way. */
    final synchronized JobAttempt attempt() {
        return Objects.requireNonNull(attempt);
    }

    private void attemptEnded() {
        boolean restarted = false;
        try {
            restarted = mayRestart() && attempt().failure().map(this::restart).orElse(false);
        } finally {
            if (!restarted) {
                ending.complete(null);
                ended.countDown();
            }
        }
    }

    private synchronized boolean mayRestart() {
        return earlierFailures.size() < settings.restarts
                && !stopping
                && attempt().isWorthRepeating();
    }

    private boolean restart(JobFailedException last) {
        attempt()
                .say("mpi-select: " + last.getMessage() + " Restart " + (earlierFailures.size() + 1) + " of "
                        + settings.restarts + " follows.");
        synchronized (this) {
            if (!mayRestart()) {
                return false;
            }
            earlierFailures.add(last);
            try {
                start();
                return true;
            } catch (RuntimeException cannotStart) {
                earlierFailures.set(earlierFailures.size() - 1, cannotStart);
                return false;
            }
        }
    }

    /** Rules out further attempts, and returns the last one. */
    private synchronized JobAttempt lastAttempt() {
        stopping = true;
        return attempt();
    }

    @Override
    public void await() {
        awaitExit();
        JobFailedException thrown = attempt().failure().orElse(null);
        if (thrown != null) {
            earlierFailures.forEach(thrown::addSuppressed);
            throw thrown;
        }
    }

    @Override
    public int awaitExit() {
        if (isAlive() && attempt().isListenerCalling()) {
            throw new IllegalStateException("A job waits for its listeners, so they cannot wait for it.");
        }
        return awaitExit(Duration.ofNanos(Long.MAX_VALUE)).orElseThrow();
    }

    @Override
    public OptionalInt awaitExit(Duration limit) {
        try {
            if (isAlive() && !ended.await(TimeUnit.NANOSECONDS.convert(limit), TimeUnit.NANOSECONDS)) {
                return OptionalInt.empty();
            }
        } catch (InterruptedException e) {
            cancel();
            Thread.currentThread().interrupt();
        }
        return OptionalInt.of(attempt().exitStatus());
    }

    @Override
    public CompletableFuture<?> future() {
        return futureOf(() -> {
            await();
            return this;
        });
    }

    /** Each caller gets its own future and thread, so that none can complete or hold up another's. */
    @SuppressWarnings("FutureReturnValueIgnored") // Neither stage can fail.
    final <T> CompletableFuture<T> futureOf(Supplier<T> outcome) {
        CompletableFuture<T> future = new CompletableFuture<>();
        Runnable complete = () -> {
            try {
                future.complete(outcome.get());
            } catch (RuntimeException | Error e) {
                future.completeExceptionally(e);
            }
        };
        if (isAlive()) {
            ending.thenRunAsync(complete, RunningJob::runBeforeJvmEnds);
        } else {
            complete.run();
        }
        future.whenComplete((value, thrown) -> {
            if (future.isCancelled()) {
                lastAttempt().cancelSoon();
            }
        });
        return future;
    }

    private static void runBeforeJvmEnds(Runnable stages) {
        Thread thread = new Thread(stages, "mpi-select future");
        thread.setDaemon(false);
        thread.start();
    }

    @Override
    public boolean isAlive() {
        return ended.getCount() > 0;
    }

    @Override
    public OptionalInt failedRank() {
        return attempt().failedRank();
    }

    @Override
    public SortedMap<Integer, String> stacks() {
        return attempt().stacks();
    }

    @Override
    public void showWhereabouts(String moment) {
        attempt().showWhereabouts(moment);
    }

    /** USR1 warns of a time limit, so no restart follows it either. */
    @Override
    public void signal(RankSignal signal) {
        lastAttempt().signal(signal);
    }

    @Override
    public void cancel() {
        JobAttempt last = lastAttempt();
        last.cancelSoon();
        boolean interrupted = false;
        while (isAlive() && !last.isListenerCalling()) {
            try {
                ended.await();
            } catch (InterruptedException e) {
                interrupted = true;
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
