package org.mpiselect.tests.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.mpiselect.Communicator;
import org.mpiselect.Datatype;
import org.mpiselect.Mpi;
import org.mpiselect.MpiBuffer;
import org.mpiselect.Op;
import org.mpiselect.PendingCommunicator;
import org.mpiselect.Reduction;
import org.mpiselect.Request;

/** The forms for arrays, rows, single values and lists of records. */
interface ConvenienceContract {
    record Point(int id, double x) {}

    @Test
    default void arraysAndValuesTravelAsBuffersDo(Communicator world) {
        int rank = world.rank();
        int next = (rank + 1) % world.size();
        int previous = (rank + world.size() - 1) % world.size();
        double[] got = new double[3];

        List<Request> sends = List.of(
                world.iSend(rank + 0.5, next, 0), world.iSend(true, next, 1), world.iSend(new long[0], next, 2));
        assertThat(world.receiveDouble(previous, 0)).isEqualTo(previous + 0.5);
        assertThat(world.receiveBoolean(previous, 1)).isTrue();
        assertThatThrownBy(() -> world.receiveLong(previous, 2)).hasMessageContaining("holds no value");
        Request.awaitAll(sends);
        world.sendReceive(new double[] {rank, 7}, next, 3, got, previous, 3);
        assertThat(got).containsExactly(previous, 7, 0);
        world.sendReceive(MpiBuffer.of(new double[] {1, 2, 3}, 2, 1), next, 4, MpiBuffer.of(got, 1, 2), previous, 4);
        assertThat(got).containsExactly(previous, 3, 0);
        assertThatThrownBy(() -> MpiBuffer.of(got, 2, 2)).isInstanceOf(IndexOutOfBoundsException.class);
    }

    @Test
    default void arraysTakePartInCollectives(Communicator world) {
        int rank = world.rank();
        int[] ranks = IntStream.range(0, world.size()).toArray();
        int[] all = new int[world.size()];
        int[] own = new int[1];

        world.gather(new int[] {rank}, rank == 0 ? all : null, 0);
        world.scatter(rank == 0 ? all : null, own, 0);
        assertThat(own).containsExactly(rank);
        world.allGather(own, all);
        assertThat(all).isEqualTo(ranks);
        world.allToAll(ranks, all);
        assertThat(all).containsOnly(rank);
        world.reduce(new int[] {rank}, rank == 0 ? own : null, Op.MAX, 0);
        world.iBroadcast(own, 0).await();
        assertThat(own).containsExactly(world.size() - 1);
    }

    @Test
    default void rowsAreOneBuffer(Communicator world) {
        double[][] grid = {{1, 1}, {2, 2, 2}, {}, {3}, {4}};
        int size = world.size();

        world.allReduce(MpiBuffer.of(grid, 1, 3), Op.SUM);

        assertThat(grid).isDeepEqualTo(new double[][] {{1, 1}, {2 * size, 2 * size, 2 * size}, {}, {3 * size}, {4}});
        assertThat(MpiBuffer.of(grid).slice(1, 2).toDoubleArray()).containsExactly(1, 2 * size);
        assertThat(MpiBuffer.of(grid).getDouble(6)).isEqualTo(4);
        assertThatThrownBy(() -> world.allReduce(MpiBuffer.of(grid, 0, 2), MpiBuffer.of(grid, 1, 4), Op.SUM))
                .hasMessageContaining("overlaps");
        MpiBuffer<Double> whole = MpiBuffer.of(grid);
        grid[4] = new double[] {5};
        assertThat(whole.getDouble(6)).isEqualTo(5);
        grid[4] = new double[2];
        assertThatThrownBy(whole::toDoubleArray).hasMessageContaining("Row 4 has another length");
        assertThatThrownBy(() -> MpiBuffer.of(new int[2][])).hasMessageContaining("Row 0 of the array is null");
    }

    @Test
    default void recordsAreCopiedInBulk(Mpi mpi, Communicator world) {
        List<Point> points = List.of(new Point(1, 0.5), new Point(2, 1.5));
        Point[] copy = new Point[2];
        try (MpiBuffer<Point> buffer = mpi.allocate(Datatype.ofRecord(Point.class), 2)) {
            if (world.rank() == 0) {
                buffer.copyFrom(points);
            }
            world.broadcast(buffer, 0);
            buffer.copyTo(copy);

            assertThat(copy).containsExactlyElementsOf(points);
            assertThatThrownBy(() -> buffer.copyFrom(new Point[] {new Point(9, 9), null}))
                    .hasMessageContaining("Element 1 is null");
            assertThatThrownBy(() -> buffer.copyFrom(points.subList(0, 1))).hasMessageContaining("must agree");
            assertThat(buffer.toList()).isEqualTo(points);
        }
    }

    @Test
    default void aWaitDoesNotQueueBehindAPendingDuplicate(Communicator world) throws InterruptedException {
        PendingCommunicator<Communicator> early = world.rank() == 0 ? world.iDuplicate() : null;
        if (world.rank() == 1) {
            Thread.sleep(50);
            world.send(1, 0, 0);
            assertThat(world.receiveInt(0, 0)).isEqualTo(2);
        } else if (world.rank() == 0 && world.size() > 1) {
            world.iReceive(new int[1], 1, 0).await();
            world.send(2, 1, 0);
        }
        (early != null ? early : world.iDuplicate()).await().close();
    }

    /** MPICH 4.0 and MVAPICH crash in one of these each. */
    @Test
    default void reducesInPlaceToTheLastRankAndReducesNothingInOrder(Communicator world) {
        int last = world.size() - 1;
        int[] ones = new int[513];
        Arrays.fill(ones, 1);
        Reduction<Integer> keepLeft = (left, right) -> left;
        MpiBuffer<Integer> nothing = MpiBuffer.of(new int[0]);

        world.reduce(ones, Op.SUM, last);
        world.allReduce(nothing, keepLeft);
        world.iAllReduce(nothing, keepLeft).await();
        world.reduce(nothing, keepLeft, last);
        world.scan(nothing, keepLeft);
        world.reduceScatter(nothing, keepLeft);

        assertThat(ones).containsOnly(world.rank() == last ? world.size() : 1);
    }
}
