package org.mpiselect.runtime.mpi.core;

import static org.mpiselect.binding.Native.C;
import static org.mpiselect.binding.Native.MEMORY;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;
import org.mpiselect.ThreadLevel;
import org.mpiselect.binding.Bound;
import org.mpiselect.runtime.mpi.data.StagingPool;

/**
 * Native requests in one array, which one call of MPI tests or waits for. A PMPI profiler sees the time of such a wait,
 * and the library may sleep in it. Members stay until they end, so a further wait for them has nothing to set up.
 */
final class RequestBatch {

    private static final int MEMBERS_FOR_POLL = 64;

    /** Guards the members' handles. It is fair, so that a thread that wants to cancel one gets its turn. */
    final ReentrantLock lock = new ReentrantLock(true);

    /** Whether no other batch may take a member away. */
    final boolean keepsMembers;

    private final List<Pending> members = new ArrayList<>();
    private int cancellable;

    /** How many members have ever left. */
    private volatile long departures;

    /** Holds the handles, then the statuses, then the indices. It is given back whenever the batch is empty. */
    private long memory;

    private int capacity;
    private int intruders;
    private @Nullable Wakeup wakeup;

    RequestBatch(boolean keepsMembers) {
        this.keepsMembers = keepsMembers;
    }

    /** Whoever is seen to be a member after a roll is taken still is one for as long as that holds. */
    record Roll(RequestBatch batch, long departures) {
        /** Call it under the lock. */
        @SuppressWarnings("ReferenceEquality")
        boolean holdsFor(RequestBatch wanted) {
            return batch == wanted && departures == batch.departures;
        }
    }

    /** Needs no lock. */
    Roll roll() {
        return new Roll(this, departures);
    }

    List<Pending> members() {
        return List.copyOf(members);
    }

    int size() {
        return members.size();
    }

    void add(Pending member, long handle) {
        // One more place is for the wakeup.
        if (members.size() + 2 > capacity) {
            resize(2 * members.size() + 2);
        }
        member.placeInBatch = members.size();
        members.add(member);
        Bound.writeHandle(handleCell(member.placeInBatch), handle);
        cancellable += member.isCancellable() ? 1 : 0;
        member.batch = this;
    }

    @SuppressWarnings("NonAtomicVolatileUpdate") // The lock is held.
    void remove(Pending member) {
        Pending last = members.remove(members.size() - 1);
        if (member.placeInBatch < members.size()) {
            last.placeInBatch = member.placeInBatch;
            members.set(last.placeInBatch, last);
            Bound.writeHandle(handleCell(last.placeInBatch), Bound.readHandle(handleCell(members.size())));
        }
        cancellable -= member.isCancellable() ? 1 : 0;
        member.batch = null;
        departures++;
        if (members.isEmpty()) {
            resize(0);
        }
    }

    void clear() {
        while (!members.isEmpty()) {
            remove(members.get(members.size() - 1));
        }
    }

    private void resize(int places) {
        long fresh = places == 0 ? 0 : StagingPool.take((long) places * bytesEach());
        if (memory != 0) {
            if (fresh != 0) {
                MEMORY.copy(memory, fresh, (long) members.size() * Bound.LAYOUT.handleBytes());
            }
            StagingPool.give(memory, (long) capacity * bytesEach());
        }
        memory = fresh;
        capacity = places;
    }

    private static int bytesEach() {
        return Long.BYTES + Bound.LAYOUT.statusBytes() + Integer.BYTES;
    }

    private long handleCell(int place) {
        return memory + (long) place * Bound.LAYOUT.handleBytes();
    }

    private long statuses() {
        return memory + (long) capacity * Long.BYTES;
    }

    private long indices() {
        return statuses() + (long) capacity * Bound.LAYOUT.statusBytes();
    }

    /** Ends the members that MPI is done with. */
    void test(CallFrame call) {
        if (!members.isEmpty()) {
            MEMORY.putInt(call.valueCell(), 0);
            deliver(call, C.MPI_Testsome(members.size(), memory, call.valueCell(), indices(), statuses()));
        }
    }

