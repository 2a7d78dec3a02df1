package org.mpiselect.tests.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.BinaryOperator;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.mpiselect.Codec;
import org.mpiselect.Communicator;
import org.mpiselect.Message;
import org.mpiselect.Mpi;
import org.mpiselect.MpiBuffer;
import org.mpiselect.MpiException;
import org.mpiselect.ObjectOperations;
import org.mpiselect.PendingObject;
import org.mpiselect.Request;
import org.mpiselect.junit.MpiTest;

/** Strings, and objects through a codec. */
interface ObjectContract {
    /** Rank 1's is empty, and the others' are not all ASCII. */
    private static String text(int rank) {
        return rank == 1 ? "" : "größe \0 \uD83D\uDE00 ".repeat(1 + 2000 * rank);
    }

    private static List<String> each(Communicator world, IntFunction<String> text) {
        return IntStream.range(0, world.size()).mapToObj(text).toList();
    }

    @MpiTest
    default void objectsGoBetweenRanks(Communicator world) {
        ObjectOperations<BigInteger> numbers = world.objects(Codec.of(BigInteger::toByteArray, BigInteger::new));
        Ring ring = Ring.of(world);
        Request first = numbers.iSend(BigInteger.TEN.pow(100 + world.rank()), ring.next(), 1);
        Request second = world.strings().iSend(text(world.rank()), ring.next(), 2);
        assertThat(numbers.receive(ring.previous(), 1)).isEqualTo(BigInteger.TEN.pow(100 + ring.previous()));
        Message message = world.matchedProbe(Communicator.ANY_SOURCE, 2);
        assertThat(world.strings().receive(message))
                .isEqualTo(text(message.status().source()));
        first.await();
        second.await();
    }

    @MpiTest
    default void objectsArePlainBytesOnTheWire(Mpi mpi) {
        byte[] bytes = new byte[8];
        Request receiving = mpi.self().iReceive(MpiBuffer.of(bytes), 0, 3);
        mpi.self().strings().send("aé", 0, 3);
        assertThat(Arrays.copyOf(bytes, (int) receiving.await().count())).containsExactly('a', 0xc3, 0xa9);

        Request sending = mpi.self().iSend(MpiBuffer.of(new byte[] {(byte) 0xc3}), 0, 4);
        assertThatThrownBy(() -> mpi.self().strings().receive(0, 4))
                .isInstanceOf(UncheckedIOException.class)
                .hasMessageContaining("cannot decode the 1 bytes from rank 0");
        sending.await();
        assertThatThrownBy(() -> mpi.self().strings().receive(Communicator.PROC_NULL, 4))
                .hasMessageContaining("No object can come from PROC_NULL");
    }

    @MpiTest
    default void objectsGoThroughCollectives(Communicator world) {
        ObjectOperations<String> strings = world.strings();
        int rank = world.rank();
        int root = world.size() - 1;
        List<String> all = each(world, ObjectContract::text);
        assertThat(strings.broadcast(rank == root ? text(root) : null, root)).isEqualTo(text(root));
        assertThat(strings.gather(text(rank), root)).isEqualTo(rank == root ? all : List.of());
        assertThat(strings.allGather(text(rank))).isEqualTo(all);
        assertThat(strings.scatter(rank == root ? all : null, root)).isEqualTo(text(rank));
        assertThat(strings.allToAll(each(world, to -> rank + " to " + to)))
                .isEqualTo(each(world, from -> from + " to " + rank));
    }

    @MpiTest
    default void objectsThatCannotBeEncodedLeaveNoRankWaiting(Communicator world) {
        ObjectOperations<String> strings = world.strings();
        String own = world.rank() == 0 ? "half a pair \uD83D" : "fine";
        List<ThrowingCallable> collectives = List.of(
                () -> strings.broadcast(own, 0),
                () -> strings.allGather(own),
                () -> strings.scatter(each(world, i -> own), 0),
                () -> strings.allToAll(each(world, i -> own)));
        String expected = world.rank() == 0 ? "cannot encode a java.lang.String" : "Rank 0 could not encode";
        collectives.forEach(collective -> assertThatThrownBy(collective).hasMessageContaining(expected));

        int root = world.size() - 1;
        if (world.rank() == 0 || world.rank() == root) {
            assertThatThrownBy(() -> strings.gather(own, root)).hasMessageContaining(expected);
        } else {
            assertThat(strings.gather(own, root)).isEmpty();
        }
        assertThatThrownBy(() -> strings.scatter(List.of(), 0))
                .hasMessageContaining(world.rank() == 0 ? "one for each rank, but got 0" : expected);
        assertThat(strings.broadcast("still in step", 0)).isEqualTo("still in step");
    }

