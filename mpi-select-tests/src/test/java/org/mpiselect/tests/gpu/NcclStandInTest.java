package org.mpiselect.tests.gpu;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.mpiselect.Communicator;
import org.mpiselect.Datatype;
import org.mpiselect.Gpu;
import org.mpiselect.GpuEpochs;
import org.mpiselect.MpiBuffer;
import org.mpiselect.MpiException;
import org.mpiselect.MpiRuntime;
import org.mpiselect.MpiTimeoutException;
import org.mpiselect.Nccl;
import org.mpiselect.Op;
import org.mpiselect.binding.Allocator;
import org.mpiselect.binding.NativeEnvironment;
import org.mpiselect.tests.support.Checkout;
import org.mpiselect.tests.support.Command;
import org.mpiselect.tests.support.Outcome;
import org.mpiselect.tests.support.Slow;
import org.mpiselect.tests.support.TestLibrary;

/** {@code world.nccl()} on real MPI libraries, with a simulated GPU and NCCL: {@code native/nccl_stand_in.c}. */
@Slow
class NcclStandInTest {
    @TempDir
    static Path folder;

    private static Command job(TestLibrary library, int ranks, Object... program) {
        return Command.mpiSelect("run", "-n", ranks, "--timeout", "170s", List.of(program))
                .using(library)
                .set("LD_PRELOAD", StandIns.cuda(folder, List.of()))
                .set("MPI_SELECT_NCCL", StandIns.nccl(folder, List.of()))
                .set("NCCL_STAND_IN_FOLDER", folder)
                .within(Duration.ofMinutes(3));
    }

    private static List<String> main(Class<?> main) {
        return List.of(Command.QUICK_START, "-cp", Checkout.classPath(), main.getName());
    }

    @Test
    void everyCheckOfTheRealGpuPassesOnThreeRanks() {
        Outcome outcome = job(TestLibrary.OPEN_MPI_4, 3, main(NcclChecks.class), "all")
                .set("MPI_SELECT_BACKEND", "ffm")
                .run()
                .succeeded();

        assertThat(outcome.out()).contains("Right with NCCL 2.28.9 (", "on GPU 0 (stand-in)");
    }

    @Test
    void aFailureOnOneRankIsAnExceptionOnBoth() {
        assertThat(job(TestLibrary.MPICH_4, 2, main(Faults.class))
                        .set("MPI_SELECT_BACKEND", "jna")
                        .run()
                        .succeeded()
                        .lines())
                .filteredOn(line -> line.startsWith("sum"))
                .containsExactly("sum 2", "sum 2");
    }

    @Test
    void aFailureAfterTheOthersHaveClosedLeavesThemNoMessage() {
        assertThat(job(TestLibrary.MPICH_4, 3, main(LateFailure.class))
                        .run()
                        .succeeded()
                        .lines())
                .filteredOn(line -> line.startsWith("got"))
                .containsExactly("got the program's");
    }

    @Test
    void bothRanksHearWhatOneLacks() {
        Path older = StandIns.nccl(folder, List.of("-DVERSION=21905"));

        assertThat(job(TestLibrary.OPEN_MPI_4, 2, main(Lacking.class), older)
                        .run()
                        .succeeded()
                        .lines())
                .containsExactly("refused", "refused");
    }

    @Test
    void aDeadRankEndsTheJob() {
        assertThat(job(TestLibrary.OPEN_MPI_4, 2, main(NcclChecks.class), "killed")
                        .run()
                        .failed()
                        .err())
                .contains("SIGKILL");
    }

    @Test
    void theExampleRunsOnJava17() {
        Path example = Checkout.ROOT.resolve("examples/NcclEpochs.java");

        assertThat(job(TestLibrary.OPEN_MPI_4, 2, "--", Checkout.needJava17(), "-cp", Checkout.classPath(), example, 5)
                        .run()
                        .succeeded()
                        .out())
                .contains("5 epochs were right on 2 ranks");
    }

