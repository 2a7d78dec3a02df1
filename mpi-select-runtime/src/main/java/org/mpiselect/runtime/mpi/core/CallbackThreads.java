package org.mpiselect.runtime.mpi.core;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * Runs tasks that may block, so that none waits for another. The common pool will not do: a rank that is bound to one
 * core has one thread in it. A thread for each task would, but a burst of short ones should share a few. Past a limit,
 * further threads are virtual, and before Java 21 further tasks wait.
 */
final class CallbackThreads {
    private static final int MOST_PLATFORM_THREADS = 128;
    private static final Semaphore PLATFORM_THREADS = new Semaphore(MOST_PLATFORM_THREADS);
    private static final Queue<Runnable> WAITING = new ConcurrentLinkedQueue<>();
    private static final AtomicBoolean THREAD_IS_COMING = new AtomicBoolean();
    private static final Executor THREADS = Executors.newCachedThreadPool(task -> {
        Thread thread = new Thread(task, "mpi-select-future");
        thread.setDaemon(true);
        return thread;
    });

    private CallbackThreads() {}

    static void execute(Runnable task) {
        WAITING.add(task);
        callThreadIfNeeded();
    }

    private static void callThreadIfNeeded() {
        while (!WAITING.isEmpty() && THREAD_IS_COMING.compareAndSet(false, true)) {
            boolean started = false;
            try {
                started = startThread();
            } finally {
                if (!started) {
                    THREAD_IS_COMING.set(false);
                }
            }
            // A thread that has left meanwhile may have taken this one for its successor.
            if (started || PLATFORM_THREADS.availablePermits() == 0) {
                return;
            }
        }
    }

    private static boolean startThread() {
        if (!PLATFORM_THREADS.tryAcquire()) {
            return VirtualThreadCalls.start(CallbackThreads::work);
        }
        try {
            THREADS.execute(() -> {
                try {
                    work();
                } finally {
                    PLATFORM_THREADS.release();
                    callThreadIfNeeded();
                }
            });
            return true;
        } catch (RuntimeException | Error noThread) {
            PLATFORM_THREADS.release();
            throw noThread;
        }
    }

    private static void work() {
        THREAD_IS_COMING.set(false);
        for (Runnable task = WAITING.poll(); task != null; task = WAITING.poll()) {
            callThreadIfNeeded();
            task.run();
        }
    }
}
