package org.mpiselect.runtime.mpi.core;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;
import org.mpiselect.ThreadLevel;

/** The gate that every use of MPI passes. It enforces the thread level, and that MPI is running. */
public final class CallGate {
    private static final int KEPT_IDLE = 64;
    private static final Object LOCK = new Object();
    private static final CallFrame MAIN = new CallFrame();
    private static final ArrayDeque<CallFrame> IDLE = new ArrayDeque<>();
    private static final ThreadLocal<@Nullable CallFrame> CURRENT = new ThreadLocal<>();
    private static final ThreadFrames OWN = new ThreadFrames();
    private static final ThreadLocal<Boolean> IN_CALLBACK = new ThreadLocal<>();

    /** The thread that needs no lock, as only it can close the gate. No other thread can read itself here. */
    private static @Nullable Thread unlocked;

    /** At {@code SERIALIZED}, the thread that started MPI. It needs only the {@link #TURN}, and no lock. */
    private static @Nullable Thread takesTurns;

    /** Is true while any thread is in a call at {@code SERIALIZED}. */
    private static final AtomicBoolean TURN = new AtomicBoolean();

    private static @Nullable Thread starter;
    private static ThreadLevel level = ThreadLevel.SINGLE;
    private static @Nullable NativeStarter adoptedFrom;
    /** Whether every platform thread may enter at any time, and so needs no lock either. */
    private static volatile boolean unrestricted;

    private static volatile boolean open;
    private static volatile boolean callbacksUsed;
    /** The frames in use that belong to no thread. */
    private static final List<CallFrame> ACTIVE = new ArrayList<>();

    private CallGate() {}

    /** The native code that started an MPI which Java has adopted. Each question takes a cell for MPI's answer. */
    public interface NativeStarter {
        boolean hasFinalized(long cell);

        boolean startedOnThisThread(long cell);
    }

    /** Opens the gate, on the thread that started or adopted MPI. The starter is null if Java started it. */
    public static void open(ThreadLevel granted, @Nullable NativeStarter nativeStarter) {
        synchronized (LOCK) {
            starter = Thread.currentThread();
            MAIN.thread = starter;
            level = granted;
            adoptedFrom = nativeStarter;
            unlocked = nativeStarter != null || granted == ThreadLevel.SERIALIZED ? null : starter;
            takesTurns = nativeStarter == null && granted == ThreadLevel.SERIALIZED ? starter : null;
            unrestricted = nativeStarter == null && granted == ThreadLevel.MULTIPLE;
            open = true;
        }
    }

    public static void requireFinishingThread() {
        synchronized (LOCK) {
            if (adoptedFrom == null && !Thread.currentThread().equals(starter)) {
                throw new IllegalStateException("MPI must be finished by the thread that started it, " + nameOf(starter)
                        + ", not by " + nameOf(Thread.currentThread()) + ".");
            }
        }
    }

    /** Throws unless this thread could close the gate now. */
    public static void requireClosable() {
        synchronized (LOCK) {
            requireFinishingThread();
            if (!frames().isEmpty()) {
                throw new IllegalStateException("MPI cannot be finished while a call or a wait is in progress."
                        + " Join the threads that use MPI first.");
            }
        }
    }

    /** Closes the gate for good, and returns a call for the last steps. */
    public static CallFrame close() {
        synchronized (LOCK) {
            // A thread announces its call and then reads this, so either it takes the lock or it is seen here.
            boolean before = unrestricted;
            unrestricted = false;
            try {
                requireClosable();
            } catch (IllegalStateException refused) {
                unrestricted = before;
                throw refused;
            }
            open = false;
            unlocked = null;
            takesTurns = null;
            MAIN.begin(OperationKind.FINISH, null, CallFrame.NONE, CallFrame.NONE);
            return MAIN;
        }
    }

