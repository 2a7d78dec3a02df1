package org.mpiselect.runtime.mpi.core;

import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.mpiselect.Request;
import org.mpiselect.Status;

/** A wait that sleeps between polls, at any thread level. To the checker and the profiler it is one call. */
public final class RestingWait {
    /** The shortest sleep of Linux takes about this long. */
    private static final long AWAKE_NANOS = 50_000;

    private static final long LONGEST_SLEEP_NANOS = 1_000_000;

    /** Some libraries look at each transport only in one poll of several. */
    private static final int BURST = 8;

    private RestingWait() {}

    /** Ends late by up to an eighth of its length, and never by much more than a millisecond. */
    public static Status await(Request request) {
        ActiveRequest active = ActiveRequest.of(request);
        boolean interrupted = false;
        try (CallFrame call = CallFrame.enter(OperationKind.AWAIT)) {
            // The checker learns from this that the rank has moved on.
            call.audit();
            call.awaits(new Awaited(List.of(active), true, false));
            try {
                long start = System.nanoTime();
                for (long polls = 1; !active.poll(call); polls++) {
                    long waited = polls % BURST == 0 ? System.nanoTime() - start : 0;
                    if (waited > AWAKE_NANOS) {
                        // An interrupted thread would not sleep.
                        interrupted |= Thread.interrupted();
                        LockSupport.parkNanos(Math.min(waited / 8, LONGEST_SLEEP_NANOS));
                        GpuContext.equipThisThread();
                    }
                }
            } finally {
                call.awaits(null);
                if (interrupted) {
                    Thread.currentThread().interrupt();
                }
            }
        }
        return request.await();
    }
}
