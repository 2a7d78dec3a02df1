package org.mpiselect.tests.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.IOException;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.Future;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mpiselect.Communicator;
import org.mpiselect.Feature;
import org.mpiselect.Mpi;
import org.mpiselect.MpiBuffer;
import org.mpiselect.MpiTimeoutException;
import org.mpiselect.Op;
import org.mpiselect.PersistentRequest;
import org.mpiselect.PointToPoint;
import org.mpiselect.Request;
import org.mpiselect.SendMode;
import org.mpiselect.Status;
import org.mpiselect.junit.MpiTest;

/** Waiting, testing, cancelling and repeating. */
interface RequestContract {
    private static List<Request> receives(Communicator world, int count) {
        return IntStream.range(0, count)
                .mapToObj(tag -> world.iReceive(MpiBuffer.of(new int[1]), world.rank(), tag))
                .toList();
    }

    private static void sendToSelf(Communicator world, int tag) {
        world.send(new int[] {tag}, world.rank(), tag);
    }

    @MpiTest
    default void waitsForAnySomeAndAll(Communicator world) {
        List<Request> requests = receives(world, 6);
        Duration ample = Duration.ofMinutes(1);
        assertThat(Request.testAny(requests)).isEmpty();
        assertThat(Request.testSome(requests)).isEmpty();
        sendToSelf(world, 2);
        assertThat(Request.awaitAny(requests)).isEqualTo(2);
        sendToSelf(world, 0);
        assertThat(Request.awaitAny(requests, ample)).isEqualTo(0);
        sendToSelf(world, 4);
        assertThat(Request.awaitSome(requests)).containsExactly(4);
        sendToSelf(world, 5);
        assertThat(Request.awaitSome(requests, ample)).containsExactly(5);
        assertThat(Request.testAll(requests)).isEmpty();

        sendToSelf(world, 1);
        sendToSelf(world, 3);
        while (Request.testAll(requests).isEmpty()) {
            Thread.onSpinWait();
        }
        assertThat(Request.testAny(requests)).hasValue(1);
        assertThat(Request.testSome(requests)).containsExactly(3);
        assertThat(Request.awaitAll(requests, ample)).map(Status::tag).containsExactly(0, 1, 2, 3, 4, 5);
        assertThatThrownBy(() -> Request.awaitAny(requests)).hasMessageContaining("nothing left to wait for");
    }

    /** So many are asked about in one call of MPI, and stay together from one wait to the next. */
    @MpiTest
    default void givesEachOfManyRequestsItsOwnOutcome(Communicator world) {
        List<Request> requests = receives(world, 200);
        List<Integer> order = new ArrayList<>(IntStream.range(2, 200).boxed().toList());
        Collections.shuffle(order, new Random(1));
        assertThat(Request.testSome(requests)).isEmpty();

        requests.get(0).cancel();
        assertThat(Request.awaitAny(requests)).isZero();
        assertThat(requests.get(0).test().orElseThrow().isCancelled()).isTrue();

        Request tooLong = world.iSend(MpiBuffer.of(new int[2]), world.rank(), 1);
        assertThatThrownBy(() -> Request.awaitAny(requests)).hasMessageContaining("longer than the buffer");
        // Some libraries fail the send to oneself too.
        Throwable unused = catchThrowable(tooLong::await);

        for (int tag : order) {
            sendToSelf(world, tag);
            switch (tag % 3) {
                case 0 -> assertThat(Request.awaitAny(requests)).isEqualTo(tag);
                case 1 ->
                    assertThat(Request.awaitSome(requests, Duration.ofMinutes(1)))
                            .containsExactly(tag);
                default -> requests.get(tag).await();
            }
            assertThat(requests.get(tag).test().orElseThrow().tag()).isEqualTo(tag);
        }
    }

