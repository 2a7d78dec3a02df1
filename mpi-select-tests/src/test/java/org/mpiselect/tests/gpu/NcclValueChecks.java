package org.mpiselect.tests.gpu;

import static org.mpiselect.PointToPoint.PROC_NULL;
import static org.mpiselect.binding.Native.C;
import static org.mpiselect.binding.Native.MEMORY;

import java.util.List;
import java.util.function.BinaryOperator;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.mpiselect.Communicator;
import org.mpiselect.Datatype;
import org.mpiselect.Gpu;
import org.mpiselect.MpiBuffer;
import org.mpiselect.Nccl;
import org.mpiselect.Op;
import org.mpiselect.binding.Scratch;

/** Each operation of NCCL gives the values that plain Java does, and writes nothing beside them. */
record NcclValueChecks(Communicator world, Gpu gpu, Nccl nccl) {
    private static final int COUNT = 1001;
    private static final int FENCE = -77;

    static void run(Communicator world, Gpu gpu, Nccl nccl) {
        NcclValueChecks checks = new NcclValueChecks(world, gpu, nccl);
        checks.everyType();
        checks.collectives();
        checks.transfers();
        checks.emptyBuffers();
        checks.callersStream();
    }

    private void everyType() {
        reductions(Datatype.BYTE, value -> (byte) value, false);
        reductions(Datatype.UNSIGNED_BYTE, value -> (byte) value, true);
        reductions(Datatype.INT, value -> value, false);
        reductions(Datatype.UNSIGNED_INT, value -> value, true);
        reductions(Datatype.LONG, value -> (long) value, false);
        reductions(Datatype.UNSIGNED_LONG, value -> (long) value, true);
        reductions(Datatype.FLOAT, value -> (float) value, false);
        reductions(Datatype.DOUBLE, value -> (double) value, false);
        if (!gpu.name().equals("stand-in")) {
            reductions(Datatype.FLOAT16, value -> (float) value, false);
            reductions(Datatype.BFLOAT16, value -> (float) value, false);
        }
    }

    /** Negative operands tell the signed types from the unsigned ones. */
    private <T> void reductions(Datatype<T> type, IntFunction<T> box, boolean unsigned) {
        BinaryOperator<Integer> least = BinaryOperator.minBy(unsigned ? Integer::compareUnsigned : Integer::compare);
        reduction(type, box, Op.SUM, Integer::sum);
        reduction(type, box, Op.PROD, (a, b) -> a * b);
        reduction(type, box, Op.MIN, least);
        reduction(type, box, Op.MAX, (a, b) -> a + b - least.apply(a, b));
    }

    private <T> void reduction(Datatype<T> type, IntFunction<T> box, Op op, BinaryOperator<Integer> inJava) {
        int[] operands = {2, -3, 4, 1, -1};
        try (MpiBuffer<T> data = gpu.allocate(type, operands.length)) {
            data.copyFrom(IntStream.range(0, operands.length)
                    .mapToObj(i -> box.apply(operands[(i + world.rank()) % operands.length]))
                    .toList());
            nccl.allReduce(data, op);
            List<T> expected = IntStream.range(0, operands.length)
                    .mapToObj(i -> box.apply(IntStream.range(0, world.size())
                            .mapToObj(rank -> operands[(i + rank) % operands.length])
                            .reduce(inJava)
                            .orElseThrow()))
                    .toList();
            Expect.that(
                    data.toList().equals(expected), op + " of " + type + " is " + expected + ", not " + data.toList());
        }
    }

    private void collectives() {
        int rank = world.rank();
        int size = world.size();
        int rankSum = size * (size - 1) / 2;
        int last = size - 1;
        check(
                "allReduce",
                COUNT,
                COUNT,
                (in, out) -> nccl.allReduce(in, out, Op.SUM),
                i -> i * size + value(rankSum, 0));
        check("allGather", COUNT, COUNT * size, nccl::allGather, i -> value(i / COUNT, i % COUNT));
        check(
                "allGather in place",
                COUNT,
                COUNT * size,
                (in, out) -> {
                    out.slice((long) rank * COUNT, COUNT).copyFrom(in);
                    nccl.allGather(out);
                },
                i -> value(i / COUNT, i % COUNT));
        check(
                "reduceScatter",
                COUNT * size,
                COUNT,
                (in, out) -> nccl.reduceScatter(in, out, Op.MAX),
                i -> value(last, rank * COUNT + i));
        check(
                "broadcast of a type that NCCL lacks",
                COUNT,
                COUNT,
                (in, out) -> nccl.broadcast((rank == last ? in.asReadOnly() : out).as(Datatype.SHORT), last),
                i -> rank == last ? FENCE : value(last, i));
    }

