package org.mpiselect.tests.gpu;

import static org.mpiselect.PointToPoint.ANY_SOURCE;
import static org.mpiselect.PointToPoint.PROC_NULL;

import java.time.Duration;
import org.mpiselect.Communicator;
import org.mpiselect.Datatype;
import org.mpiselect.Gpu;
import org.mpiselect.GpuEpochs;
import org.mpiselect.MpiBuffer;
import org.mpiselect.MpiException;
import org.mpiselect.Nccl;
import org.mpiselect.Op;

/** What would crash or hang NCCL is refused before NCCL sees it, and does no harm. It takes two ranks or more. */
record NcclMisuseChecks(Communicator world, Gpu gpu, Nccl nccl, MpiBuffer<Integer> data) {
    static void run(Communicator world, Gpu gpu, Nccl nccl) {
        try (MpiBuffer<Integer> data = gpu.allocate(Datatype.INT, 16)) {
            NcclMisuseChecks checks = new NcclMisuseChecks(world, gpu, nccl, data);
            checks.buffers();
            checks.otherArguments();
            checks.disagreements();
            data.setInt(0, 1);
            nccl.allReduce(data, Op.SUM);
            Expect.values("the sum after the refusals", data, i -> i == 0 ? world.size() : 0);
        }
    }

    private static void refused(Runnable call, String... phrases) {
        Expect.failure(IllegalArgumentException.class, call, phrases);
    }

    private void buffers() {
        refused(() -> nccl.allReduce(MpiBuffer.of(new int[4]), Op.SUM), "only device memory");
        refused(() -> nccl.allReduce(data.asReadOnly(), Op.SUM), "read-only");
        refused(() -> nccl.allReduce(data.slice(0, 2), data.slice(2, 3), Op.SUM), "needs 2 INT", "got 3 INT");
        refused(() -> nccl.allReduce(data.slice(0, 2), data.slice(1, 2), Op.SUM), "overlap");
        refused(() -> nccl.exchange(data, 0, data, 0), "overlap");
        refused(() -> nccl.allGather(data.slice(0, 2), data.slice(2, 2)), "needs " + 2 * world.size() + " INT");
        refused(() -> nccl.allGather(data.slice(0, world.size() + 1)), "equal blocks");
        refused(() -> nccl.reduceScatter(data.slice(0, 2), data.slice(2, 2), Op.SUM), "reduceScatter", "got 2 INT");
        refused(() -> nccl.allReduce(data.as(Datatype.SHORT), Op.SUM), "not SHORT");
        refused(() -> nccl.broadcast(data.as(Datatype.INT.vector(2, 1, 2)), 0), "gaps");
        refused(() -> nccl.allReduce(data.as(Datatype.BYTE).slice(1, 8).as(Datatype.INT), Op.SUM), "multiple of 4");
        MpiBuffer<Float> half = data.slice(0, 1).as(Datatype.FLOAT16);
        refused(() -> nccl.allReduce(half, data.slice(1, 1).as(Datatype.BFLOAT16), Op.SUM), "got 2 BFLOAT16");

        MpiBuffer<Integer> freed = gpu.allocate(Datatype.INT, 1);
        freed.close();
        Expect.failure(IllegalStateException.class, () -> nccl.allReduce(freed, Op.SUM), "it was closed");
        if (Gpu.count() > 1) {
            try (MpiBuffer<Integer> elsewhere =
                    Gpu.useForLocalRank(gpu.ordinal() + 1).allocate(Datatype.INT, 1)) {
                refused(() -> nccl.allReduce(elsewhere, Op.SUM), "joined NCCL with " + gpu);
            }
            Gpu.use(gpu.ordinal());
        }
    }

    private void otherArguments() {
        refused(() -> nccl.allReduce(data, Op.BOR), "not with BOR");
        refused(() -> nccl.broadcast(data, world.size()), "The root is " + world.size());
        refused(() -> nccl.receive(data, ANY_SOURCE), "The source is ANY_SOURCE");
        refused(() -> nccl.send(data, world.rank()), "this rank itself");
        refused(() -> world.nccl(Duration.ZERO), "positive");
        try (GpuEpochs epochs = world.gpuEpochs()) {
            epochs.run("mine", 0, () -> {
                Expect.failure(IllegalStateException.class, () -> nccl.allReduce(data, Op.SUM), "the epoch 'mine'");
                Expect.failure(IllegalStateException.class, () -> world.allReduce(data, Op.SUM), "the epoch 'mine'");
            });
        }
    }

    private void disagreements() {
        int rank = world.rank();
        boolean odd = rank == 1;
        Expect.failure(
                MpiException.class,
                () -> nccl.allReduce(data.slice(0, odd ? 3 : 4), Op.SUM),
                "rank 1 at 'NCCL allReduce of 3 INT with SUM'",
                "'NCCL allReduce of 4 INT with SUM'");
        Expect.failure(MpiException.class, () -> nccl.allReduce(data, odd ? Op.MIN : Op.MAX), "with MIN", "with MAX");
        Expect.failure(MpiException.class, () -> nccl.broadcast(data, odd ? 1 : 0), "from rank 1", "from rank 0");
        Expect.failure(
                MpiException.class,
                () -> nccl.exchange(data.slice(0, 2), odd ? 0 : PROC_NULL, data.slice(2, 2), PROC_NULL),
                "do not match",
                "rank 1 sends 2 INT from rank 1 to rank 0 and receives nothing");
        if (rank < 2) {
            Expect.failure(MpiException.class, () -> nccl.send(data, 1 - rank), "do not match", "use exchange");
            Runnable unequal = odd ? () -> nccl.receive(data.slice(0, 3), 0) : () -> nccl.send(data, 1);
            Expect.failure(MpiException.class, unequal, "of 16 INT", "of 3 INT");
        }
    }
}
