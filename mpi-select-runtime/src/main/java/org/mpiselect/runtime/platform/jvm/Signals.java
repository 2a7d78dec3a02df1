package org.mpiselect.runtime.platform.jvm;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandleProxies;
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
            MethodHandle run = MethodHandles.publicLookup()
                    .findVirtual(Runnable.class, "run", MethodType.methodType(void.class))
                    .bindTo(action);
            signal.getMethod("handle", signal, handler)
                    .invoke(
                            null,
                            signal.getConstructor(String.class).newInstance(name),
                            MethodHandleProxies.asInterfaceInstance(
                                    handler, MethodHandles.dropArguments(run, 0, signal)));
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(
                    "This JVM cannot catch SIG" + name
                            + ". It needs the module jdk.unsupported, and must run without -Xrs.",
                    e);
        }
    }
}