    static final class Lacking {
        public static void main(String[] args) {
            MpiRuntime.select().run(mpi -> {
                Communicator world = mpi.world();
                if (world.rank() == 0) {
                    Gpu.use(0);
                }
                Expect.failure(MpiException.class, world::nccl, "rank 1: No GPU was chosen");
                Gpu.use(world.rank());
                if (world.rank() == 1) {
                    System.setProperty("mpiselect.nccl", "/nowhere");
                }
                Expect.failure(MpiException.class, world::nccl, "rank 1: There is no usable NCCL at '/nowhere'");
                System.setProperty("mpiselect.nccl", args[0]);
                Expect.failure(MpiException.class, world::nccl, "rank 0: NCCL 2.28.9", "rank 1: NCCL 2.19.5", "differ");
                System.out.println("refused");
            });
        }
    }

    static final class LateFailure {
        public static void main(String[] args) {
            MpiRuntime runtime = MpiRuntime.select();
            Gpu gpu = Gpu.useForLocalRank(runtime.localRank());
            runtime.run(mpi -> {
                Communicator world = mpi.world();
                try (Communicator part = world.split(Math.min(world.rank(), 1), 0);
                        MpiBuffer<Integer> data = gpu.allocate(Datatype.INT, 1);
                        Nccl nccl = world.nccl(Duration.ofMillis(50))) {
                    if (world.rank() == 0) {
                        world.barrier();
                        Expect.failure(MpiTimeoutException.class, () -> nccl.receive(data, 2), "2 absent");
                        world.barrier();
                    } else {
                        nccl.onStream(0).close();
                        world.barrier();
                        world.barrier();
                        talkOnADuplicate(part);
                    }
                }
                closesMoreThanMpichHasRoomFor(mpi.self());
            });
        }

        private static void closesMoreThanMpichHasRoomFor(Communicator self) {
            for (int i = 0; i < 2100; i++) {
                GpuEpochs epochs = self.gpuEpochs();
                epochs.close();
                epochs.close();
                Expect.failure(IllegalStateException.class, () -> epochs.run("late", 0, () -> {}), "is closed");
            }
        }

        private static void talkOnADuplicate(Communicator pair) {
            try (Communicator next = pair.duplicate()) {
                if (next.rank() == 0) {
                    next.strings().send("the program's", 1, 0);
                } else {
                    System.out.println("got " + next.strings().receive(0, Communicator.ANY_TAG));
                }
            }
        }
    }

    static final class Faults {
        public static void main(String[] args) {
            MpiRuntime runtime = MpiRuntime.select();
            Gpu gpu = Gpu.useForLocalRank(runtime.localRank());
            runtime.run(mpi -> {
                Communicator world = mpi.world();
                try (MpiBuffer<Integer> data = gpu.allocate(Datatype.INT, 1)) {
                    simulate(world, "start");
                    Expect.failure(MpiException.class, world::nccl, "rank 1: ncclCommInitRank failed: system error");
                    for (String step : List.of("call", "kernel")) {
                        simulate(world, step);
                        try (Nccl nccl = world.nccl()) {
                            Runnable sum = () -> nccl.allReduce(data, Op.SUM);
                            Expect.failure(MpiException.class, sum, "1 INT with SUM on world", "a simulated fault");
                            Expect.failure(IllegalStateException.class, sum, "has failed");
                        }
                    }
                    // Neither rank reads the other's notice, which must not reach a later communicator.
                    NativeEnvironment.set("NCCL_STAND_IN_FAULT", "call");
                    try (Nccl nccl = world.nccl()) {
                        Expect.failure(MpiException.class, () -> nccl.allReduce(data, Op.SUM), "a simulated fault");
                        world.barrier();
                    }
                    NativeEnvironment.unset("NCCL_STAND_IN_FAULT");
                    givesUpOnABusyStream(mpi.self(), data);
                    try (Nccl nccl = world.nccl()) {
                        data.setInt(0, 1);
                        nccl.allReduce(data, Op.SUM);
                        System.out.println("sum " + data.getInt(0));
                    }
                }
            });
        }

        private static void simulate(Communicator world, String fault) {
            if (world.rank() == 1) {
                NativeEnvironment.set("NCCL_STAND_IN_FAULT", fault);
            }
        }

        private static void givesUpOnABusyStream(Communicator self, MpiBuffer<Integer> data) {
            long stream = Allocator.allocate(Integer.BYTES);
            MpiBuffer.ofAddress(stream, Datatype.INT, 1).setInt(0, 1);
            try (Nccl nccl = self.nccl(Duration.ofMillis(50)).onStream(stream)) {
                Expect.failure(MpiTimeoutException.class, () -> nccl.allReduce(data, Op.SUM), "stream is still busy");
            }
        }
    }
}
