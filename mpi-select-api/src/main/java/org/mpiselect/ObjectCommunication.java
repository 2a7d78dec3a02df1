package org.mpiselect;

import java.util.List;
import org.jspecify.annotations.NonNull;
import org.jspecify.annotations.Nullable;

/** Strings and other objects as messages. */
public interface ObjectCommunication {
    /**
     * Returns this communicator's operations on objects. The view needs no closing, and shares ranks and tags. It has
     * no C counterpart and is not collective.
     */
    <T> ObjectOperations<T> objects(Codec<T> codec);

    /**
     * Returns this communicator's operations on strings, which travel as UTF-8. It has no C counterpart and is not
     * collective.
     */
    default ObjectOperations<String> strings() {
        return objects(Codec.STRING);
    }

    /**
     * Runs a task for each of rank 0's inputs, on whichever rank is free, rank 0 included. Rank 0 gets the results in
     * the order of the inputs, as a list that cannot be changed, and the others get an empty list. Only rank 0's inputs
     * are read; others may pass null. A task may return null. A rank sleeps while it has nothing to do, and the
     * program's own messages are left alone. It has no C counterpart and is collective.
     *
     * <p>Each rank runs one task at a time, on the calling thread. Below {@link ThreadLevel#MULTIPLE} that thread deals
     * out the inputs on rank 0, whose tasks then run on another one and must not call MPI.
     *
     * @throws MpiException on every rank if a task or a codec throws. No further task starts, and those that are
     *     running end first. The message has the index of the first input that failed. The cause is the original on
     *     its own rank, and a {@link RankException} on the others
     */
    <T, R extends @Nullable Object> List<R> map(
            @Nullable List<? extends T> inputs, Codec<T> inputCodec, Codec<@NonNull R> resultCodec, MapTask<T, R> task);
}
