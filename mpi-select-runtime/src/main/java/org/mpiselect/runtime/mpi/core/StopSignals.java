package org.mpiselect.runtime.mpi.core;

import java.util.concurrent.atomic.AtomicBoolean;
import org.mpiselect.runtime.platform.jvm.Signals;

/** The flag that SIGTERM and SIGUSR1 raise, once the program has asked for that. */
public final class StopSignals {
    private static final AtomicBoolean RAISED = new AtomicBoolean();

    private StopSignals() {}

    public static void catchThem() {
        Signals.handle("TERM", () -> RAISED.set(true));
        Signals.handle("USR1", () -> RAISED.set(true));
    }

    public static boolean isRaised() {
        return RAISED.get();
    }
}