    /** A wait remembers what it has seen of a long list, which must not hide a change to it. */
    @MpiTest
    @SuppressWarnings("JdkObsolete") // A list without random access.
    default void noticesEveryChangeToALongList(Communicator world) {
        List<Request> requests = new ArrayList<>(receives(world, 300));
        for (int tag = 0; tag < 10; tag++) {
            sendToSelf(world, tag);
            assertThat(Request.awaitAny(requests)).isEqualTo(tag);
        }

        requests.set(3, world.iReceive(new int[1], world.rank(), 3));
        sendToSelf(world, 3);
        assertThat(Request.awaitAny(requests)).isEqualTo(3);

        Collections.swap(requests, 4, 200);
        sendToSelf(world, 200);
        assertThat(Request.awaitAny(new LinkedList<>(requests))).isEqualTo(4);

        // Another wait takes it out of the batch that the rest are in.
        assertThatThrownBy(() -> Request.awaitAny(requests.subList(20, 21), Duration.ofMillis(2)))
                .isInstanceOf(MpiTimeoutException.class);
        sendToSelf(world, 20);
        assertThat(Request.awaitAny(requests)).isEqualTo(20);

        for (int index = 250; index < 260; index++) {
            CompletableFuture<Void> cancelled = CompletableFuture.runAsync(requests.get(index)::cancel);
            assertThat(Request.awaitAny(requests)).isEqualTo(index);
            cancelled.join();
        }

        requests.forEach(Request::cancel);
        Request.awaitAll(requests);
        requests.set(299, null);
        assertThatThrownBy(() -> Request.awaitAny(requests)).hasMessageContaining("One of the requests is null");
    }

    @MpiTest
    default void aWaitKeepsToTheRequestsThatItWasGiven(Communicator world) {
        List<Request> receives = receives(world, 3);
        Request[] slots = {receives.get(0)};
        List<Request> shared = new CopyOnWriteArrayList<>(receives);
        Thread waiter = Thread.currentThread();
        CompletableFuture<Void> changes = CompletableFuture.runAsync(() -> {
            while (Stream.of(waiter.getStackTrace())
                    .noneMatch(frame -> frame.getMethodName().equals("awaitAll")
                            && frame.getClassName().contains(".runtime."))) {
                Thread.onSpinWait();
            }
            slots[0] = receives.get(1);
            sendToSelf(world, 0);
            for (int i = 0; i < 20_000; i++) {
                shared.add(receives.get(2));
                shared.remove(3);
            }
        });

        assertThat(Request.awaitAll(slots)).map(Status::tag).containsExactly(0);
        while (!changes.isDone()) {
            assertThat(Request.testAny(shared)).isEmpty();
        }
        changes.join();
        sendToSelf(world, 1);
        sendToSelf(world, 2);
        assertThat(Request.awaitAll(receives)).map(Status::tag).containsExactly(0, 1, 2);
    }

    /** There are more of them than areas that are kept for small messages. */
    @MpiTest
    default void manySmallMessagesKeepTheirDataApart(Communicator world) {
        Ring ring = Ring.of(world);
        for (int count : new int[] {1, 512, 1}) {
            long[] data = new Random(world.rank()).longs(40L * count).toArray();
            long[] got = new long[data.length];
            List<Request> requests = new ArrayList<>();
            for (int tag = 0; tag < 40; tag++) {
                requests.add(world.iReceive(MpiBuffer.of(got).slice((long) tag * count, count), ring.previous(), tag));
                requests.add(world.iSend(MpiBuffer.of(data).slice((long) tag * count, count), ring.next(), tag));
            }
            assertThat(Request.awaitAll(requests)).hasSize(80).isUnmodifiable();
            assertThat(got)
                    .isEqualTo(new Random(ring.previous()).longs(got.length).toArray());
        }
    }

    @MpiTest
    default void aDeadlineNamesTheRequestAndLeavesItPending(Communicator world) {
        List<Request> requests = receives(world, 1);
        Duration brief = Duration.ofMillis(2);
        List<Runnable> waits = List.of(
                () -> requests.get(0).await(brief),
                () -> Request.awaitAll(requests, brief),
                () -> Request.awaitAny(requests, brief),
                () -> Request.awaitSome(requests, brief));
        for (Runnable wait : waits) {
            assertThatThrownBy(wait::run)
                    .isInstanceOf(MpiTimeoutException.class)
                    .hasMessageContaining("receive from rank " + world.rank() + " with tag 0");
        }
        sendToSelf(world, 0);
        assertThat(requests.get(0).await(ChronoUnit.FOREVER.getDuration()).count())
                .isEqualTo(1);
    }

    @MpiTest
    default void aSecondWaitThrows(Communicator world) {
        Request request = world.iBarrier();
        request.await();
        assertThatThrownBy(request::await)
                .isInstanceOf(IllegalStateException.class)
                .hasMessageContaining("awaited already");
        assertThat(request.test()).isPresent();
    }

