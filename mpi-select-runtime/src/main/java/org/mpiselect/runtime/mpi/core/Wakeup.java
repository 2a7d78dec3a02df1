package org.mpiselect.runtime.mpi.core;

import static org.mpiselect.binding.Native.C;

import java.util.ArrayDeque;
import org.mpiselect.binding.Allocator;
import org.mpiselect.binding.Bound;
import org.mpiselect.binding.Handle;

/**
 * A receive that nothing ever matches. A thread that waits inside MPI waits for one of these too, so that another thread
 * can get it out by cancelling that.
 */
public final class Wakeup {
    private static final ArrayDeque<Wakeup> IDLE = new ArrayDeque<>();
    private static long privateSelf;

    private final long cell = Allocator.allocate(Long.BYTES);
    private boolean fired;

    private Wakeup() {}

    /** Comes as MPI starts. Later, Open MPI would queue this behind a duplicate that waits for other ranks. */
    public static synchronized void prepare(CallFrame call) {
        privateSelf = call.handleFrom(C.MPI_Comm_dup(Handle.MPI_COMM_SELF.value(), call.handleCell()));
    }

    static synchronized Wakeup take(CallFrame call) {
        if (!IDLE.isEmpty()) {
            return IDLE.pop();
        }

        Wakeup wakeup = new Wakeup();
        call.check(C.MPI_Irecv(wakeup.cell, 0, Handle.MPI_BYTE.value(), 0, 0, privateSelf, wakeup.cell));
        return wakeup;
    }

    long handle() {
        return Bound.readHandle(cell);
    }

    synchronized void fire() {
        if (!fired) {
            fired = true;
            C.MPI_Cancel(cell);
        }
    }

    /** Ends its use, once no thread can fire it any more. The cell is the one that MPI was given its handle in. */
    void giveBack(CallFrame call, long waitedCell) {
        synchronized (this) {
            if (fired) {
                C.MPI_Wait(waitedCell, call.statusCell());
                Allocator.free(cell, Long.BYTES);
                return;
            }
        }
        synchronized (Wakeup.class) {
            IDLE.push(this);
        }
    }

    public static synchronized void freeAll(CallFrame call) {
        while (!IDLE.isEmpty()) {
            Wakeup wakeup = IDLE.pop();
            wakeup.fire();
            wakeup.giveBack(call, wakeup.cell);
        }
        if (privateSelf != 0) {
            C.MPI_Comm_free(call.cellWith(privateSelf));
            privateSelf = 0;
        }
    }
}
