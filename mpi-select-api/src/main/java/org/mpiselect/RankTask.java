package org.mpiselect;

import org.jspecify.annotations.Nullable;

/**
 * What every rank of a job does for a driver. See {@link Launcher#call}.
 *
 * <p>Each rank makes its own instance, so the class needs a constructor without parameters. Both types must be named in
 * its declaration, and be ones that {@link Codec#forType(Class)} can carry. Use {@link Void} for one that is not needed.
 *
 * @param <P> what the driver gives to every rank
 * @param <R> what each rank gives back
 */
public interface RankTask<P extends @Nullable Object, R extends @Nullable Object> {
    /** Runs once MPI has started, at {@link ThreadLevel#MULTIPLE}. If it throws, the whole job fails. */
    R call(Mpi mpi, P parameter) throws Exception;
}
