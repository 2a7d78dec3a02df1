package org.mpiselect.runtime.launch;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.mpiselect.TaskJob;
import org.mpiselect.runtime.launch.job.JobSettings;
import org.mpiselect.runtime.launch.link.TaskClass;
import org.mpiselect.runtime.select.choose.Choice;

/** A job that ends with results. */
final class RunningTask<R extends @Nullable Object> extends RunningJob implements TaskJob<R> {
    private final TaskClass task;
    private final List<R> byRank = new ArrayList<>();

    RunningTask(JobSettings settings, Choice choice, TaskClass task) {
        super(settings, choice);
        this.task = task;
    }

    @Override
    public List<R> results() {
        await();
        return decoded();
    }

    @SuppressWarnings({"unchecked", "NullAway"}) // The codec is of the type that the task declares for R.
    private synchronized List<R> decoded() {
        attempt().handOverResults((bytes, rank) -> byRank.add((R) task.decodeResult(bytes, rank)));
        return Collections.unmodifiableList(byRank);
    }

    @Override
    public CompletableFuture<List<R>> future() {
        return futureOf(this::results);
    }
}