    static List<CallFrame> frames() {
        synchronized (LOCK) {
            List<CallFrame> frames = OWN.inUse();
            frames.addAll(ACTIVE);
            if (MAIN.busy) {
                frames.add(0, MAIN);
            }
            return frames;
        }
    }

    public static boolean isOpen() {
        return open;
    }

    static boolean hasOpened() {
        synchronized (LOCK) {
            return starter != null;
        }
    }

    public static ThreadLevel level() {
        return level;
    }

    /**
     * Lets this thread in, and returns a frame that is yet to be told its operation.
     *
     * <p>The unused variables take 4 KiB of stack, which the JVM makes sure of even in compiled code. So a stack that is
     * nearly full overflows here, before anything is held, and never in the steps that let go again.
     */
    @SuppressWarnings({"ReferenceEquality", "UnusedVariable", "MultiVariableDeclaration"})
    static CallFrame enter() {
        // spotless:off
        long a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, aa, ab, ac, ad, ae, af, b0, b1, b2, b3, b4, b5, b6, b7, b8, b9;
        long ba, bb, bc, bd, be, bf, c0, c1, c2, c3, c4, c5, c6, c7, c8, c9, ca, cb, cc, cd, ce, cf, e0, e1, e2, e3;
        long e4, e5, e6, e7, e8, e9, ea, eb, ec, ed, ee, ef, f0, f1, f2, f3, f4, f5, f6, f7, f8, f9, fa, fb, fc, fd;
        long fe, ff, g0, g1, g2, g3, g4, g5, g6, g7, g8, g9, ga, gb, gc, gd, ge, gf, h0, h1, h2, h3, h4, h5, h6, h7;
        long h8, h9, ha, hb, hc, hd, he, hf, j0, j1, j2, j3, j4, j5, j6, j7, j8, j9, ja, jb, jc, jd, je, jf, k0, k1;
        long k2, k3, k4, k5, k6, k7, k8, k9, ka, kb, kc, kd, ke, kf, l0, l1, l2, l3, l4, l5, l6, l7, l8, l9, la, lb;
        long lc, ld, le, lf, m0, m1, m2, m3, m4, m5, m6, m7, m8, m9, ma, mb, mc, md, me, mf, n0, n1, n2, n3, n4, n5;
        long n6, n7, n8, n9, na, nb, nc, nd, ne, nf, p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, pa, pb, pc, pd, pe, pf;
        long q0, q1, q2, q3, q4, q5, q6, q7, q8, q9, qa, qb, qc, qd, qe, qf, r0, r1, r2, r3, r4, r5, r6, r7, r8, r9;
        long ra, rb, rc, rd, re, rf, s0, s1, s2, s3, s4, s5, s6, s7, s8, s9, sa, sb, sc, sd, se, sf;
        // spotless:on
        if (Thread.currentThread() == unlocked && !MAIN.busy) {
            MAIN.busy = true;
            return MAIN;
        }
        return enterWithChecks();
    }

    /** Returns the call that this thread is in. */
    public static CallFrame current() {
        CallFrame call = currentIfAny();
        if (call == null) {
            throw new IllegalStateException("This thread is not in an MPI call.");
        }
        return call;
    }

    @SuppressWarnings("ReferenceEquality")
    private static @Nullable CallFrame currentIfAny() {
        CallFrame call = CURRENT.get();
        if (call != null) {
            return call;
        }
        return Thread.currentThread() == starter && MAIN.busy ? MAIN : OWN.inUseByThisThread();
    }

    /** Tells whether a call has the one frame that only the thread that started MPI uses. */
    @SuppressWarnings("ReferenceEquality")
    public static boolean isMainFrame(CallFrame call) {
        return call == MAIN;
    }

    /** Lets a call out. It must hold no resources and no owner by then. */
    @SuppressWarnings("ReferenceEquality")
    static void leave(CallFrame call) {
        call.end();
        if (call == MAIN) {
            call.busy = false;
            if (takesTurns != null) {
                TURN.setRelease(false);
            }
        } else if (call.isEntered()) {
            call.markLeft();
        } else {
            leaveLocked(call);
        }
    }

