package org.mpiselect.runtime.mpi.core;

import static org.mpiselect.binding.Native.C;
import static org.mpiselect.binding.Native.MEMORY;

import java.util.IdentityHashMap;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicIntegerFieldUpdater;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;
import org.mpiselect.binding.Allocator;
import org.mpiselect.binding.Bound;
import org.mpiselect.binding.NativeCalls;
import org.mpiselect.binding.OperationCalls;
import org.mpiselect.binding.RequestCalls;
import org.mpiselect.runtime.platform.Diagnostics;

/** One use of MPI by one thread: native cells for results, and what it holds. Reused, so that a call allocates nothing. */
public final class CallFrame implements AutoCloseable {
    /** Stands for a peer or tag that the operation does not have. */
    public static final int NONE = Integer.MIN_VALUE;

    private static final OperationKind[] KINDS = OperationKind.values();
    private static final CallForm[] FORMS = CallForm.values();
    private static final int CELL_BYTES = 64;
    private static final AtomicIntegerFieldUpdater<CallFrame> ENTERED =
            AtomicIntegerFieldUpdater.newUpdater(CallFrame.class, "entered");

    private final long cells = Allocator.allocate(CELL_BYTES);

    private final OperationCalls nonblocking = new RequestCalls(false, handleCell());
    private final OperationCalls persistent = new RequestCalls(true, handleCell());
    private CallResources resources = new CallResources();
    private @Nullable GuardedHandle owner;

    /** An ordinal, since storing a reference costs a write barrier, which shows in the latency of a small message. */
    private int kind;

    private int peer;
    private int tag;
    private int form;

    /** The other half of a {@code sendReceive}. */
    private int destination;

    private int destinationTag;

    /** What the call is made on. Unlike the owner, it is known on the fast path, and stays after the call. */
    private @Nullable GuardedHandle subject;

    private boolean hasSubject;

    private volatile @Nullable Awaited awaited;
    private @Nullable CallAudit audit;
    private final IdentityHashMap<Object, OperationCalls> announcing = new IdentityHashMap<>(0);

    /** Is used only while calls are timed. */
    final CallTiming timing = new CallTiming();

    Thread thread = Thread.currentThread();

    /** Its place among the frames in use, which {@link CallGate} guards. */
    int index;

    /** The call that this thread was in when it began this one. */
    @Nullable
    CallFrame outer;

    /** Whether the thread was in any call when it began this one. */
    boolean nested;

    /** Whether it is in use, if it is the main thread's. */
    boolean busy;

    /** Whether it is in use, if it is another thread's own. */
    private volatile int entered;

    boolean virtual;

    /** Where the requests that it starts are listed. */
    ActiveRequests.@Nullable Page page;

    private @Nullable RequestBatch batchOfOne;
    private @Nullable RequestBatch batchOfMany;
    private long areas;

    CallFrame() {}

    /** Begins a call that needs no communicator, window or file. */
    public static CallFrame enter(OperationKind kind) {
        CallFrame call = CallGate.enter();
        call.begin(kind, null, NONE, NONE);
        return call;
    }

    boolean isEntered() {
        return entered != 0;
    }

    /** Other threads see this before anything that this one reads next. */
    void markEntered() {
        entered = 1;
    }

    void markLeft() {
        ENTERED.lazySet(this, 0);
    }

    /** Records what the call is. Every operation comes here, on the fast path too. */
    void begin(OperationKind operation, @Nullable GuardedHandle on, int peerOrRoot, int messageTag) {
        kind = operation.ordinal();
        peer = peerOrRoot;
        tag = messageTag;
        form = 0;
        concerns(on);
        if (Diagnostics.CHECK) {
            audit = null;
        }
        resources.countBytes(0, 0);
        if (Diagnostics.TIMED) {
            timing.begin();
        }
    }

    /** Stores the subject only if it is another, so that a loop of calls and waits on one passes no write barrier. */
    @SuppressWarnings("ReferenceEquality")
    void concerns(@Nullable GuardedHandle on) {
        hasSubject = on != null;
        if (on != null && subject != on) {
            subject = on;
        }
    }

