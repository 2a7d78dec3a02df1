package org.mpiselect.tests.contract;

import static java.lang.foreign.ValueLayout.JAVA_DOUBLE;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_SHORT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.lang.foreign.Arena;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.StructLayout;
import java.nio.IntBuffer;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.mpiselect.Communicator;
import org.mpiselect.Datatype;
import org.mpiselect.Mpi;
import org.mpiselect.MpiBuffer;
import org.mpiselect.Op;
import org.mpiselect.PersistentRequest;
import org.mpiselect.Request;
import org.mpiselect.foreign.Segments;
import org.mpiselect.junit.MpiTest;
import org.mpiselect.tests.support.Command;
import org.mpiselect.tests.support.Slow;
import org.mpiselect.tests.support.TestLibrary;

/** The part of the contract that needs Java 22. */
@MpiTest(ranks = 2, timeout = "120s", jvmOptions = Command.QUICK_START, customizer = ContractRuns.class)
abstract class SegmentContract {
    private static final StructLayout SAMPLE = MemoryLayout.structLayout(
            JAVA_DOUBLE.withName("sum"), JAVA_SHORT.withName("count"), MemoryLayout.paddingLayout(6));

    @MpiTest
    void segmentsOfEveryKindCarryMessages(Communicator world) {
        Ring ring = Ring.of(world);
        try (Arena arena = Arena.ofConfined()) {
            for (int count : new int[] {6, 50_000}) {
                List<Supplier<MemorySegment>> kinds = List.of(
                        () -> arena.allocate(JAVA_INT, count + 4L),
                        () -> MemorySegment.ofArray(new int[count + 4]),
                        () -> MemorySegment.ofArray(new long[count / 2 + 2]));
                for (Supplier<MemorySegment> kind : kinds) {
                    MemorySegment sent = kind.get().asSlice(4, 4L * count);
                    sent.copyFrom(MemorySegment.ofArray(Ring.message(world.rank(), count)));
                    MemorySegment fenced = kind.get().fill((byte) -1);
                    world.sendReceive(
                            Segments.buffer(sent.asReadOnly(), Datatype.INT),
                            ring.next(),
                            1,
                            Segments.buffer(fenced.asSlice(8, 4L * count), Datatype.INT),
                            ring.previous(),
                            1);
                    int[] message = Ring.message(ring.previous(), count);
                    assertThat(fenced.toArray(JAVA_INT))
                            .isEqualTo(Fenced.joined(3, part -> part == 1 ? message : new int[] {-1, -1}));
                }
            }
        }
    }

    @MpiTest
    void structsAreReducedWithoutTheirPadding(Communicator world) {
        MemorySegment samples = Arena.ofAuto().allocate(SAMPLE, 2).fill((byte) -1);
        for (long i = 0; i < 2; i++) {
            samples.set(JAVA_DOUBLE, 16 * i, world.rank() + 0.25 * (double) i);
            samples.set(JAVA_SHORT, 16 * i + 8, (short) 1);
        }
        world.allReduce(Segments.buffer(samples, SAMPLE), (left, right) -> {
            right.set(JAVA_DOUBLE, 0, left.get(JAVA_DOUBLE, 0) + right.get(JAVA_DOUBLE, 0));
            right.set(JAVA_SHORT, 8, (short) (left.get(JAVA_SHORT, 8) + right.get(JAVA_SHORT, 8)));
            return right;
        });
        assertThat(new double[] {samples.get(JAVA_DOUBLE, 0), samples.get(JAVA_DOUBLE, 16)})
                .containsExactly(1, 1.5);
        assertThat(samples.asSlice(8, 8).toArray(JAVA_SHORT)).containsExactly(2, -1, -1, -1);
        assertThat(samples.asSlice(24, 8).toArray(JAVA_SHORT)).containsExactly(2, -1, -1, -1);
    }

