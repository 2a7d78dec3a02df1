package org.mpiselect.tests.gpu;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.mpiselect.Blocks;
import org.mpiselect.Communicator;
import org.mpiselect.Datatype;
import org.mpiselect.Feature;
import org.mpiselect.Gpu;
import org.mpiselect.Mpi;
import org.mpiselect.MpiBuffer;
import org.mpiselect.Op;
import org.mpiselect.PersistentRequest;
import org.mpiselect.Request;
import org.mpiselect.SendMode;
import org.mpiselect.Status;

/** Moves device buffers in every family of calls, and checks each value and the sentinels around them. */
final class TransferChecks {
    private static final int SENTINEL = -7;

    private final Mpi mpi;
    private final Communicator world;
    private final Gpu gpu;
    private final int count;
    private final int rank;
    private final int size;
    private final int next;
    private final int previous;
    private final List<MpiBuffer<Integer>> made = new ArrayList<>();

    private TransferChecks(Mpi mpi, Communicator world, Gpu gpu, int count) {
        this.mpi = mpi;
        this.world = world;
        this.gpu = gpu;
        this.count = count;
        rank = world.rank();
        size = world.size();
        next = (rank + 1) % size;
        previous = (rank + size - 1) % size;
    }

    /** Runs the calls that a CUDA-aware library takes as they are, on both sides of the eager limit. */
    static void plain(Mpi mpi, Communicator world, Gpu gpu) {
        run(mpi, world, gpu, List.of(TransferChecks::messages, TransferChecks::collectives));
    }

    /** Runs those that some or all libraries need staged. */
    static void demanding(Mpi mpi, Communicator world, Gpu gpu) {
        run(
                mpi,
                world,
                gpu,
                List.of(
                        TransferChecks::nonblockingCollectives,
                        TransferChecks::otherReductions,
                        TransferChecks::halves,
                        TransferChecks::averages,
                        TransferChecks::copiedForms,
                        TransferChecks::window));
    }

    private static void run(Mpi mpi, Communicator world, Gpu gpu, List<Consumer<TransferChecks>> families) {
        for (int count : new int[] {6, 100_000}) {
            for (Consumer<TransferChecks> family : families) {
                TransferChecks checks = new TransferChecks(mpi, world, gpu, count);
                family.accept(checks);
                for (MpiBuffer<Integer> whole : checks.made) {
                    Expect.that(
                            whole.getInt(0) == SENTINEL && whole.getInt(whole.count() - 1) == SENTINEL,
                            "the sentinels are intact");
                    whole.close();
                }
            }
        }
    }

    private MpiBuffer<Integer> buffer(int length, IntUnaryOperator values) {
        MpiBuffer<Integer> whole = gpu.allocate(Datatype.INT, length + 2L);
        whole.copyFrom(IntStream.rangeClosed(-1, length)
                .map(i -> i < 0 || i == length ? SENTINEL : values.applyAsInt(i))
                .toArray());
        made.add(whole);
        return whole.slice(1, length);
    }

    private MpiBuffer<Integer> own() {
        return buffer(count, from(rank));
    }

    private MpiBuffer<Integer> blank(int blocks) {
        return buffer(blocks * count, i -> -1);
    }

    private static IntUnaryOperator from(int sender) {
        return i -> 1_000_000 * sender + i;
    }

    private static IntUnaryOperator sumOf(int ranks) {
        return i -> 500_000 * ranks * (ranks - 1) + ranks * i;
    }

    private void expect(String what, int blocks, Consumer<MpiBuffer<Integer>> call, IntUnaryOperator values) {
        MpiBuffer<Integer> target = blank(blocks);
        call.accept(target);
        Expect.values(what, target, values);
    }

    private void expectInPlace(String what, Consumer<MpiBuffer<Integer>> call, IntUnaryOperator values) {
        MpiBuffer<Integer> buffer = own();
        call.accept(buffer);
        Expect.values(what, buffer, values);
    }

    private void passOn(MpiBuffer<?> data, Runnable receive) {
        Request sent = world.iSend(data, next, 0);
        receive.run();
        sent.await();
    }

    private void messages() {
        IntUnaryOperator passed = from(previous);
        expect("receive", 1, to -> passOn(own(), () -> world.receive(to, previous, 0)), passed);
        expect("sendReceive", 1, to -> world.sendReceive(own(), next, 0, to, previous, 0), passed);
        expect(
                "a short iReceive",
                2,
                to -> passOn(own(), () -> world.iReceive(to, previous, 0).await()),
                i -> i < count ? passed.applyAsInt(i) : -1);
        expect(
                "send, received through a future",
                1,
                to -> {
                    CompletableFuture<Status> received =
                            world.iReceive(to, previous, 0).future();
                    world.send(own(), next, 0);
                    received.join();
                },
                passed);
        expect(
                "host to every other element on the device",
                2,
                to -> passOn(
                        MpiBuffer.of(own().toIntArray()),
                        () -> world.receive(to.as(Datatype.INT.vector(count, 1, 2)), previous, 0)),
                i -> i % 2 == 0 ? passed.applyAsInt(i / 2) : -1);
        MpiBuffer<Integer> data = blank(1);
        MpiBuffer<Integer> onHost = MpiBuffer.of(new int[count]);
        try (PersistentRequest send = world.persistent().send(data, next, 0)) {
            for (int round = 0; round < 2; round++) {
                data.copyFrom(buffer(count, from(rank + round)));
                Request.awaitAll(world.iReceive(onHost, previous, 0), send.start());
                Expect.values("a persistent send to the host", onHost, from(previous + round));
            }
        }
    }

