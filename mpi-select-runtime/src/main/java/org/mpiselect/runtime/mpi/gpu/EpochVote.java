package org.mpiselect.runtime.mpi.gpu;

import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.mpiselect.Blocks;
import org.mpiselect.Communicator;
import org.mpiselect.Datatype;
import org.mpiselect.MpiBuffer;
import org.mpiselect.MpiException;
import org.mpiselect.MpiTimeoutException;
import org.mpiselect.Op;
import org.mpiselect.PointToPoint;
import org.mpiselect.Request;
import org.mpiselect.runtime.mpi.core.RequestWaits;

/** One small reduction tells every rank whether an epoch can begin. Words are exchanged only to explain a failure. */
final class EpochVote implements EpochEntry.Vote {
    /** Lets ranks whose deadlines pass at about the same time finish their vote, and so fail together. */
    private static final Duration GRACE = Duration.ofSeconds(2);

    private static final int ROLL_CALL = EpochTag.ROLL_CALL.ordinal();

    private final Communicator comm;
    private final String parent;
    private final Duration timeout;
    private boolean abandoned;

    EpochVote(Communicator comm, String parent, Duration timeout) {
        this.comm = comm;
        this.parent = parent;
        this.timeout = timeout;
    }

    @Override
    public boolean allAreReady(String name, List<String> obstacles, Deadline deadline) {
        if (abandoned) {
            throw new IllegalStateException("A rank missed an earlier epoch on " + parent
                    + ", so the ranks are out of step. Set up new gpuEpochs, or abort the job.");
        }
        long key = checksum(name);
        long[] most = {key, ~key, obstacles.size(), deadline.hasPassed() ? 1 : 0};
        Request vote = comm.iAllReduce(MpiBuffer.of(most), Op.MAX);
        BooleanSupplier over = () -> vote.test().isPresent() || someoneGaveUp();
        boolean inTime = deadline.await(comm, over) || Deadline.after(GRACE).await(comm, over);
        if (!inTime || someoneGaveUp()) {
            abandoned = true;
            throw new MpiTimeoutException(late(name) + rollCall(state(name, obstacles))
                    + ". Check that every rank enters the same epochs, and completes what the others wait for.");
        }
        if (most[0] != ~most[1]) {
            throw new MpiException("The ranks of " + parent + " entered different epochs: "
                    + gathered(state(name, obstacles)) + ". Enter the same epochs in the same order on every rank.");
        }
        if (most[2] > 0 && most[3] > 0) {
            throw new MpiTimeoutException(late(name) + gathered(state(name, obstacles))
                    + ". Complete or cancel every request on a device buffer before the epoch.");
        }
        return most[2] == 0;
    }

    boolean isAbandoned() {
        return abandoned;
    }

    static long checksum(String text) {
        return UUID.nameUUIDFromBytes(text.getBytes(StandardCharsets.UTF_8)).getLeastSignificantBits();
    }

    private String late(String name) {
        return "The epoch '" + name + "' on " + parent + " did not begin within " + timeout.toMillis() + " ms: ";
    }

    static String state(String name, List<String> obstacles) {
        return "at '" + name + "'"
                + (obstacles.isEmpty() ? "" : " waiting for [" + RequestWaits.describe(obstacles) + "]");
    }

    private boolean someoneGaveUp() {
        return comm.iProbe(PointToPoint.ANY_SOURCE, ROLL_CALL).isPresent();
    }

    /** Returns what all ranks say, in few words. It is collective. */
    String gathered(String state) {
        Blocks<Byte> all = comm.allGatherNew(bytes(state));
        MpiBuffer<Byte> whole = all.buffer();
        try (whole) {
            return summary(IntStream.range(0, all.size())
                    .mapToObj(rank -> text(all.block(rank)))
                    .toList());
        }
    }

    /** No collective can be used now, so each rank that is here tells every other. */
    private String rollCall(String state) {
        String[] states = new String[comm.size()];
        Arrays.fill(states, "absent");
        for (int rank = 0; rank < states.length; rank++) {
            comm.iSend(bytes(state), rank, ROLL_CALL);
        }
        Deadline deadline = Deadline.after(GRACE);
        for (int heard = 0; heard < states.length && deadline.await(comm, this::someoneGaveUp); heard++) {
            int rank = comm.probe(PointToPoint.ANY_SOURCE, ROLL_CALL).source();
            try (MpiBuffer<Byte> answer = comm.receiveNew(Datatype.BYTE, rank, ROLL_CALL)) {
                states[rank] = text(answer) + " gave up";
            }
        }
        return summary(List.of(states));
    }

    private static String summary(List<String> states) {
        Map<String, List<Integer>> ranks = new LinkedHashMap<>();
        for (int rank = 0; rank < states.size(); rank++) {
            ranks.computeIfAbsent(states.get(rank), unused -> new ArrayList<>()).add(rank);
        }
        List<String> groups = new ArrayList<>();
        ranks.forEach((state, group) -> groups.add((group.size() == 1 ? "rank " : "ranks ")
                + RequestWaits.describe(group).replace(';', ',') + " " + state));
        // The odd ones out are the news, and the list may be cut.
        groups.sort(Comparator.comparing(group -> group.startsWith("ranks")));
        return RequestWaits.describe(groups);
    }

    private static MpiBuffer<Byte> bytes(String text) {
        return MpiBuffer.of(text.getBytes(StandardCharsets.UTF_8));
    }

    private static String text(MpiBuffer<Byte> bytes) {
        return new String(bytes.toByteArray(), StandardCharsets.UTF_8);
    }
}
