package org.mpiselect.runtime.platform.jvm;

import java.lang.invoke.LambdaMetafactory;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;

/** Catches signals. Java's only way is {@code sun.misc.Signal}, which javac warns of unless it is reached by reflection. */
public final class Signals {
    private Signals() {}

    /**
     * Runs an action on a new thread each time a signal arrives, in place of what the JVM would do.
     *
     * @param name such as {@code TERM}
     * @throws IllegalStateException if this JVM cannot catch it
     */
    public static void handle(String name, Runnable action) {
        try {
            Class<?> signal = Class.forName("sun.misc.Signal");
            Class<?> handler = Class.forName("sun.misc.SignalHandler");
            signal.getMethod("handle", signal, handler)
                    .invoke(
                            null,
                            signal.getConstructor(String.class).newInstance(name),
                            asHandler(action, handler, signal));
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(
                    "This JVM cannot catch SIG" + name
                            + ". It needs the module jdk.unsupported, and must run without -Xrs.",
                    e);
        }
    }

    /** Links what javac would for a lambda. A proxy takes several times as long to make, at the start of every rank. */
    private static Object asHandler(Runnable action, Class<?> handler, Class<?> signal) {
        MethodHandles.Lookup lookup = MethodHandles.lookup();
        MethodType handle = MethodType.methodType(void.class, signal);
        try {
            return LambdaMetafactory.metafactory(
                            lookup,
                            "handle",
                            MethodType.methodType(handler, Runnable.class),
                            handle,
                            lookup.findStatic(
                                    Signals.class,
                                    "run",
                                    MethodType.methodType(void.class, Runnable.class, Object.class)),
                            handle)
                    .getTarget()
                    .invoke(action);
        } catch (Throwable e) {
            throw new LinkageError("Cannot make a handler for signals", e);
        }
    }

    @SuppressWarnings({"UnusedMethod", "UnusedVariable"}) // The handlers call it.
    private static void run(Runnable action, Object signal) {
        action.run();
    }
}