    private int gathered(int index) {
        return from(index / count).applyAsInt(index % count);
    }

    private int transposed(int index) {
        return from(index / count).applyAsInt(rank * count + index % count);
    }

    private MpiBuffer<Integer> forEachRank() {
        return buffer(size * count, from(rank));
    }

    private void collectives() {
        expectInPlace("broadcast", data -> world.broadcast(data, size - 1), from(size - 1));
        expectInPlace("allReduce in place", data -> world.allReduce(data, Op.SUM), sumOf(size));
        expectInPlace("reduce in place", data -> world.reduce(data, Op.SUM, 0), rank == 0 ? sumOf(size) : from(rank));
        expect("allReduce", 1, to -> world.allReduce(own(), to, Op.MAX), from(size - 1));
        expect("reduce", 1, to -> world.reduce(own(), to, Op.SUM, 0), rank == 0 ? sumOf(size) : i -> -1);
        expect("allGather", size, to -> world.allGather(own(), to), this::gathered);
        expect("allGatherV", size, to -> world.allGatherV(own(), Blocks.even(to, size)), this::gathered);
        expect("gather", size, to -> world.gather(own(), to, 0), i -> rank == 0 ? gathered(i) : -1);
        expect(
                "gatherV",
                size,
                to -> world.gatherV(own(), Blocks.even(to, size), 0),
                i -> rank == 0 ? gathered(i) : -1);
        expect("scatter", 1, to -> world.scatter(forEachRank(), to, 0), this::transposed);
        expect("scatterV", 1, to -> world.scatterV(Blocks.even(forEachRank(), size), to, 0), this::transposed);
        expect("allToAll", size, to -> world.allToAll(forEachRank(), to), this::transposed);
        expect(
                "allToAllV",
                size,
                to -> world.allToAllV(Blocks.even(forEachRank(), size), Blocks.even(to, size)),
                this::transposed);
        MpiBuffer<Integer> swapped = forEachRank();
        world.allToAll(swapped);
        Expect.values("allToAll in place", swapped, this::transposed);
        expect(
                "allReduce from the host",
                1,
                to -> world.allReduce(MpiBuffer.of(own().toIntArray()), to, Op.SUM),
                sumOf(size));
    }

    private void nonblockingCollectives() {
        expectInPlace("iAllReduce", data -> world.iAllReduce(data, Op.SUM).await(), sumOf(size));
        expectInPlace("iBroadcast", data -> world.iBroadcast(data, 0).await(), from(0));
        expect("iAllToAll", size, to -> world.iAllToAll(forEachRank(), to).await(), this::transposed);
        if (mpi.supports(Feature.PERSISTENT_COLLECTIVES)) {
            MpiBuffer<Integer> data = blank(1);
            try (PersistentRequest sum = world.persistent().allReduce(data, Op.SUM)) {
                data.copyFrom(own());
                sum.start().await();
            }
            Expect.values("a persistent allReduce", data, sumOf(size));
        }
    }

    private void otherReductions() {
        expectInPlace("scan", data -> world.scan(data, Op.SUM), sumOf(rank + 1));
        expectInPlace("a Java reduction", data -> world.allReduce(data, Integer::sum), sumOf(size));
        expect(
                "reduceScatter",
                1,
                to -> world.reduceScatter(forEachRank(), to, Op.SUM),
                i -> sumOf(size).applyAsInt(rank * count + i));
    }

    private void halves() {
        for (Datatype<Float> type : List.of(Datatype.FLOAT16, Datatype.BFLOAT16)) {
            MpiBuffer<Float> onHost = MpiBuffer.of(new short[count]).as(type);
            IntStream.range(0, count).forEach(i -> onHost.set(i, i % 8 - 0.5f * rank));
            try (MpiBuffer<Float> data = gpu.allocate(type, count)) {
                data.copyFrom(onHost);
                world.allReduce(data, Op.SUM);
                onHost.copyFrom(data);
            }
            Expect.that(
                    IntStream.range(0, count).allMatch(i -> onHost.get(i) == size * (i % 8 - 0.25f * (size - 1))),
                    type + " is summed");
        }
    }

    private void averages() {
        float[] means = new float[count];
        IntStream.range(0, count).forEach(i -> means[i] = i + rank);
        try (MpiBuffer<Float> data = gpu.allocate(Datatype.FLOAT, count)) {
            data.copyFrom(means);
            world.allReduceAverage(data);
            data.copyTo(means);
        }
        Expect.that(IntStream.range(0, count).allMatch(i -> means[i] == i + 0.5f * (size - 1)), "floats are averaged");
    }

    private void copiedForms() {
        expectInPlace("sendReceive in place", data -> world.sendReceive(data, next, 0, previous, 0), from(previous));
        expect("allToAllW", size, to -> world.allToAllW(blocks(forEachRank()), blocks(to)), this::transposed);
        mpi.attachSendBuffer(4L * count + 512);
        world.send(own(), next, 0, SendMode.BUFFERED);
        expect("a buffered send", 1, to -> world.receive(to, previous, 0), from(previous));
        mpi.detachSendBuffer();
    }

    private List<MpiBuffer<Integer>> blocks(MpiBuffer<Integer> whole) {
        return IntStream.range(0, size)
                .mapToObj(i -> whole.slice((long) i * count, count))
                .toList();
    }

    private void window() {
        world.withWindow(Datatype.INT, count, window -> {
            window.fence();
            window.at(next, 0).put(own());
            window.fence();
            MpiBuffer<Integer> back = blank(1);
            window.at(next, 0).get(back);
            window.fence();
            Expect.values("put and get", back, from(rank));
        });
    }
}
