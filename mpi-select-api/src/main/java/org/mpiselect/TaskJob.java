package org.mpiselect;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** A job whose ranks run a {@link RankTask}. */
public interface TaskJob<R extends @Nullable Object> extends Job {
    /**
     * Waits for the end, and returns what each rank has returned, in order of rank.
     *
     * @throws JobFailedException unless the exit status is 0
     */
    List<R> results();

    /** Works like {@link Job#future()}, and completes with the {@link #results()}. */
    @Override
    CompletableFuture<List<R>> future();
}
