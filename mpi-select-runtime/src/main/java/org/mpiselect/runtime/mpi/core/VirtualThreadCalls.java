package org.mpiselect.runtime.mpi.core;

import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;
import org.mpiselect.binding.Native;
import org.mpiselect.binding.NativeCalls;

/**
 * Makes a virtual thread's blocking calls on a platform thread, so that its carrier stays free. They cannot become
 * nonblocking calls instead: those would not match another rank's blocking collective.
 */
public final class VirtualThreadCalls {
    private static final @Nullable Class<?> VIRTUAL_THREAD = virtualThreadClass();

    private VirtualThreadCalls() {}

    private static @Nullable Class<?> virtualThreadClass() {
        try {
            return Class.forName("java.lang.BaseVirtualThread", false, null);
        } catch (ClassNotFoundException beforeJava21) {
            return null;
        }
    }

    public static boolean isVirtual(Thread thread) {
        return VIRTUAL_THREAD != null && VIRTUAL_THREAD.isInstance(thread);
    }

    /** Runs a task on a new virtual thread, and tells whether this Java has those. */
    static boolean start(Runnable task) {
        if (Runtime.version().feature() < 21) {
            return false;
        }
        try {
            Thread.class.getMethod("startVirtualThread", Runnable.class).invoke(null, task);
            return true;
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("Cannot start a virtual thread", e);
        }
    }

    static NativeCalls calls() {
        return Handover.CALLS;
    }

    private static final class Handover {
        static final ExecutorService THREADS = Executors.newCachedThreadPool(task -> {
            Thread thread = new Thread(task, "mpi-select-blocking-call");
            thread.setDaemon(true);
            return thread;
        });

        static final NativeCalls CALLS = (NativeCalls) Proxy.newProxyInstance(
                NativeCalls.class.getClassLoader(), new Class<?>[] {NativeCalls.class}, Handover::invoke);

        /** Uses join, which an interrupt cannot end: MPI would go on using the caller's memory. */
        private static Object invoke(Object proxy, Method method, Object[] arguments) throws Throwable {
            CompletableFuture<Object> result = new CompletableFuture<>();
            THREADS.execute(() -> {
                try {
                    GpuContext.equipThisThread();
                    result.complete(method.invoke(Native.C, arguments));
                } catch (Throwable failure) {
                    result.completeExceptionally(failure.getCause() == null ? failure : failure.getCause());
                }
            });
            try {
                return result.join();
            } catch (CompletionException failed) {
                throw Objects.requireNonNullElse(failed.getCause(), failed);
            }
        }
    }
}
