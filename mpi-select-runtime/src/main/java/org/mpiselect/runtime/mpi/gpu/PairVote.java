package org.mpiselect.runtime.mpi.gpu;

import java.time.Duration;
import java.util.List;
import org.mpiselect.Codec;
import org.mpiselect.Communicator;
import org.mpiselect.MpiException;
import org.mpiselect.MpiTimeoutException;
import org.mpiselect.ObjectOperations;
import org.mpiselect.Request;

/** The vote on an epoch of two ranks, which the others know nothing of. After a timeout the two are out of step. */
record PairVote(Communicator comm, int partner, String parent, Duration timeout) implements EpochEntry.Vote {
    private static final int TAG = EpochTag.PAIR_VOTE.ordinal();

    @Override
    public boolean allAreReady(String name, List<String> obstacles, Deadline deadline) {
        ObjectOperations<String> texts = comm.objects(Codec.STRING);
        String own = EpochVote.state(name, obstacles);
        Request sent = texts.iSend(own, partner, TAG);
        if (!deadline.await(comm, () -> comm.iProbe(partner, TAG).isPresent())) {
            throw late(name, both(own, "absent"), "Check that each send meets a receive, in the same order.");
        }
        String other = texts.receive(partner, TAG);
        sent.await();
        String ready = EpochVote.state(name, List.of());
        if (!other.startsWith(ready)) {
            throw new MpiException("A send and its receive on " + parent + " do not match: " + both(own, other)
                    + ". One rank must send what the other receives; use exchange to do both at once.");
        }
        boolean bothAreReady = obstacles.isEmpty() && other.equals(ready);
        if (!bothAreReady && deadline.hasPassed()) {
            throw late(name, both(own, other), "Complete or cancel every request on a device buffer before it.");
        }
        return bothAreReady;
    }

    private String both(String own, String other) {
        return "rank " + comm.rank() + " " + own + "; rank " + partner + " " + other;
    }

    private MpiTimeoutException late(String name, String states, String cure) {
        return new MpiTimeoutException("The epoch '" + name + "' on " + parent + " did not begin within "
                + timeout.toMillis() + " ms: " + states + ". " + cure);
    }
}
