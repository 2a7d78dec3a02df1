package org.mpiselect.tests.gpu;

import java.time.Duration;
import org.mpiselect.Communicator;
import org.mpiselect.Datatype;
import org.mpiselect.Gpu;
import org.mpiselect.MpiBuffer;
import org.mpiselect.MpiException;
import org.mpiselect.MpiRuntime;
import org.mpiselect.Nccl;
import org.mpiselect.Op;
import org.mpiselect.binding.Native;
import org.mpiselect.binding.Scratch;

/** The ranks that check NCCL, in {@code scripts/gpu-checks} and on the stand-in. The argument says what to check. */
public final class NcclChecks {
    private static final int SIGKILL = 9;

    private NcclChecks() {}

    public static void main(String[] args) {
        MpiRuntime runtime = MpiRuntime.select();
        Gpu gpu = Gpu.useForLocalRank(args[0].equals("one-gpu") ? 0 : runtime.localRank());
        runtime.run(mpi -> {
            Communicator world = mpi.world();
            switch (args[0]) {
                case "one-gpu" -> Expect.failure(MpiException.class, world::nccl, "cannot start", "Duplicate GPU");
                case "killed" -> dieInAnOperation(world, gpu);
                case "stuck" -> stopAKernelThatNeverEnds(world, gpu);
                default -> all(world, gpu);
            }
        });
    }

    private static void all(Communicator world, Gpu gpu) {
        try (Nccl nccl = world.nccl()) {
            NcclValueChecks.run(world, gpu, nccl);
            NcclMisuseChecks.run(world, gpu, nccl);
            NcclTurnChecks.run(world, gpu, nccl);
            if (world.rank() == 0) {
                System.out.println("Right with " + nccl);
            }
        }
        NcclTurnChecks.closesAlone(world, gpu);
        NcclTurnChecks.namesAnAbsentPartner(world, gpu);
    }

    /** Rank 1's stream waits for a flag, so rank 0's kernel spins until the timeout. It needs a real GPU. */
    private static void stopAKernelThatNeverEnds(Communicator world, Gpu gpu) {
        try (Scratch scratch = new Scratch();
                MpiBuffer<Integer> flag = gpu.allocate(Datatype.INT, 1);
                MpiBuffer<Integer> data = gpu.allocate(Datatype.INT, 1)) {
            long cell = scratch.cell();
            Native.C.cuStreamCreate(cell, 1);
            long stream = Native.MEMORY.getLong(cell);
            try (Nccl nccl = world.nccl(Duration.ofSeconds(3)).onStream(stream)) {
                nccl.allReduce(data, Op.SUM);
                if (world.rank() == 1) {
                    Native.BACKEND.callOnce("cuStreamWaitValue32_v2", stream, flag.devicePointer(), 1, 0);
                }
                try {
                    nccl.allReduce(data, Op.SUM);
                    Expect.that(false, "the sum does not end");
                } catch (MpiException e) {
                    Expect.that(e.getMessage().contains("stream is still busy"), "it is not: " + e);
                }
            }
            world.barrier();
            flag.setInt(0, 1);
            gpu.synchronize();
            try (Nccl again = world.nccl()) {
                data.setInt(0, 1);
                again.allReduce(data, Op.SUM);
                Expect.values("a sum after the failure", data, i -> world.size());
            }
        }
    }

    /** Rank 1 dies at some point of a loop that the other ranks would never leave. */
    private static void dieInAnOperation(Communicator world, Gpu gpu) {
        try (Nccl nccl = world.nccl();
                MpiBuffer<Integer> data = gpu.allocate(Datatype.INT, 1000)) {
            nccl.allReduce(data, Op.SUM);
            if (world.rank() == 1) {
                new Thread(() -> Native.BACKEND.callOnce("raise", SIGKILL)).start();
            }
            while (true) {
                nccl.allReduce(data, Op.SUM);
            }
        }
    }
}
