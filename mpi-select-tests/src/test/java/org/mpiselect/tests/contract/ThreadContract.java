package org.mpiselect.tests.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.junit.jupiter.api.Assumptions.assumeFalse;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.mpiselect.Communicator;
import org.mpiselect.Datatype;
import org.mpiselect.Mpi;
import org.mpiselect.MpiBuffer;
import org.mpiselect.Op;
import org.mpiselect.Request;
import org.mpiselect.junit.MpiTest;
import org.mpiselect.runtime.platform.Diagnostics;
import org.mpiselect.tests.support.Await;
import org.mpiselect.tests.support.VirtualThreads;

/** Threads that share a communicator. */
interface ThreadContract {
    /** Runs a task on a thread of its own, and returns once that is inside a certain method. */
    private static FutureTask<Void> blockedIn(String method, Runnable task) {
        FutureTask<Void> future = new FutureTask<>(task, null);
        Thread thread = new Thread(future);
        thread.start();
        awaitFrame(thread, method, future::isDone);
        return future;
    }

    private static void awaitFrame(Thread thread, String method, BooleanSupplier tooLate) {
        while (!tooLate.getAsBoolean()
                && Stream.of(thread.getStackTrace())
                        .noneMatch(frame -> frame.getMethodName().matches(method))) {
            LockSupport.parkNanos(1_000_000);
        }
    }

    private static void exchangeOnEach(Communicator world, ExecutorService threads, int count) throws Exception {
        Ring ring = Ring.of(world);
        List<Callable<Integer>> tasks = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            int tag = i;
            tasks.add(() -> {
                int[] value = {1000 * world.rank() + tag};
                if (tag % 2 == 0) {
                    world.sendReceive(MpiBuffer.of(value), ring.next(), tag, ring.previous(), tag);
                } else {
                    Request sent = world.iSend(MpiBuffer.of(value.clone()), ring.next(), tag);
                    world.receive(value, ring.previous(), tag);
                    sent.await();
                }
                return value[0];
            });
        }
        List<Future<Integer>> results = threads.invokeAll(tasks);
        threads.shutdown();
        for (int tag = 0; tag < count; tag++) {
            assertThat(results.get(tag).get()).isEqualTo(1000 * ring.previous() + tag);
        }
    }

    @MpiTest
    default void platformThreadsShareACommunicator(Communicator world) throws Exception {
        exchangeOnEach(world, Executors.newCachedThreadPool(), 8);
    }

    @MpiTest
    default void virtualThreadsShareACommunicator(Communicator world) throws Exception {
        exchangeOnEach(world, VirtualThreads.need(), 200);
    }

    @MpiTest
    default void waitingVirtualThreadsSleepWhileOneThreadPolls(Communicator world) throws Exception {
        ExecutorService threads = VirtualThreads.need();
        assumeFalse(Diagnostics.CHECK, "the checker has each thread poll");
        Set<Thread> waiting = ConcurrentHashMap.newKeySet();
        List<Future<Integer>> received = new ArrayList<>();
        for (int i = 0; i < 90; i++) {
            int tag = i;
            received.add(threads.submit(() -> {
                waiting.add(Thread.currentThread());
                int[] value = new int[1];
                if (tag % 2 == 0) {
                    world.receive(value, world.rank(), tag);
                } else {
                    world.iReceive(MpiBuffer.of(value), world.rank(), tag).await();
                }
                return value[0];
            }));
        }
        // A thread that pauses between polls of its own names nothing that it waits for.
        Await.until(
                "all sleep",
                () -> waiting.size() == received.size()
                        && waiting.stream().allMatch(thread -> LockSupport.getBlocker(thread) != null));
        waiting.forEach(Thread::interrupt);

        for (int tag = received.size() - 1; tag >= 0; tag--) {
            world.send(new int[] {7 * tag}, world.rank(), tag);
        }
        for (int tag = 0; tag < received.size(); tag++) {
            assertThat(received.get(tag).get()).isEqualTo(7 * tag);
        }
    }

    @MpiTest
    default void aVirtualThreadsCollectiveMatchesAPlatformThreads(Communicator world) throws Exception {
        ExecutorService threads = VirtualThreads.need();
        Callable<Integer> sum = () -> world.allReduce(1, Op.SUM);
        assertThat(world.rank() == 0 ? threads.submit(sum).get() : sum.call()).isEqualTo(world.size());
    }

    @MpiTest
    default void aCloseThatRacesACallThrows(Mpi mpi) throws Exception {
        try (Communicator own = mpi.self().duplicate()) {
            FutureTask<Void> receiver = blockedIn("into", () -> own.receive(new int[1], 0, 0));
            assertThatThrownBy(own::close).hasMessageContaining("another thread is in a call");
            assertThatThrownBy(mpi::finish).hasMessageContaining("in progress");
            own.send(new int[1], 0, 0);
            receiver.get();
        }
    }

    @MpiTest
    default void anotherThreadCannotCloseTheBufferOfABlockedCall(Mpi mpi, Communicator world) throws Exception {
        assumeTrue(world.size() > 1);
        MpiBuffer<Integer> buffer = mpi.allocate(Datatype.INT, 1 << 20);
        Thread main = Thread.currentThread();
        if (world.rank() == 0) {
            CompletableFuture<Throwable> refusal = CompletableFuture.supplyAsync(() -> {
                awaitFrame(main, "MPI_Recv|MPI_Mprobe", () -> false);
                Throwable thrown = catchThrowable(buffer::close);
                world.send(new int[0], 1, 0);
                return thrown;
            });
            world.receive(buffer.slice(0, 1), 1, 0);
            assertThat(refusal.get()).hasMessageContaining("in use");
        } else if (world.rank() == 1) {
            world.receive(new int[0], 0, 0);
            world.send(buffer.slice(0, 1), 0, 0);
        }
        CompletableFuture.runAsync(buffer::close).get();
        assertThatThrownBy(() -> world.send(buffer, 0, 0)).hasMessageContaining("it was closed");
    }

    @MpiTest
    default void aSecondWaiterThrows(Communicator world) throws Exception {
        Request request = world.iReceive(MpiBuffer.of(new int[1]), world.rank(), 0);
        FutureTask<Void> waiter = blockedIn("untilComplete", request::await);
        assertThatThrownBy(request::await).hasMessageContaining("awaited by another thread");
        world.send(new int[1], world.rank(), 0);
        waiter.get();
    }

    @MpiTest
    default void overlappingCollectivesThrow(Mpi mpi, Communicator world) throws Exception {
        if (world.rank() == 0 && world.size() > 1) {
            FutureTask<Void> first = blockedIn("MPI_Barrier", world::barrier);
            assertThatThrownBy(() -> world.allReduce(1, Op.SUM))
                    .hasMessageContaining("Another thread is in a collective");
            assertThatThrownBy(world::iBarrier).hasMessageContaining("Another thread is in a collective");
            mpi.world().barrier();
            first.get();
        } else {
            mpi.world().barrier();
            world.barrier();
        }
    }
}
