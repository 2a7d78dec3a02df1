package org.mpiselect.tests.diagnosis;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.LongStream;
import org.mpiselect.Blocks;
import org.mpiselect.Communicator;
import org.mpiselect.Datatype;
import org.mpiselect.Mpi;
import org.mpiselect.MpiBuffer;
import org.mpiselect.MpiRuntime;
import org.mpiselect.Op;
import org.mpiselect.Request;

/**
 * A small program that a seed decides, the same on every rank. It is right, unless it is told to plant a mismatch: then
 * one rank differs from the others in one argument of one step.
 */
final class RandomProgram {
    enum Mismatch {
        NONE,
        KIND,
        ROOT,
        OPERATION,
        TYPE,
        COUNT,
        MESSAGE_TYPE,
        TAG
    }

    private enum Step {
        BROADCAST,
        REDUCE,
        ALL_REDUCE,
        GATHER_V,
        ALL_TO_ALL,
        RING,
        FAN_IN,
        SPLIT
    }

    private static final int STEPS = 12;
    private static final List<Datatype<?>> TYPES =
            List.of(Datatype.INT, Datatype.FLOAT, Datatype.LONG, Datatype.DOUBLE);
    private static final List<Op> OPS = List.of(Op.SUM, Op.MAX, Op.MIN);

    private final Mpi mpi;
    private final Random random;
    private final List<Request> pending = new ArrayList<>();
    private final List<Communicator> opened = new ArrayList<>();
    private Communicator comm;

    private RandomProgram(Mpi mpi, long seed) {
        this.mpi = mpi;
        random = new Random(seed);
        comm = mpi.world();
    }

    /** Takes a mismatch, the first seed and the number of programs. */
    public static void main(String[] arguments) {
        MpiRuntime.select().run(mpi -> {
            long first = Long.parseLong(arguments[1]);
            for (long seed = first; seed < first + Integer.parseInt(arguments[2]); seed++) {
                new RandomProgram(mpi, seed).run(Mismatch.valueOf(arguments[0]));
            }
        });
    }

    private void run(Mismatch mismatch) {
        int wrongStep = random.nextInt(STEPS);
        int wrongRank = random.nextInt(comm.size());
        for (int i = 0; i < STEPS; i++) {
            boolean planted = i == wrongStep && mismatch != Mismatch.NONE;
            List<Step> steps = planted ? stepsWith(mismatch) : List.of(Step.values());
            take(
                    steps.get(random.nextInt(steps.size())),
                    planted && mpi.world().rank() == wrongRank ? mismatch : Mismatch.NONE);
        }
        Collections.shuffle(pending, new Random(comm.rank()));
        pending.forEach(Request::await);
        opened.forEach(Communicator::close);
    }

    private static List<Step> stepsWith(Mismatch mismatch) {
        return switch (mismatch) {
            case ROOT -> List.of(Step.BROADCAST, Step.REDUCE);
            case OPERATION -> List.of(Step.REDUCE, Step.ALL_REDUCE);
            case MESSAGE_TYPE, TAG -> List.of(Step.RING);
            default -> List.of(Step.BROADCAST, Step.REDUCE, Step.ALL_REDUCE, Step.GATHER_V, Step.ALL_TO_ALL);
        };
    }

    private void take(Step step, Mismatch wrong) {
        int size = comm.size();
        int typeIndex = random.nextInt(TYPES.size());
        Datatype<?> right = TYPES.get(typeIndex);
        Datatype<?> asWide = TYPES.get(typeIndex ^ 1);
        Datatype<?> type = wrong == Mismatch.TYPE ? asWide : right;
        int count = 1 + random.nextInt(random.nextBoolean() ? 4 : 20_000) + (wrong == Mismatch.COUNT ? 1 : 0);
        int root = (random.nextInt(size) + (wrong == Mismatch.ROOT ? 1 : 0)) % size;
        Op op = OPS.get((random.nextInt(OPS.size()) + (wrong == Mismatch.OPERATION ? 1 : 0)) % OPS.size());
        int tag = random.nextInt(2);
        boolean blocking = random.nextBoolean();
        if (wrong == Mismatch.KIND) {
            comm.barrier();
            return;
        }
        switch (step) {
            case BROADCAST ->
                call(
                        blocking,
                        mpi.allocate(type, count),
                        data -> comm.broadcast(data, root),
                        data -> comm.iBroadcast(data, root));
            case REDUCE ->
                call(
                        blocking,
                        mpi.allocate(type, count),
                        data -> comm.reduce(data, op, root),
                        data -> comm.iReduce(data, op, root));
            case ALL_REDUCE ->
                call(
                        blocking,
                        mpi.allocate(type, count),
                        data -> comm.allReduce(data, op),
                        data -> comm.iAllReduce(data, op));
            case ALL_TO_ALL -> call(blocking, mpi.allocate(type, (long) count * size), comm::allToAll, comm::iAllToAll);
            case GATHER_V -> {
                long[] counts = LongStream.range(count, count + size).toArray();
                Blocks<?> blocks =
                        Blocks.of(mpi.allocate(type, LongStream.of(counts).sum()), counts);
                call(blocking, blocks, data -> comm.gatherV(data, root), data -> comm.iGatherV(data, root));
            }
            case RING -> {
                MpiBuffer<?> room =
                        mpi.allocate(TYPES.get(wrong == Mismatch.MESSAGE_TYPE ? typeIndex ^ 1 : typeIndex), count + 3L);
                pending.add(comm.iReceive(room, (comm.rank() + size - 1) % size, wrong == Mismatch.TAG ? 99 : tag));
                MpiBuffer<?> data = mpi.allocate(right, count);
                int next = (comm.rank() + 1) % size;
                call(blocking, data, out -> comm.send(out, next, tag), out -> comm.iSend(out, next, tag));
            }
            case FAN_IN -> fanIn(right, count, root);
            case SPLIT -> {
                comm = comm.split(0, -comm.rank());
                opened.add(comm);
            }
        }
    }

    /** The barrier keeps a later step's messages from these wildcards. */
    private void fanIn(Datatype<?> type, int count, int root) {
        if (comm.rank() != root) {
            comm.send(mpi.allocate(type, count), root, 2);
        }
        for (int i = 1; comm.rank() == root && i < comm.size(); i++) {
            if (i % 2 == 0) {
                comm.receive(mpi.allocate(type, count), Communicator.ANY_SOURCE, 2);
            } else {
                comm.matchedProbe(Communicator.ANY_SOURCE, 2).receive(mpi.allocate(type, count));
            }
        }
        comm.barrier();
    }

    private <T> void call(boolean blocking, T data, Consumer<T> now, Function<T, Request> later) {
        if (blocking) {
            now.accept(data);
        } else {
            pending.add(later.apply(data));
        }
    }
}