    /** A blocking send this large returns only once a receive has been posted for it. */
    @MpiTest
    default void pendingObjectsArriveInOrderWithoutBeingAwaited(Communicator world) {
        ObjectOperations<String> strings = world.strings();
        Ring ring = Ring.of(world);
        PendingObject<String> first = strings.iReceive(ring.previous(), 5);
        PendingObject<String> second = strings.iReceive(Communicator.ANY_SOURCE, 5);
        strings.send("x".repeat(1 << 20) + world.rank(), ring.next(), 5);
        strings.send("", ring.next(), 5);
        assertThat(strings.sendReceive(text(world.rank()), ring.next(), 5, ring.previous(), 5))
                .isEqualTo(text(ring.previous()));

        assertThat(Request.awaitAll(second.request()).get(0).source()).isEqualTo(ring.previous());
        assertThat(second.await()).isEmpty();
        assertThat(first.await())
                .isEqualTo("x".repeat(1 << 20) + ring.previous())
                .isSameAs(first.await());
    }

    @MpiTest
    default void aPendingObjectTellsWhyItIsMissing(Mpi mpi) {
        ObjectOperations<Long> longs = mpi.self().objects(Codec.forType(Long.class));
        PendingObject<Long> withdrawn = longs.iReceive(0, 6);
        withdrawn.request().cancel();
        assertThatThrownBy(withdrawn::await).isInstanceOf(CancellationException.class);

        PendingObject<Long> mistaken = longs.iReceive(0, 6);
        mpi.self().objects(Codec.forType(Double.class)).send(1.0, 0, 6);
        assertThatThrownBy(mistaken::await)
                .isInstanceOf(UncheckedIOException.class)
                .hasMessageContaining("not written by Codec.forType(java.lang.Long)");

        assertThatThrownBy(() -> longs.iReceive(Communicator.PROC_NULL, 6)).hasMessageContaining("PROC_NULL");
        assertThatThrownBy(() -> longs.sendReceive(1L, 0, 6, 1, 6)).hasMessageContaining("The source is 1");
        assertThat(mpi.self().iProbe(0, 6)).isEmpty();
    }

    @MpiTest
    default void objectsAreReducedInRankOrder(Communicator world) {
        ObjectOperations<List<String>> lists = world.objects(Codec.forType(new Codec.TypeOf<List<String>>() {}));
        List<String> own = new ArrayList<>(List.of(text(world.rank())));
        BinaryOperator<List<String>> append = (left, right) -> {
            left.addAll(right);
            return left;
        };
        List<String> all = each(world, ObjectContract::text);
        int root = world.size() - 1;
        assertThat(lists.allReduce(own, append)).isEqualTo(all);
        assertThat(lists.reduce(own, append, root))
                .isEqualTo(world.rank() == root ? Optional.of(all) : Optional.empty());
        assertThat(own).hasSize(1);
        assertThatThrownBy(() -> lists.reduce(own, append, world.size())).hasMessageContaining("The root is");
    }

    @MpiTest
    default void aReductionOfObjectsFailsOnEveryRank(Communicator world) {
        int last = world.size() - 1;
        assertThatThrownBy(() -> world.strings().reduce(world.rank() == last ? "\uD83D" : "fine", String::concat, 0))
                .isInstanceOf(MpiException.class)
                .hasMessageContaining("failed on rank " + last + ": java.io.UncheckedIOException: The codec cannot");
        if (last > 0) {
            assertThatThrownBy(() -> world.strings().allReduce("fine", (left, right) -> {
                        throw new AssertionError("no sum");
                    }))
                    .isInstanceOf(MpiException.class)
                    .hasMessage("The reduction of objects failed on rank 0: java.lang.AssertionError: no sum");
        }
    }
}
