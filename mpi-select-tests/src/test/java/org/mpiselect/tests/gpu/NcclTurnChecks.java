package org.mpiselect.tests.gpu;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.mpiselect.Communicator;
import org.mpiselect.Datatype;
import org.mpiselect.Gpu;
import org.mpiselect.MpiBuffer;
import org.mpiselect.MpiException;
import org.mpiselect.MpiTimeoutException;
import org.mpiselect.Nccl;
import org.mpiselect.Op;
import org.mpiselect.Request;

/** NCCL takes turns with MPI, and ends without waiting. It takes two ranks or more. */
record NcclTurnChecks(Communicator world, Gpu gpu, Nccl nccl, MpiBuffer<Integer> data) {
    private static final int COUNT = 250_000;

    static void run(Communicator world, Gpu gpu, Nccl nccl) {
        try (MpiBuffer<Integer> data = gpu.allocate(Datatype.INT, 2)) {
            NcclTurnChecks checks = new NcclTurnChecks(world, gpu, nccl, data);
            checks.completesPendingRequests();
            CompletableFuture.runAsync(checks::completesPendingRequests, task -> new Thread(task).start())
                    .join();
            checks.fitsBetweenAnotherThreadsCollectives();
        }
    }

    private void completesPendingRequests() {
        int size = world.size();
        data.copyFrom(new int[] {1, 2});
        Request sum = world.iAllReduce(data, Op.SUM);
        nccl.allReduce(data, Op.SUM);
        Expect.values("NCCL's sum of MPI's sum", data, i -> (i + 1) * size * size);
        sum.await();

        // Rank 0 sends on what it has yet to receive.
        if (world.rank() == 0) {
            Request received = world.iReceive(data, 1, 0);
            nccl.send(data, 1);
            received.await();
        } else if (world.rank() == 1) {
            world.send(new int[] {7, 8}, 0, 0);
            nccl.receive(data, 0);
            Expect.values("what MPI sent and NCCL returned", data, i -> 7 + i);
        }
    }

    private void fitsBetweenAnotherThreadsCollectives() {
        AtomicInteger rounds = new AtomicInteger();
        int wanted = 5;
        try (Communicator side = world.duplicate();
                MpiBuffer<Integer> progress = gpu.allocate(Datatype.INT, 1)) {
            CompletableFuture<Void> background = CompletableFuture.runAsync(() -> {
                do {
                    progress.setInt(0, rounds.get());
                    side.allReduce(progress, Op.MIN);
                } while (progress.getInt(0) < wanted);
            });
            for (; rounds.get() < wanted; rounds.incrementAndGet()) {
                data.copyFrom(new int[] {rounds.get(), world.rank()});
                if (world.rank() == 0) {
                    nccl.receive(data, 1);
                } else if (world.rank() == 1) {
                    nccl.send(data, 0);
                }
                nccl.allReduce(data, Op.MIN);
                Expect.values("the least beside another thread", data, i -> i == 0 ? rounds.get() : 1);
            }
            background.join();
        }
    }

    /** Rank 0 closes right after its send, and the others only once it has. */
    static void closesAlone(Communicator world, Gpu gpu) {
        Nccl nccl = world.nccl();
        try (MpiBuffer<Integer> data = gpu.allocate(Datatype.INT, COUNT)) {
            if (world.rank() == 0) {
                data.copyFrom(IntStream.range(0, COUNT).toArray());
                nccl.send(data, 1);
                nccl.close();
            } else if (world.rank() == 1) {
                nccl.receive(data, 0);
                Expect.values("the last message", data, i -> i);
            }
            world.barrier();
            nccl.onStream(0).close();
            Expect.failure(IllegalStateException.class, () -> nccl.allReduce(data, Op.SUM), "is closed");
        }
    }

    static void namesAnAbsentPartner(Communicator world, Gpu gpu) {
        try (Nccl nccl = world.nccl(Duration.ofMillis(50));
                MpiBuffer<Integer> data = gpu.allocate(Datatype.INT, 1)) {
            if (world.rank() == 0) {
                Expect.failure(MpiTimeoutException.class, () -> nccl.receive(data, 1), "did not begin", "1 absent");
            }
            world.barrier();
            if (world.rank() != 0) {
                Expect.failure(MpiException.class, () -> nccl.allReduce(data, Op.SUM), "failed on rank 0", "1 absent");
            }
            Expect.failure(IllegalStateException.class, () -> nccl.allReduce(data, Op.SUM), "has failed");
        }
    }
}