    @MpiTest
    default void cancelsOnlyReceives(Mpi mpi, Communicator world) {
        Fenced room = Fenced.blank(mpi, Place.ARRAY, 2);
        Request unmatched = world.iReceive(room.buffer(), PointToPoint.ANY_SOURCE, 5);
        unmatched.cancel();
        assertThat(unmatched.await().isCancelled()).isTrue();
        room.holds(Fenced.BLANK, Fenced.BLANK);

        Request matched = receives(world, 1).get(0);
        world.send(MpiBuffer.of(new int[1]), world.rank(), 0, SendMode.SYNCHRONOUS);
        matched.cancel();
        assertThat(matched.await().isCancelled()).isFalse();

        Request barrier = world.iBarrier();
        assertThatThrownBy(barrier::cancel)
                .isInstanceOf(UnsupportedOperationException.class)
                .hasMessageContaining("barrier");
        barrier.await();
    }

    @MpiTest
    default void completesAndCancelsFutures(Communicator world) {
        int[] sum = {1};
        CompletableFuture<Integer> total =
                world.iAllReduce(MpiBuffer.of(sum), Op.SUM).future().thenApply(done -> sum[0]);
        assertThat(total.join()).isEqualTo(world.size());

        Request unmatched = receives(world, 1).get(0);
        assertThat(unmatched.future().cancel(true)).isTrue();
        assertThat(unmatched.await().isCancelled()).isTrue();
    }

    @MpiTest
    default void aPersistentRequestTakesWhatItsBufferHoldsAtEachStart(Mpi mpi, Communicator world) {
        Ring ring = Ring.of(world);
        for (Place place : List.of(Place.ARRAY, Place.ALLOCATED)) {
            Fenced data = Fenced.blank(mpi, place, 1);
            Fenced room = Fenced.blank(mpi, place, 1);
            PersistentRequest receive = world.persistent().receive(room.buffer(), ring.previous(), 0);
            try (receive;
                    PersistentRequest send = world.persistent().send(data.buffer(), ring.next(), 0)) {
                for (int round = 0; round < 3; round++) {
                    data.buffer().setInt(0, 10 * world.rank() + round);
                    Request.awaitAll(PersistentRequest.startAll(List.of(receive, send)));
                    room.holds(10 * ring.previous() + round);
                }
            }
            assertThatThrownBy(receive::start).hasMessageContaining("has been closed");
        }
    }

    @MpiTest
    default void persistentRequestsWithNobodyEndAndSpoilNoCollective(Mpi mpi, Communicator world) {
        List<PersistentRequest> halo = IntStream.range(0, 26)
                .mapToObj(i -> i % 2 == 0
                        ? world.persistent().send(MpiBuffer.of(new int[1]), PointToPoint.PROC_NULL, 0)
                        : world.persistent().receive(MpiBuffer.of(new int[1]), PointToPoint.PROC_NULL, 0))
                .toList();
        assertThat(Request.testSome(PersistentRequest.startAll(halo))).hasSameSizeAs(halo);
        assertThat(halo.get(0).start().future()).succeedsWithin(Duration.ofMinutes(1));
        halo.forEach(PersistentRequest::close);

        if (mpi.supports(Feature.PERSISTENT_COLLECTIVES)) {
            int[] value = {1};
            try (PersistentRequest sum = world.persistent().allReduce(MpiBuffer.of(value), Op.SUM)) {
                sum.start().await();
            }
            assertThat(value[0]).isEqualTo(world.size());
        }
    }

    @MpiTest
    default void aRunningPersistentRequestRefusesToStartOrClose(Communicator world) {
        try (PersistentRequest receive = world.persistent().receive(MpiBuffer.of(new int[1]), world.rank(), 0)) {
            Request running = receive.start();
            assertThatThrownBy(receive::start).hasMessageContaining("while it is running");
            assertThatThrownBy(receive::close).hasMessageContaining("while it is running");
            sendToSelf(world, 0);
            running.await();
        }
    }

    @MpiTest
    default void repeatsAPersistentCollectiveOrNamesTheLibraryThatLacksIt(Mpi mpi, Communicator world) {
        int[] value = new int[1];
        Supplier<PersistentRequest> setUp = () -> world.persistent().allReduce(MpiBuffer.of(value), Op.SUM);
        if (!mpi.supports(Feature.PERSISTENT_COLLECTIVES)) {
            assertThatThrownBy(setUp::get).hasMessageContaining(mpi.identity().name());
            return;
        }
        try (PersistentRequest sum = setUp.get()) {
            for (int round = 1; round <= 3; round++) {
                value[0] = round;
                sum.start().await();
                assertThat(value[0]).isEqualTo(round * world.size());
            }
        }
    }

