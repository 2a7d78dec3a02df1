package org.mpiselect.runtime.mpi.object;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** The encoded inputs and results of one map, which rank 0's dealer and its own worker share. */
final class TaskBoard {
    private final Queue<Parcel> inputs;
    private final @Nullable Parcel[] results;
    private @Nullable Parcel failure;

    TaskBoard(List<Parcel> inputs) {
        this.inputs = new ArrayDeque<>(inputs);
        results = new Parcel[inputs.size()];
    }

    /** Returns the next input, or null if none is to be started any more. */
    synchronized @Nullable Parcel take() {
        return inputs.poll();
    }

    /** Inputs start in order and all that have started end, so the failure that is kept is the list's first. */
    synchronized void put(Parcel result) {
        if (!result.isFailure()) {
            results[result.index()] = result;
        } else if (failure == null || result.index() < failure.index()) {
            failure = result;
            stop();
        }
    }

    synchronized void stop() {
        inputs.clear();
    }

    /** Returns the first failure, or {@link Parcel#END}. */
    synchronized Parcel verdict() {
        return failure == null ? Parcel.END : failure;
    }

    int size() {
        return results.length;
    }

    /** Lets go of each result as it is decoded. */
    synchronized Parcel remove(int index) {
        Parcel result = Objects.requireNonNull(results[index]);
        results[index] = null;
        return result;
    }
}
