package org.mpiselect.tests.gpu;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.lang.reflect.Method;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.mpiselect.Communicator;
import org.mpiselect.Datatype;
import org.mpiselect.Gpu;
import org.mpiselect.GpuEpochs;
import org.mpiselect.GpuStaging;
import org.mpiselect.MpiBuffer;
import org.mpiselect.MpiRuntime;
import org.mpiselect.MpiTimeoutException;
import org.mpiselect.PointToPoint;
import org.mpiselect.binding.Allocator;
import org.mpiselect.tests.support.Checkout;
import org.mpiselect.tests.support.Command;
import org.mpiselect.tests.support.Outcome;
import org.mpiselect.tests.support.Slow;
import org.mpiselect.tests.support.TestLibrary;

/** Staging and epochs on real MPI libraries, with a simulated GPU: {@code native/cuda_stand_in.c}. */
class StandInTest {
    @TempDir
    static Path folder;

    private static Outcome run(
            TestLibrary library, int ranks, List<String> options, Class<?> main, String... arguments) {
        Path driver = StandIns.cuda(folder, options);
        return Command.mpiSelect(
                        "run",
                        "-n",
                        ranks,
                        "--timeout",
                        "170s",
                        Command.QUICK_START,
                        "-cp",
                        Checkout.classPath(),
                        main.getName(),
                        List.of(arguments))
                .using(library)
                .set("LD_PRELOAD", driver)
                .within(Duration.ofMinutes(3))
                .run()
                .succeeded();
    }

    @Slow
    @ParameterizedTest
    @EnumSource(names = {"MPICH_4", "OPEN_MPI_4"})
    void stagesForALibraryWithoutCudaWithOneNotice(TestLibrary library) {
        Outcome outcome = run(library, 2, List.of(), GpuChecks.class, "NO");
        assertThat(outcome.out()).contains("Right on GPU 0 (stand-in)");
        assertThat(outcome.all())
                .containsOnlyOnce("Rank 0 stages device buffers")
                .containsOnlyOnce("Rank 1 stages device buffers")
                .contains("was built without CUDA");
    }

    @Slow
    @Test
    void passesPointersToALibraryThatSaysYes() {
        assertThat(run(TestLibrary.MPICH_4, 2, List.of("-DAWARE"), GpuChecks.class, "YES")
                        .all())
                .contains("CUDA support YES", "is not known to take device memory in this form of scan");
    }

    @Test
    void aLibraryThatCannotBeAskedGetsPointersOnlyIfTrusted() {
        Outcome outcome = run(TestLibrary.MPICH_5_STANDARD, 1, List.of("-DREADABLE"), Modes.class);

        assertThat(outcome.lines()).containsExactly("UNKNOWN", "ALWAYS gave 1", "TRUST_MPI gave 2", "AUTO gave 3");
        assertThat(outcome.err()).containsOnlyOnce("stages device buffers").contains("AUTO: ");
        assertThat(outcome.err().indexOf("stages device buffers"))
                .isGreaterThan(outcome.err().indexOf("AUTO: "));
    }

    @Slow
    @Test
    void drainsStreamsAndNamesAbsentRanks() {
        assertThat(run(TestLibrary.OPEN_MPI_4, 3, List.of(), Simulated.class).lines())
                .containsExactlyInAnyOrder("0 on GPU 0", "1 on GPU 1", "2 on GPU 0");
    }

    @Slow
    @Test
    void anEmptyBufferOpensNoContext() {
        assertThat(run(TestLibrary.MPICH_4, 1, List.of("-DNO_CONTEXTS"), EmptyTensor.class)
                        .lines())
                .containsExactly("0 elements");
    }

    @Test
    void saysWhyThereIsNoGpu() {
        Outcome outcome = Command.java(WithoutGpu.class)
                .set("CUDA_VISIBLE_DEVICES", "")
                .run()
                .failed();
        assertThat(outcome.lines()).containsExactly("0");
        assertThat(outcome.err()).contains("No GPU can be used: the CUDA driver", "Gpu.count()");
    }

    static final class Modes {
        public static void main(String[] args) {
            Gpu gpu = Gpu.use(0);
            MpiRuntime.select().run(mpi -> {
                System.out.println(mpi.cudaSupport());
                try (MpiBuffer<Integer> data = gpu.allocate(Datatype.INT, 2)) {
                    for (GpuStaging mode : List.of(GpuStaging.ALWAYS, GpuStaging.TRUST_MPI, GpuStaging.AUTO)) {
                        mpi.setGpuStaging(mode);
                        System.err.println(mode + ": ");
                        data.setInt(0, data.getInt(1) + 1);
                        mpi.world().sendReceive(data.slice(0, 1), 0, 0, data.slice(1, 1), 0, 0);
                        System.out.println(mode + " gave " + data.getInt(1));
                    }
                }
            });
        }
    }