    /**
     * Lets MPI work for about as long as a {@link #test} takes. Intel MPI takes in only a few messages in each call, so
     * that tests alone would need time in the square of their number.
     */
    void driveProgress(CallFrame call) {
        for (int polls = 0; polls < members.size() / MEMBERS_FOR_POLL; polls++) {
            members.get(members.size() - 1).poll(call);
        }
    }

    /** Waits inside MPI until a member has ended, or until another thread wants the lock. */
    void await(CallFrame call) {
        if (cancellable > 0 && CallGate.level() == ThreadLevel.MULTIPLE) {
            awaitOrWakeup(call);
        } else if (members.size() == 1) {
            int code = call.awaitInMpi(memory);
            members.get(0).endedInBatch(call, Bound.readHandle(memory), code);
        } else {
            deliver(call, waitForSome(call, members.size()));
        }
    }

    private void awaitOrWakeup(CallFrame call) {
        Wakeup armed;
        synchronized (this) {
            if (intruders > 0) {
                return;
            }
            armed = Wakeup.take(call);
            wakeup = armed;
        }
        long cell = handleCell(members.size());
        Bound.writeHandle(cell, armed.handle());
        int code = waitForSome(call, members.size() + 1);
        synchronized (this) {
            wakeup = null;
        }
        armed.giveBack(call, cell);
        deliver(call, code);
    }

    private int waitForSome(CallFrame call, int handles) {
        MEMORY.putInt(call.valueCell(), 0);
        return C.MPI_Waitsome(handles, memory, call.valueCell(), indices(), statuses());
    }

    /**
     * Takes the lock even from a thread that waits inside MPI. It gives up and returns false once a member has left, as
     * the next wait may be one that cannot be woken.
     */
    @SuppressWarnings("ReferenceEquality")
    boolean intrudeFor(Pending member) {
        synchronized (this) {
            intruders++;
            if (wakeup != null) {
                wakeup.fire();
            }
        }
        boolean locked = false;
        boolean interrupted = false;
        while (!locked && member.batch == this) {
            try {
                locked = lock.tryLock(1, TimeUnit.MILLISECONDS);
            } catch (InterruptedException keptForLater) {
                interrupted = true;
            }
        }
        synchronized (this) {
            intruders--;
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
        return locked;
    }

    private record Ended(Pending member, long handle, long status) {}

    private void deliver(CallFrame call, int code) {
        int count = MEMORY.getInt(call.valueCell());
        if (count > 0) {
            deliver(call, ended(count).iterator(), code != 0);
        } else if (code != 0) {
            // MPI has not said which one failed.
            members().forEach(member -> member.poll(call));
        }
    }

    /** Reads everything first, since each member that leaves moves another. */
    private List<Ended> ended(int count) {
        List<Ended> ended = new ArrayList<>(count);
        for (int i = 0; i < count; i++) {
            int place = MEMORY.getInt(indices() + (long) i * Integer.BYTES);
            if (place < members.size()) {
                ended.add(new Ended(
                        members.get(place),
                        Bound.readHandle(handleCell(place)),
                        statuses() + (long) i * Bound.LAYOUT.statusBytes()));
            }
        }
        return ended;
    }

    /** MPI has freed all of their handles, so one that throws must not keep the others from learning it. */
    private static void deliver(CallFrame call, Iterator<Ended> ended, boolean anyFailed) {
        try {
            while (ended.hasNext()) {
                Ended next = ended.next();
                MEMORY.copy(next.status(), call.statusCell(), Bound.LAYOUT.statusBytes());
                int code = anyFailed ? MEMORY.getInt(next.status() + Bound.LAYOUT.errorOffset()) : 0;
                code = OrphanedReceives.ended(call, call.cellWith(next.handle()), code);
                next.member().endedInBatch(call, call.handle(), code);
            }
        } finally {
            if (ended.hasNext()) {
                deliver(call, ended, anyFailed);
            }
        }
    }
}