    @MpiTest
    void aVirtualThreadFillsItsConfinedBufferItself(Communicator world) {
        CompletableFuture<Integer> received = CompletableFuture.supplyAsync(
                () -> {
                    try (Arena arena = Arena.ofConfined()) {
                        IntBuffer bigEndian =
                                arena.allocate(JAVA_INT).asByteBuffer().asIntBuffer();
                        world.iReceive(MpiBuffer.of(bigEndian), world.rank(), 0).await();
                        return bigEndian.get(0);
                    }
                },
                Thread::startVirtualThread);
        // Long enough for its first polls to be over.
        LockSupport.parkNanos(200_000_000);
        world.send(new int[] {7}, world.rank(), 0);
        assertThat(received.join()).isEqualTo(7);
    }

    @MpiTest
    void anArenaIsCheckedBeforeEachCall(Communicator world) {
        Arena arena = Arena.ofConfined();
        MpiBuffer<Integer> buffer = Segments.buffer(arena.allocate(JAVA_INT), Datatype.INT);
        assertThatThrownBy(CompletableFuture.runAsync(() -> world.send(buffer, 0, 2))::join)
                .hasMessageContaining("confined to another thread");
        try (PersistentRequest request = world.persistent().send(buffer, 0, 2)) {
            arena.close();
            List<ThrowingCallable> calls = List.of(
                    () -> world.send(buffer, 0, 2),
                    () -> world.receive(buffer, 0, 2),
                    () -> world.iSend(buffer, 0, 2),
                    () -> world.iReceive(buffer, 0, 2),
                    () -> world.broadcast(buffer, 0),
                    () -> world.allReduce(buffer, Op.SUM),
                    request::start);
            calls.forEach(call -> assertThatThrownBy(call)
                    .isInstanceOf(IllegalStateException.class)
                    .hasMessageContaining("arena is closed"));
        }
    }

    @MpiTest
    void allocatedMemoryStaysGuardedThroughItsSegment(Mpi mpi) {
        MpiBuffer<Integer> allocated = mpi.allocate(Datatype.INT, 4);
        MemorySegment segment = Segments.segment(allocated);
        for (MpiBuffer<Byte> back : List.of(
                Segments.buffer(segment.asSlice(4, 4)),
                MpiBuffer.of(segment.asSlice(12).asByteBuffer()))) {
            Request receiving = mpi.self().iReceive(back, 0, 3);
            assertThatThrownBy(allocated::close).hasMessageContaining("in use");
            mpi.self().send(new byte[] {7, 0, 0, 0}, 0, 3);
            receiving.await();
        }
        assertThat(segment.toArray(JAVA_INT)).containsExactly(0, 7, 0, 7);
        allocated.close();
        assertThatThrownBy(() -> segment.get(JAVA_INT, 0)).isInstanceOf(IllegalStateException.class);
    }
}

@ContractRuns.On(TestLibrary.OPEN_MPI_4)
class OpenMpi4SegmentTest extends SegmentContract {}

@Slow
@ContractRuns.On(TestLibrary.OPEN_MPI_5)
class OpenMpi5SegmentTest extends SegmentContract {}

@Slow
@ContractRuns.On(TestLibrary.MPICH_4)
class Mpich4SegmentTest extends SegmentContract {}

@ContractRuns.On(TestLibrary.MPICH_5)
class Mpich5SegmentTest extends SegmentContract {}

@Slow
@ContractRuns.On(TestLibrary.MPICH_5_STANDARD)
class Mpich5StandardSegmentTest extends SegmentContract {}

@Slow
@ContractRuns.On(TestLibrary.MVAPICH)
class MvapichSegmentTest extends SegmentContract {}

@Slow
@ContractRuns.On(TestLibrary.INTEL)
class IntelSegmentTest extends SegmentContract {}

@Slow
@ContractRuns.On(TestLibrary.INTEL_STANDARD)
class IntelStandardSegmentTest extends SegmentContract {}
