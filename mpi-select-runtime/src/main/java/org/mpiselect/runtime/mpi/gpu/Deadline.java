package org.mpiselect.runtime.mpi.gpu;

import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.mpiselect.Communicator;
import org.mpiselect.PointToPoint;
import org.mpiselect.runtime.mpi.core.ActiveRequests;
import org.mpiselect.runtime.mpi.core.Backoff;
import org.mpiselect.runtime.mpi.core.CallFrame;
import org.mpiselect.runtime.mpi.core.OperationKind;

/**
 * The end of a wait.
 *
 * @param watch runs between polls, and throws if there is no point in waiting longer
 */
record Deadline(long start, long nanos, Runnable watch) {
    static Deadline after(Duration limit) {
        return after(limit, () -> {});
    }

    static Deadline after(Duration limit, Runnable watch) {
        return new Deadline(System.nanoTime(), TimeUnit.NANOSECONDS.convert(limit), watch);
    }

    static void requirePositive(Duration timeout, String of) {
        if (timeout.isNegative() || timeout.isZero()) {
            throw new IllegalArgumentException("The timeout of " + of + " is " + timeout + ". Pass a positive one.");
        }
    }

    boolean hasPassed() {
        return System.nanoTime() - start >= nanos;
    }

    /** Keeps MPI progressing until something is done, and tells whether that was in time. */
    boolean await(Communicator comm, BooleanSupplier done) {
        for (long polls = 0; !done.getAsBoolean(); polls++) {
            watch.run();
            if (hasPassed()) {
                return false;
            }
            comm.iProbe(PointToPoint.ANY_SOURCE, PointToPoint.ANY_TAG);
            try (CallFrame call = CallFrame.enter(OperationKind.EPOCH)) {
                ActiveRequests.sweep(call);
                Backoff.pause(polls, call.isVirtual());
            }
        }
        return true;
    }
}