    /** Tells the profiler how much of the user's memory a call reads and may write, if it holds no resources. */
    void countBytes(long read, long written) {
        if (Diagnostics.TIMED) {
            resources.countBytes(read, written);
        }
    }

    /** Tells the diagnostics that the call is over. */
    void end() {
        if (Diagnostics.CHECK && audit != null) {
            audit.returns();
        }
        if (Diagnostics.TIMED) {
            timing.end(this);
        }
    }

    void ownedBy(GuardedHandle handle) {
        owner = handle;
    }

    public void takesForm(CallForm taken) {
        form = taken.ordinal();
    }

    public void alsoSends(int to, int withTag) {
        destination = to;
        destinationTag = withTag;
    }

    void awaits(@Nullable Awaited requests) {
        awaited = requests;
    }

    public @Nullable Awaited awaited() {
        return awaited;
    }

    public CallAudit audit() {
        if (!Diagnostics.CHECK) {
            return CallAudit.NONE;
        }
        if (audit == null) {
            audit = CallObservers.auditor.apply(this);
        }
        return audit;
    }

    /** Like {@link #audit}, for another thread. */
    public CallAudit auditSoFar() {
        return Objects.requireNonNullElse(audit, CallAudit.NONE);
    }

    public CallTiming timing() {
        return timing;
    }

    public Thread thread() {
        return thread;
    }

    public CallForm form() {
        return FORMS[form];
    }

    public @Nullable GuardedHandle subject() {
        return hasSubject ? subject : null;
    }

    public OperationKind operation() {
        return KINDS[kind];
    }

    /** Returns the other rank of a message or the root of a collective, as the user gave it, or {@link #NONE}. */
    public int peer() {
        return peer;
    }

    /** Returns the tag of a message as the user gave it, or {@link #NONE}. */
    public int tag() {
        return tag;
    }

    public @Nullable GuardedHandle owner() {
        return owner;
    }

    public boolean isCollective() {
        return operation().isCollective();
    }

    public boolean isVirtual() {
        return virtual;
    }

    /** Tells whether waiting must be done by polling, and not inside one MPI call. */
    public boolean polls() {
        return virtual || (owner != null && owner.needsPolling());
    }

    public long statusCell() {
        return cells;
    }

    public long flagCell() {
        return cells + 32;
    }

    public long handleCell() {
        return cells + 40;
    }

    public long valueCell() {
        return cells + 48;
    }

    /** Returns a second place for a handle, for the request that stays open across another step. */
    public long requestCell() {
        return cells + 56;
    }

    public boolean flag() {
        return MEMORY.getInt(flagCell()) != 0;
    }

    public long handle() {
        return Bound.readHandle(handleCell());
    }

    /** Checks a call that left an int in {@link #valueCell}, and returns that. */
    public int intFrom(int code) {
        check(code);
        return MEMORY.getInt(valueCell());
    }

    /** Checks a call that left a handle in {@link #handleCell}, and returns that. */
    public long handleFrom(int code) {
        check(code);
        return handle();
    }

    /** Puts a handle where a call that takes it by reference can have it. */
    public long cellWith(long handle) {
        Bound.writeHandle(handleCell(), handle);
        return handleCell();
    }

    /** Returns the functions to use for anything that may wait for another rank. */
    public NativeCalls blocking() {
        NativeCalls functions = virtual ? VirtualThreadCalls.calls() : C;
        return Diagnostics.CHECK ? announcing(NativeCalls.class, functions) : functions;
    }

    /** Returns the forms that leave a request in {@link #handleCell}. */
    public OperationCalls requesting(boolean isPersistent) {
        OperationCalls functions = isPersistent ? persistent : nonblocking;
        return Diagnostics.CHECK ? announcing(OperationCalls.class, functions) : functions;
    }

    private <T extends OperationCalls> T announcing(Class<T> type, T functions) {
        if (!isCollective() && operation() != OperationKind.FREE) {
            return functions;
        }
        if (!announcing.containsKey(functions)) {
            announcing.put(functions, CallObservers.announcing(type, functions, this));
        }
        return type.cast(Objects.requireNonNull(announcing.get(functions)));
    }