    static final class EmptyTensor {
        public static void main(String[] args) {
            MpiRuntime.select().run(mpi -> {
                MpiBuffer<Float> empty = MpiBuffer.ofDevice(0, Datatype.FLOAT, 0);
                System.out.println(mpi.world().sendReceive(empty, 0, 0, 0, 0).count() + " elements");
                assertThatThrownBy(() -> Gpu.use(0)).hasMessageContaining("Opening GPU 0 failed");
            });
        }
    }

    static final class WithoutGpu {
        public static void main(String[] args) {
            System.out.println(Gpu.count());
            Gpu.useForLocalRank(0);
        }
    }

    /** What needs the stand-in's own streams and limits. */
    static final class Simulated {
        public static void main(String[] args) {
            MpiRuntime runtime = MpiRuntime.select();
            Gpu gpu = Gpu.useForLocalRank(runtime.localRank());
            runtime.run(mpi -> {
                Communicator world = mpi.world();
                long stream = Allocator.allocate(Integer.BYTES);
                MpiBuffer<Integer> busy = MpiBuffer.ofAddress(stream, Datatype.INT, 1);
                failedPinningHoldsNothing(world, gpu);
                refusesASegmentOfDeviceMemory(gpu);
                drainsWhileMpiProgresses(world, stream, busy);
                givesUpOnABusyStream(mpi.self(), stream, busy);
                namesTheAbsentRank(world);
                System.out.println(world.rank() + " on GPU " + gpu.ordinal());
            });
        }

        private static void failedPinningHoldsNothing(Communicator world, Gpu gpu) {
            try (MpiBuffer<Byte> large = gpu.allocate(Datatype.BYTE, 65 << 20)) {
                assertThatThrownBy(() -> world.send(large, PointToPoint.PROC_NULL, 0))
                        .hasMessageContainingAll("pinned host memory", "CUDA_ERROR_OUT_OF_MEMORY");
            }
        }

        /** By reflection, as this class is compiled for Java 17. */
        private static void refusesASegmentOfDeviceMemory(Gpu gpu) throws ReflectiveOperationException {
            Class<?> segments = Class.forName("java.lang.foreign.MemorySegment");
            Method wrap = Class.forName("org.mpiselect.foreign.Segments").getMethod("buffer", segments);
            try (MpiBuffer<Byte> memory = gpu.allocate(Datatype.BYTE, 8)) {
                Object segment = segments.getMethod("ofAddress", long.class).invoke(null, memory.devicePointer());
                assertThatThrownBy(() -> wrap.invoke(null, segment)).cause().hasMessageContaining("MpiBuffer.ofDevice");
            }
        }

        /** The stream is busy until a receive that nobody waits for has overwritten its flag. */
        private static void drainsWhileMpiProgresses(Communicator world, long stream, MpiBuffer<Integer> busy) {
            try (GpuEpochs epochs = world.gpuEpochs(Duration.ofMinutes(1))) {
                epochs.run("nccl", stream, () -> {
                    busy.setInt(0, 1);
                    world.iReceive(busy, PointToPoint.ANY_SOURCE, 0);
                    world.iSend(MpiBuffer.of(new int[1]), (world.rank() + 1) % world.size(), 0);
                });
                assertThat(busy.getInt(0)).isZero();
            }
        }

        private static void givesUpOnABusyStream(Communicator self, long stream, MpiBuffer<Integer> busy) {
            try (GpuEpochs epochs = self.gpuEpochs(Duration.ofMillis(50))) {
                assertThatThrownBy(() -> epochs.run("nccl", stream, () -> busy.setInt(0, 1)))
                        .isInstanceOf(MpiTimeoutException.class)
                        .hasMessageContaining("cannot leave the epoch 'nccl'");
            }
        }

        private static void namesTheAbsentRank(Communicator world) {
            try (GpuEpochs epochs = world.gpuEpochs(Duration.ofMillis(50))) {
                world.barrier();
                if (world.rank() != 1) {
                    assertThatThrownBy(() -> epochs.run("nccl", 0, () -> {}))
                            .isInstanceOf(MpiTimeoutException.class)
                            .hasMessageContainingAll("The epoch 'nccl' on world", "1 absent");
                    assertThatThrownBy(() -> epochs.run("nccl", 0, () -> {})).hasMessageContaining("out of step");
                }
                world.barrier();
                if (world.rank() == 1) {
                    assertThatThrownBy(() -> epochs.run("nccl", 0, () -> Expect.that(false, "it does not enter alone")))
                            .isInstanceOf(MpiTimeoutException.class);
                }
            }
        }
    }
}
