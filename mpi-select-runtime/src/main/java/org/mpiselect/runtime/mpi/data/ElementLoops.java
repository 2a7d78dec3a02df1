package org.mpiselect.runtime.mpi.data;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MutableCallSite;
import java.lang.invoke.VarHandle;

/**
 * Makes a loop on another thread notice that its buffer has been closed. Compiled code checks that only before the loop,
 * so it must be sent back to the interpreter. While just one thread has ever accessed an element, its closes cost nothing.
 */
final class ElementLoops {
    private static final Object NOBODY = new Object();
    private static final Object SEVERAL = new Object();

    /** Several threads, whose every access reads the flag anew. */
    private static final Object CAREFUL = new Object();

    private static final int FIRST_JAVA_WITH_ARENAS = 21;

    /** Before Java 21 each stop throws compiled code away. Past so many, slower accesses are the lesser evil. */
    private static final int MOST_RECOMPILATIONS = 32;

    /** One of the three above, or the only thread. */
    private static volatile Object users = NOBODY;

    private static int recompilations;

    private ElementLoops() {}

    /** Holds {@link #users} as a constant of the JIT, which drops all code that has used it when it changes. */
    private static final class Compiled {
        static final MutableCallSite SITE = new MutableCallSite(MethodHandles.constant(Object.class, NOBODY));
        static final MethodHandle USERS = SITE.dynamicInvoker();
    }

    /** Comes before an access looks whether its buffer is closed. */
    @SuppressWarnings("ReferenceEquality")
    static void admitThisThread() {
        Object known;
        try {
            known = (Object) Compiled.USERS.invokeExact();
        } catch (RuntimeException | Error outOfStack) {
            throw outOfStack;
        } catch (Throwable impossible) {
            throw new LinkageError("A constant threw", impossible);
        }
        if (known == CAREFUL) {
            VarHandle.acquireFence();
        } else if (known != SEVERAL && known != Thread.currentThread()) {
            register();
        }
    }

    @SuppressWarnings("ReferenceEquality")
    private static synchronized void register() {
        if (users == NOBODY) {
            publish(Thread.currentThread());
        } else if (users instanceof Thread only && only != Thread.currentThread()) {
            publish(SEVERAL);
        }
    }

    private static void publish(Object now) {
        users = now;
        Compiled.SITE.setTarget(MethodHandles.constant(Object.class, now));
        MutableCallSite.syncAll(new MutableCallSite[] {Compiled.SITE});
    }

    /** Comes after a buffer is marked as closed. Tells whether another thread may still be in the middle of an access. */
    @SuppressWarnings("ReferenceEquality")
    static boolean stopOthers() {
        VarHandle.fullFence();
        Object known = users;
        if (known == NOBODY || known == Thread.currentThread()) {
            return false;
        }
        if (Runtime.version().feature() >= FIRST_JAVA_WITH_ARENAS) {
            closeSharedArena();
        } else if (known != CAREFUL) {
            recompile();
        }
        return true;
    }

    private static synchronized void recompile() {
        publish(++recompilations > MOST_RECOMPILATIONS ? CAREFUL : users);
    }

    /** The JVM has the same need for its own memory. It stops the running loops, and keeps their code. */
    private static void closeSharedArena() {
        try {
            ((AutoCloseable) Class.forName("java.lang.foreign.Arena")
                            .getMethod("ofShared")
                            .invoke(null))
                    .close();
        } catch (Exception e) {
            throw new LinkageError("Cannot close a shared arena", e);
        }
    }
}