    @MpiTest
    default void aDroppedRequestKeepsItsBufferAlive(Mpi mpi, Communicator world) throws InterruptedException {
        int count = 200_000;
        Ring ring = Ring.of(world);
        for (Place place : Place.values()) {
            world.iSend(Fenced.of(mpi, place, Ring.message(world.rank(), count)).buffer(), ring.next(), 0);
        }
        System.gc();
        // Lets the cleaners run, and then reuses whatever they freed.
        Thread.sleep(30);
        List<Fenced> rooms = Stream.of(Place.values())
                .map(place -> Fenced.blank(mpi, place, count))
                .toList();
        for (Fenced room : rooms) {
            world.receive(room.buffer(), ring.previous(), 0);
            room.holds(Ring.message(ring.previous(), count));
        }
        world.barrier();
    }

    @MpiTest
    default void aRequestOutlivesItsClosedCommunicator(Communicator world) {
        int[] sum = {1};
        Request request;
        try (Communicator copy = world.duplicate()) {
            request = copy.iAllReduce(MpiBuffer.of(sum), Op.SUM);
        }
        request.await();
        assertThat(sum[0]).isEqualTo(world.size());
    }

    @MpiTest
    default void aPersistentBufferedSendNeedsRoomAtEachStart(Mpi mpi, Communicator world) {
        MpiBuffer<Byte> message = MpiBuffer.of(new byte[200_000]);
        mpi.attachSendBuffer(message.count() + 512);
        try (PersistentRequest send = world.persistent().send(message, world.rank(), 0, SendMode.BUFFERED)) {
            mpi.detachSendBuffer();
            assertThatIllegalStateException().isThrownBy(send::start).withMessageContaining("attachSendBuffer");
            mpi.attachSendBuffer(message.count() + 512);
            send.start().await();
            assertThat(world.receive(message, world.rank(), 0).count()).isEqualTo(message.count());
            mpi.detachSendBuffer();
        }
    }

    @MpiTest
    default void stagesThatBlockHoldUpNoOtherFuture(Communicator world) throws InterruptedException {
        int count = ForkJoinPool.getCommonPoolParallelism() + 1;
        CountDownLatch running = new CountDownLatch(count);
        Semaphore leave = new Semaphore(0);
        for (int tag = 0; tag < count; tag++) {
            Future<Void> unused = world.iReceive(MpiBuffer.of(new int[1]), world.rank(), tag)
                    .future()
                    .thenRun(() -> {
                        running.countDown();
                        // Like a wait in MPI, and unlike join, this makes no pool add a thread.
                        leave.acquireUninterruptibly();
                    });
            world.send(new int[1], world.rank(), tag);
        }
        try {
            assertThat(running.await(1, TimeUnit.MINUTES)).isTrue();
        } finally {
            leave.release(count);
        }
    }

    @MpiTest
    default void requestSendsAndReceivesAtOnce(Communicator world) {
        Ring ring = Ring.of(world);
        for (int count : new int[] {3, 100_000}) {
            int[] data = Ring.message(world.rank(), count);
            int[] got = new int[count + 1];
            Request request =
                    world.iSendReceive(MpiBuffer.of(data), ring.next(), 4, MpiBuffer.of(got), ring.previous(), 4);
            assertThatExceptionOfType(UnsupportedOperationException.class).isThrownBy(request::cancel);
            Status status = request.await();
            assertThat(List.of(status.source(), (int) status.count())).containsExactly(ring.previous(), count);
            assertThat(Arrays.copyOf(got, count)).isEqualTo(Ring.message(ring.previous(), count));
            world.iSendReceive(MpiBuffer.of(data), ring.previous(), 5, ring.next(), PointToPoint.ANY_TAG)
                    .await();
            assertThat(data).isEqualTo(Ring.message(ring.next(), count));
        }
    }

    @MpiTest
    default void requestStandsForAFuture(Mpi mpi) {
        CompletableFuture<String> work = new CompletableFuture<>();
        Request receive = mpi.self().iReceive(new int[1], 0, 9);
        Request request = mpi.requestFor(work);
        assertThat(request.test()).isEmpty();
        work.completeAsync(() -> "done");
        assertThat(Request.awaitAny(List.of(receive, request))).isEqualTo(1);
        receive.cancel();
        receive.await();

        CompletableFuture<String> unwanted = new CompletableFuture<>();
        Request cancelled = mpi.requestFor(unwanted);
        cancelled.cancel();
        assertThat(cancelled.await().isCancelled()).isTrue();
        assertThat(unwanted).isCancelled();
        IOException cause = new IOException("no disk");
        assertThatThrownBy(mpi.requestFor(CompletableFuture.failedFuture(cause))::await)
                .hasCause(cause);
    }
}
