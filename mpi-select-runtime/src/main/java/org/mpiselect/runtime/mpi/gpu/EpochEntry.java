package org.mpiselect.runtime.mpi.gpu;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import org.mpiselect.Communicator;
import org.mpiselect.runtime.mpi.core.GpuEpochGate;

/**
 * Enters an epoch. The ranks first meet with their gates open, since one may need another's device transfer in order to
 * get here. Then each closes its gate and waits for what has begun. That may need a call that another rank has just held
 * back, so unless all succeed, they let such calls through, one step at a time, and vote again.
 */
final class EpochEntry {
    private static final Duration FIRST_PATIENCE = Duration.ofMillis(1);
    private static final int MOST_DOUBLINGS = 6;

    /** Then the gate is given up for a moment, since on another rank a different thread's epoch may have won it. */
    private static final int ROUNDS_PER_HOLD = 8;

    /** How the ranks of an epoch agree. */
    interface Vote {
        /** Tells whether no rank has an obstacle, and throws if there is no point in voting again. */
        boolean allAreReady(String name, List<String> obstacles, Deadline deadline);
    }

    private EpochEntry() {}

    /** Returns with the gate closed. The caller opens it, also if this throws. */
    static void enter(Communicator comm, Vote votes, String name, Deadline deadline) {
        votes.allAreReady(name, List.of(), deadline);
        for (int round = 0; ; round++) {
            Duration patience = FIRST_PATIENCE.multipliedBy(1L << Math.min(round, MOST_DOUBLINGS));
            Deadline.after(patience).await(comm, () -> GpuEpochGate.close(name).isEmpty());
            List<String> obstacles = GpuEpochGate.close(name);
            Runnable pass = GpuEpochGate.passForThoseWaiting();
            if (votes.allAreReady(name, obstacles, deadline)) {
                return;
            }
            // Chance keeps ranks from chasing each other in step.
            ThreadLocalRandom random = ThreadLocalRandom.current();
            if (round % ROUNDS_PER_HOLD == ROUNDS_PER_HOLD - 1) {
                GpuEpochGate.open();
                Deadline.after(Duration.ofNanos(random.nextLong(patience.toNanos())))
                        .await(comm, () -> false);
            } else if (obstacles.isEmpty() || random.nextBoolean()) {
                pass.run();
            }
        }
    }
}