    private void transfers() {
        int rank = world.rank();
        int last = world.size() - 1;
        int next = rank == last ? 0 : rank + 1;
        int previous = rank == 0 ? last : rank - 1;
        int above = rank == last ? PROC_NULL : next;
        int below = rank == 0 ? PROC_NULL : previous;
        IntUnaryOperator fromBelow = i -> rank == 0 ? FENCE : value(previous, i);
        check(
                "a pipeline",
                COUNT,
                COUNT,
                (in, out) -> {
                    nccl.receive(out, below);
                    nccl.send(in, above);
                },
                fromBelow);
        check("a shift", COUNT, COUNT, (in, out) -> nccl.exchange(in, above, out, below), fromBelow);
        check("a ring", COUNT, COUNT, (in, out) -> nccl.exchange(in, next, out, previous), i -> value(previous, i));
        check(
                "an exchange with itself",
                COUNT,
                COUNT,
                (in, out) -> nccl.exchange(in, rank, out, rank),
                i -> value(rank, i));
    }

    private void emptyBuffers() {
        MpiBuffer<Integer> none = MpiBuffer.ofDevice(0, Datatype.INT, 0);
        int next = (world.rank() + 1) % world.size();
        int previous = (world.rank() + world.size() - 1) % world.size();
        check(
                "empty buffers",
                0,
                0,
                (in, out) -> {
                    nccl.allReduce(none, out, Op.SUM);
                    nccl.allGather(none);
                    nccl.broadcast(out, 0);
                    nccl.exchange(none, next, out, previous);
                },
                i -> FENCE);
    }

    /** On a real GPU the fills are still queued when NCCL is called, so another stream would see old values. */
    private void callersStream() {
        try (Scratch scratch = new Scratch();
                MpiBuffer<Integer> data = gpu.allocate(Datatype.INT, 2 * COUNT);
                MpiBuffer<Byte> ballast = gpu.allocate(Datatype.BYTE, gpu.name().equals("stand-in") ? 1 : 1 << 30)) {
            long cell = scratch.cell();
            int notOrderedWithTheDefault = 1;
            Expect.that(C.cuStreamCreate(cell, notOrderedWithTheDefault) == 0, "a stream is made");
            long stream = MEMORY.getLong(cell);
            int fill = 0;
            for (Queue queue : List.of(
                    new Queue(stream, nccl.onStream(stream)), new Queue(0, nccl.onStream(0)), new Queue(0, nccl))) {
                for (int i = 0; i < 200; i++) {
                    C.cuMemsetD8Async(ballast.devicePointer(), i, ballast.count(), queue.stream());
                }
                C.cuMemsetD8Async(data.devicePointer(), ++fill, COUNT * Integer.BYTES, queue.stream());
                queue.nccl().allReduce(data.slice(0, COUNT), data.slice(COUNT, COUNT), Op.SUM);
                int sum = 0x01010101 * fill * world.size();
                Expect.values("a sum after work on a stream", data.slice(COUNT, COUNT), i -> sum);
            }
            C.cuStreamDestroy_v2(stream);
        }
    }

    private record Queue(long stream, Nccl nccl) {}

    private interface Operation {
        void run(MpiBuffer<Integer> in, MpiBuffer<Integer> out);
    }

    private static int value(int rank, int index) {
        return 100_000 * rank + index;
    }

    private void check(String what, int sent, int received, Operation operation, IntUnaryOperator expected) {
        try (MpiBuffer<Integer> in = gpu.allocate(Datatype.INT, sent);
                MpiBuffer<Integer> out = gpu.allocate(Datatype.INT, received + 2)) {
            in.copyFrom(
                    IntStream.range(0, sent).map(i -> value(world.rank(), i)).toArray());
            out.copyFrom(IntStream.range(0, received + 2).map(i -> FENCE).toArray());
            operation.run(in, out.slice(1, received));
            Expect.values(what, out, i -> i == 0 || i > received ? FENCE : expected.applyAsInt(i - 1));
            Expect.values(what, in, i -> value(world.rank(), i));
        }
    }
}
