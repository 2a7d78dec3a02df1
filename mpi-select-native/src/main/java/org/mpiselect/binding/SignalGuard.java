package org.mpiselect.binding;

import static org.mpiselect.binding.Setup.C;

/**
 * Puts the JVM's signal handlers back after native code that may have replaced them. Some libfabric providers have no
 * switch, so {@link SignalSwitches} alone is not enough; nor is this, as another thread may fault in between.
 */
public final class SignalGuard {
    /** HUP, INT, QUIT, ILL, TRAP, ABRT, BUS, FPE, SEGV, USR2, PIPE, TERM and XFSZ. */
    private static final int[] SIGNALS = {1, 2, 3, 4, 5, 6, 7, 8, 11, 12, 13, 15, 25};

    /** More than {@code struct sigaction} takes in any 64-bit C library. */
    private static final long ACTION_BYTES = 256;

    private final Scratch scratch = new Scratch();
    private final long saved = scratch.bytes(SIGNALS.length * ACTION_BYTES);

    private SignalGuard() {
        for (int i = 0; i < SIGNALS.length; i++) {
            C.sigaction(SIGNALS[i], 0, saved + i * ACTION_BYTES);
        }
    }

    /** Records the handlers that are in place now. */
    public static SignalGuard save() {
        return new SignalGuard();
    }

    public void restore() {
        for (int i = 0; i < SIGNALS.length; i++) {
            C.sigaction(SIGNALS[i], saved + i * ACTION_BYTES, 0);
        }
        scratch.close();
    }
}
