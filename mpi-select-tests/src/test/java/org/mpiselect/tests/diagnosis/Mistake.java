package org.mpiselect.tests.diagnosis;

import java.nio.IntBuffer;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.mpiselect.Blocks;
import org.mpiselect.Communicator;
import org.mpiselect.MpiBuffer;
import org.mpiselect.MpiRuntime;
import org.mpiselect.Op;
import org.mpiselect.Request;

/** Programs that are wrong in one ordinary way each. */
final class Mistake {
    private Mistake() {}

    public static void main(String[] arguments) {
        MpiRuntime.select().run(mpi -> {
            make(arguments[0], mpi.world(), mpi.world().rank());
            System.out.println("went on");
        });
    }

    private static void make(String mistake, Communicator world, int rank) throws Exception {
        int other = 1 - rank;
        switch (mistake) {
            case "root" -> world.broadcast(new int[2], rank);
            case "operation" -> world.allReduce(1, rank == 0 ? Op.SUM : Op.MAX);
            case "overload" -> either(rank, () -> world.allReduce(1, Op.SUM), () -> world.allReduce(1f, Op.SUM));
            case "count" -> world.broadcast(new int[2 + 2 * rank], 0);
            case "overrun" -> world.broadcast(new double[rank == 0 ? 200_000 : 1000], 0);
            case "nonblockingOverrun" ->
                world.iBroadcast(new double[rank == 0 ? 200_000 : 1000], 0).await();
            case "behindWildcard" -> either(rank, () -> receiveBehindAWildcard(world), () -> world.send(1, 0, 0));
            case "kind" -> either(rank, () -> world.broadcast(1, 0), () -> world.allReduce(1, Op.SUM));
            case "nonblocking" ->
                world.iAllReduce(new int[1], rank == 0 ? Op.SUM : Op.MIN).await();
            case "persistent" ->
                world.persistent()
                        .broadcast(MpiBuffer.of(new int[1]), rank)
                        .start()
                        .await();
            case "blocks" -> world.allGatherV(Blocks.of(MpiBuffer.of(new int[5]), 2 + rank, 3 - rank));
            case "oneOfSix" -> world.allReduce(new long[rank == 3 ? 2 : 1], Op.SUM);
            case "message" ->
                either(rank, () -> world.send(new int[4], 1, 7), () -> world.receive(new double[2], 0, 7));
            case "lateMessage" -> receiveLongAfterTheSend(world, rank);
            case "receiveFirst" -> world.receive(new int[1], other, 3);
            case "sendFirst" -> world.send(new double[1 << 20], other, 0);
            case "wrongTag" -> world.sendReceive(new int[1], other, rank, new int[1], other, 5);
            case "wildcard" ->
                world.iReceive(new int[1], Communicator.ANY_SOURCE, Communicator.ANY_TAG)
                        .await();
            case "future" -> world.iReceive(new int[1], other, 0).future().get();
            case "threads" -> receiveOnTwoThreads(world, other);
            case "finished" -> either(rank, world::barrier, () -> {});
            case "besideSlow" -> waitBesideASlowRank(world, rank);
            case "unreceived" -> either(rank, () -> world.send(1, 1, 9), () -> {});
            case "unfinished" -> either(rank, () -> world.iReceive(new int[1], 1, 4), () -> {});
            case "flip" -> world.allReduce(MpiBuffer.of(IntBuffer.allocate(1).put(1)), Op.SUM);
            default -> throw new IllegalArgumentException(mistake);
        }
    }

    private static void either(int rank, Runnable first, Runnable second) {
        (rank == 0 ? first : second).run();
    }

    private static void receiveLongAfterTheSend(Communicator world, int rank) {
        either(rank, () -> world.send(1f, 1, 0), () -> {});
        for (int i = 0; i < 500; i++) {
            either(rank, () -> world.send(1, 1, 1), () -> world.receiveInt(0, 1));
        }
        either(
                rank,
                () -> {},
                () -> world.iReceive(new int[1], Communicator.ANY_SOURCE, 0).await());
        world.barrier();
    }

    private static void receiveBehindAWildcard(Communicator world) {
        Request first = world.iReceive(new int[1], Communicator.ANY_SOURCE, 0);
        world.receiveInt(1, 0);
        first.await();
    }

    private static void receiveOnTwoThreads(Communicator world, int other) throws Exception {
        ExecutorService pool = Executors.newCachedThreadPool();
        pool.submit(() -> {}).get();
        Thread second = new Thread(() -> world.receiveInt(other, 1));
        second.start();
        world.receiveInt(other, 0);
    }

    private static void waitBesideASlowRank(Communicator world, int rank) throws InterruptedException {
        if (rank == 0) {
            Thread.sleep(Long.MAX_VALUE);
        }
        world.receiveInt(3 - rank, 0);
    }
}