    /** Waits for the request in a cell, leaves its status in {@link #statusCell}, and returns MPI's code. */
    public int await(long cell) {
        return polls() ? PolledCall.forRequest(this, cell) : awaitInMpi(cell);
    }

    int awaitInMpi(long cell) {
        return OrphanedReceives.ended(this, cell, C.MPI_Wait(cell, statusCell()));
    }

    /** Like {@link #await}, but asks only once, and leaves the answer in {@link #flagCell}. */
    int test(long cell) {
        return OrphanedReceives.ended(this, cell, C.MPI_Test(cell, flagCell(), statusCell()));
    }

    /** Repeats a native call until it raises the flag in {@link #flagCell}. Another thread may make it for this one. */
    public void repeatUntilFlag(IntSupplier nativeCall) {
        check(PolledCall.untilFlag(this, nativeCall));
    }

    /** Returns the batch for a wait. That of many stays filled, as a program waits for the same ones again and again. */
    RequestBatch batchFor(int requests) {
        if (batchOfOne == null || batchOfMany == null) {
            batchOfOne = new RequestBatch(false);
            batchOfMany = new RequestBatch(false);
        }
        return requests == 1 ? batchOfOne : batchOfMany;
    }

    /** Returns memory of its own for the {@link FastPath}. */
    long areas() {
        if (areas == 0) {
            areas = Allocator.allocate(FastPath.AREA_BYTES);
        }
        return areas;
    }

    public void check(int code) {
        if (code != 0) {
            throw MpiErrors.of(code, operation(), owner);
        }
    }

    public CallResources resources() {
        return resources;
    }

    /** Hands over what this call holds, to something that outlives it. */
    public CallResources detach() {
        CallResources held = resources;
        resources = new CallResources();
        resources.countBytes(held.bytesRead(), held.bytesWritten());
        return held;
    }

    /** Like {@link #detach}, for a request, which also keeps its communicator, window or file from being freed. */
    CallResources detachForRequest() {
        if (owner != null) {
            resources.keep(owner.hold());
        }
        return detach();
    }

    void discard() {
        Allocator.free(cells, CELL_BYTES);
        if (areas != 0) {
            Allocator.free(areas, FastPath.AREA_BYTES);
        }
        if (page != null) {
            page.close();
        }
    }

    /** Spells an operation with its peer and tag, or its root, and what it is made on. */
    public static String describe(String name, OperationKind kind, int peer, int tag, @Nullable Object on) {
        String envelope = "";
        if (tag != NONE && peer != NONE) {
            envelope =
                    (kind == OperationKind.SEND || kind == OperationKind.PARTITIONED_SEND ? " to rank " : " from rank ")
                            + CommHandle.shown(peer) + " with tag " + CommHandle.shown(tag);
        } else if (peer != NONE) {
            envelope = (kind.isCollective() ? " with root " : " of rank ") + CommHandle.shown(peer);
        }
        return name + envelope + (on == null ? "" : " on " + on);
    }

    @Override
    public String toString() {
        Awaited requests = awaited;
        if (requests != null) {
            return "await of " + RequestWaits.describe(requests.pending());
        }
        String name = form().name(operation());
        if (operation() == OperationKind.SEND_RECEIVE) {
            name = describe(name, OperationKind.SEND, destination, destinationTag, null) + " and";
        }
        return describe(name, operation(), peer, tag, subject());
    }

    @Override
    public void close() {
        try {
            if (resources.requestCount() > 0) {
                // A later step failed while earlier ones may still be moving data, so their memory stays until they
                // end.
                OperationRequest.cutShort(
                        this, new RequestedOperation(this), resources.requestCount(), detachForRequest(), false);
            } else {
                resources.release();
            }
        } finally {
            if (owner != null) {
                owner.leave(operation());
                owner = null;
            }

            CallGate.leave(this);
        }
    }
}
