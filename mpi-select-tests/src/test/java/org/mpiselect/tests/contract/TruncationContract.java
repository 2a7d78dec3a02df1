package org.mpiselect.tests.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.mpiselect.Communicator;
import org.mpiselect.Mpi;
import org.mpiselect.MpiBuffer;
import org.mpiselect.MpiCallException;
import org.mpiselect.Op;
import org.mpiselect.PersistentRequest;
import org.mpiselect.PointToPoint;
import org.mpiselect.Request;
import org.mpiselect.Status;
import org.mpiselect.Vendor;
import org.mpiselect.junit.MpiTest;

/** A message that is longer than its buffer is an exception, and writes nothing past the buffer. */
interface TruncationContract {
    int LONG_MESSAGE = 1 << 18;

    /** The buffer is the start of a much larger one, so that an overrun shows instead of crashing. */
    private static void expectTruncation(
            Mpi mpi, Communicator world, int room, int sent, Consumer<MpiBuffer<Integer>> receive) {
        for (Place place : List.of(Place.ARRAY, Place.ALLOCATED)) {
            Request send = world.iSend(
                    MpiBuffer.of(Ring.message(1, sent)), Ring.of(world).next(), 9);
            Fenced whole = Fenced.blank(mpi, place, sent);
            assertThatThrownBy(() -> receive.accept(whole.buffer().slice(0, room)))
                    .isInstanceOfSatisfying(
                            MpiCallException.class,
                            e -> assertThat(e.errorClass()).isEqualTo("MPI_ERR_TRUNCATE"))
                    .hasMessageContaining("longer than the buffer (" + room + " INT");
            send.await();
            whole.holds(Fenced.ints(sent, i -> i < room ? whole.buffer().getInt(i) : Fenced.BLANK));
        }
        assertThat(world.allReduce(1, Op.SUM)).isEqualTo(world.size());
    }

    @MpiTest
    default void aBlockingReceiveThrows(Mpi mpi, Communicator world) {
        int from = Ring.of(world).previous();
        for (int[] sizes : new int[][] {{2, 3}, {0, 3}, {2, LONG_MESSAGE}, {1024, 1025}}) {
            expectTruncation(mpi, world, sizes[0], sizes[1], buffer -> world.receive(buffer, from, 9));
        }
    }

    @MpiTest
    default void aLargeBlockingReceiveThrows(Mpi mpi, Communicator world) {
        assumeFalse(mpi.identity().vendor() == Vendor.INTEL, "see native/vendor-bugs/early_message_not_truncated.c");
        int from = Ring.of(world).previous();
        expectTruncation(mpi, world, 5000, LONG_MESSAGE, buffer -> world.receive(buffer, from, 9));
    }

    /** See {@code native/vendor-bugs/early_message_not_truncated.c}. */
    @MpiTest
    default void aMessageThatCameEarlyThrowsToo(Mpi mpi, Communicator world) {
        int from = Ring.of(world).previous();
        for (int room : new int[] {2, 1023, 1024}) {
            expectTruncation(mpi, world, room, LONG_MESSAGE, buffer -> {
                world.probe(from, 9);
                world.receive(buffer, from, 9);
            });
            expectTruncation(mpi, world, room, LONG_MESSAGE, buffer -> {
                world.probe(from, 9);
                world.iReceive(buffer, from, 9).await();
            });
        }
    }

    @MpiTest
    default void aSendReceiveThrows(Mpi mpi, Communicator world) {
        MpiBuffer<Integer> nothing = MpiBuffer.of(new int[0]);
        expectTruncation(
                mpi,
                world,
                2,
                LONG_MESSAGE,
                buffer -> world.sendReceive(
                        nothing,
                        PointToPoint.PROC_NULL,
                        0,
                        buffer,
                        Ring.of(world).previous(),
                        9));
    }

    @MpiTest
    default void aSmallNonblockingReceiveThrows(Mpi mpi, Communicator world) {
        int from = Ring.of(world).previous();
        for (int[] sizes : new int[][] {{2, 3}, {0, 3}, {1024, 1025}, {2, LONG_MESSAGE}}) {
            expectTruncation(
                    mpi,
                    world,
                    sizes[0],
                    sizes[1],
                    buffer -> world.iReceive(buffer, from, 9).await());
        }
    }

    /** Nothing is sent until the wait is past its first polls. */
    @MpiTest
    default void aPersistentReceiveThatWaitsLongThrowsToo(Communicator world) {
        Ring ring = Ring.of(world);
        try (PersistentRequest receive = world.persistent().receive(MpiBuffer.of(new int[2]), ring.previous(), 9)) {
            CompletableFuture<Status> received = receive.start().future();
            world.barrier();
            LockSupport.parkNanos(50_000_000);
            Request send = world.iSend(MpiBuffer.of(new int[3]), ring.next(), 9);
            assertThatThrownBy(received::join).hasMessageContaining("longer than the buffer");
            // Some libraries fail the send to oneself too.
            Throwable unused = catchThrowable(send::await);
        }
    }

    @MpiTest
    default void aTruncatedPersistentReceiveCanOnlyBeClosed(Mpi mpi, Communicator world) {
        Ring ring = Ring.of(world);
        expectTruncation(mpi, world, 2, LONG_MESSAGE, buffer -> {
            int[] later = new int[1];
            PersistentRequest receive = world.persistent().receive(buffer, ring.previous(), 9);
            try {
                receive.start().await();
            } finally {
                // This one takes the native request, where the library has freed it.
                Request bystander = world.iReceive(MpiBuffer.of(later), ring.previous(), 10);
                assertThatIllegalStateException().isThrownBy(receive::start).withMessageContaining("has failed");
                receive.close();
                world.send(new int[] {42}, ring.next(), 10);
                bystander.await();
                assertThat(later).containsExactly(42);
            }
        });
    }
}
