package org.mpiselect.runtime.mpi.core;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The diagnostics that hang on every call. The chapters that implement them install themselves as MPI starts. */
public final class CallObservers {
    /** Is told of each call as it ends, with the times of {@link System#nanoTime}. */
    public interface Timer {
        /** Returns what {@link #ended} is to be given back. */
        @Nullable
        Object begins();

        void ended(CallFrame call, long start, long end, @Nullable Object begun);

        /** Adds the data that a nonblocking or persistent receive has brought. */
        void arrived(long bytes, boolean persistent);
    }

    static Function<CallFrame, CallAudit> auditor = call -> CallAudit.NONE;
    static @Nullable Timer timer;

    private CallObservers() {}

    public static void audit(Function<CallFrame, CallAudit> forEachCall) {
        auditor = forEachCall;
    }

    public static void time(@Nullable Timer next) {
        timer = next;
    }

    /** Returns functions that tell a call's audit first. By then every argument has been evaluated, and so checked. */
    static <T> T announcing(Class<T> kind, T functions, CallFrame call) {
        InvocationHandler handler = (proxy, method, arguments) -> {
            call.audit().issuesCollective();
            try {
                return method.invoke(functions, arguments);
            } catch (InvocationTargetException e) {
                throw Objects.requireNonNullElse(e.getCause(), e);
            }
        };
        return kind.cast(Proxy.newProxyInstance(kind.getClassLoader(), new Class<?>[] {kind}, handler));
    }
}