    /** Marks whether MPI has called back into Java on this thread, where it must not be called again. */
    public static void inCallback(boolean inside) {
        callbacksUsed = true;
        IN_CALLBACK.set(inside);
    }

    @SuppressWarnings("ReferenceEquality")
    private static CallFrame enterWithChecks() {
        if (callbacksUsed && Objects.equals(IN_CALLBACK.get(), true)) {
            throw new IllegalStateException("A reduction called MPI. It may only compute on its two arguments.");
        }
        Thread thread = Thread.currentThread();
        if (thread == takesTurns && TURN.compareAndSet(false, true)) {
            MAIN.busy = true;
            return MAIN;
        }
        if (unrestricted && thread != unlocked && !VirtualThreadCalls.isVirtual(thread)) {
            CallFrame own = OWN.ofThisThread();
            if (!own.isEntered()) {
                GpuContext.equipThisThread();
                own.markEntered();
                if (unrestricted) {
                    return own;
                }
                own.markLeft();
            }
        }
        return enterLocked();
    }

    private static CallFrame enterLocked() {
        synchronized (LOCK) {
            if (!open) {
                throw new IllegalStateException("MPI has finished, and cannot be used or started again in this process."
                        + " Keep all communication inside run(), or before finish().");
            }
            CallFrame call = IDLE.isEmpty() ? new CallFrame() : IDLE.pop();
            try {
                admit(call);
            } catch (IllegalStateException refused) {
                IDLE.push(call);
                throw refused;
            }
            call.virtual = VirtualThreadCalls.isVirtual(Thread.currentThread());
            GpuContext.equipThisThread();
            call.nested = currentIfAny() != null;
            call.outer = CURRENT.get();
            CURRENT.set(call);
            call.thread = Thread.currentThread();
            call.index = ACTIVE.size();
            ACTIVE.add(call);
            return call;
        }
    }

    private static void admit(CallFrame call) {
        if (adoptedFrom != null && adoptedFrom.hasFinalized(call.flagCell())) {
            throw new IllegalStateException(
                    "The native code that started MPI has finalized it. Finish the Java side before it does.");
        }
        // An error handler runs inside the call that has failed.
        if (level == ThreadLevel.SERIALIZED && !TURN.compareAndSet(false, true) && currentIfAny() == null) {
            throw new IllegalStateException("Another thread is in an MPI call, and the thread level is SERIALIZED."
                    + " Take turns, or ask for ThreadLevel.MULTIPLE.");
        }
        if (level.compareTo(ThreadLevel.SERIALIZED) < 0 && !isMainThread(call)) {
            throw new IllegalStateException("The thread " + nameOf(Thread.currentThread())
                    + " called MPI, but at thread level " + level + " only the thread that started it may."
                    + " Ask for ThreadLevel.MULTIPLE.");
        }
    }

    private static boolean isMainThread(CallFrame call) {
        return adoptedFrom != null
                ? adoptedFrom.startedOnThisThread(call.flagCell())
                : Thread.currentThread().equals(starter);
    }

    private static void leaveLocked(CallFrame call) {
        CURRENT.set(call.outer);
        synchronized (LOCK) {
            CallFrame last = ACTIVE.remove(ACTIVE.size() - 1);
            if (call.index < ACTIVE.size()) {
                last.index = call.index;
                ACTIVE.set(last.index, last);
            }
            if (!call.nested) {
                TURN.setRelease(false);
            }
            if (IDLE.size() < KEPT_IDLE) {
                IDLE.push(call);
            } else {
                call.discard();
            }
        }
    }

    private static String nameOf(@Nullable Thread thread) {
        return thread == null ? "none" : "'" + thread.getName() + "'";
    }
}
