package org.mpiselect.runtime.mpi.core;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.mpiselect.binding.Scratch;
import org.mpiselect.runtime.mpi.data.ArrayStorage;
import org.mpiselect.runtime.mpi.data.BufferCopies;
import org.mpiselect.runtime.mpi.data.BufferUse;
import org.mpiselect.runtime.mpi.data.BufferView;
import org.mpiselect.runtime.mpi.data.Type;
import org.mpiselect.runtime.mpi.library.BoundLibrary;
import org.mpiselect.runtime.vendor.Trait;

/**
 * What one operation holds until MPI is done with it: buffers, their staged copies, argument arrays and datatypes. A
 * blocking call releases them as it returns; a request takes them over.
 */
public final class CallResources {
    private static final long[] NO_REQUESTS = {};
    private static final int PAGE_BYTES = 4096;
    private static final int SLOW_DISTANCE = 32;

    private final BufferLeases leases = new BufferLeases();
    // Most operations need few of these, so each is made when it is first needed.
    private @Nullable Transfer loads;
    private @Nullable Transfer stores;
    private @Nullable Transfer spare;
    private @Nullable List<Hold> held;
    private @Nullable Scratch scratch;
    private long firstRequest;
    private long[] laterRequests = NO_REQUESTS;
    private int requestCount;
    private int use;
    private long bytesRead;
    private long bytesWritten;
    private GpuEpochGate.@Nullable Turn turn;

    /** Adds flags of {@link BufferUse}, before the first buffer is held. */
    public void use(int flags) {
        use |= flags;
    }

    public boolean has(int flag) {
        return (use & flag) != 0;
    }

    /** Tells whether the view that was held last goes through a copy. */
    public boolean lastIsStaged() {
        return leases.lastIsStaged();
    }

    /** Returns the address of data that MPI reads. */
    public long in(BufferView<?> view) {
        long address = hold(view);
        reads(view, address);
        return address;
    }

    /**
     * Like {@link #in}, for data that MPI copies to an address. Some AMD processors take five times as long over that if the
     * target lies a few bytes further into its page than the source, and two arrays that were made in a row lie just so.
     */
    public long inApartFrom(BufferView<?> view, long target) {
        long address = hold(view);
        long ahead = (target - address) & (PAGE_BYTES - 1);
        if (ahead > 0
                && ahead < SLOW_DISTANCE
                && view.storage() instanceof ArrayStorage
                && !leases.lastIsStaged()
                && view.bytes() <= largestMoved()) {
            return copyOf(view);
        }
        reads(view, address);
        return address;
    }

    /** Up to here a copy stays in the cache, and costs less than it saves. */
    private static int largestMoved() {
        return BoundLibrary.has(Trait.REDUCES_LONG_BUFFERS_ANYWHERE) ? 32 << 10 : 256 << 10;
    }

    /** Returns the address of memory that MPI writes. */
    public long out(BufferView<?> view) {
        view.requireWritable();
        long address = hold(view);
        writes(view, address);
        return address;
    }

    /** Returns the address of data that MPI reads and replaces. */
    public long inOut(BufferView<?> view) {
        long address = out(view);
        reads(view, address);
        return address;
    }

    /** Returns an address with the view's layout. Say next which parts of it MPI {@link #reads} and {@link #writes}. */
    public long hold(BufferView<?> view) {
        return leases.add(view, use);
    }

    /** Declares that MPI reads a part of the view that was held last, at that part's address. */
    public void reads(BufferView<?> part, long address) {
        bytesRead += part.bytes();
        if (leases.lastIsStaged()) {
            copyIn(part, address);
        }
    }

    /** Declares that MPI writes a part of the view that was held last, at that part's address. */
    public void writes(BufferView<?> part, long address) {
        bytesWritten += part.bytes();
        if (leases.lastIsStaged()) {
            copyOut(part, address);
        }
    }

    /** Returns how much of the user's data MPI reads in this operation. */
    public long bytesRead() {
        return bytesRead;
    }

    /** Returns how much of the user's memory MPI may write in this operation. */
    public long bytesWritten() {
        return bytesWritten;
    }

    /** Sets those two counts, for an operation that holds its buffers in its own way. */
    public void countBytes(long read, long written) {
        bytesRead = read;
        bytesWritten = written;
    }

    /** Holds a view, and returns host memory of any size to copy it through. */
    public long staging(BufferView<?> view, long bytes) {
        return leases.addStaged(view, bytes);
    }

    /** Returns the address of a copy of data that MPI reads, while it writes the original. */
    public long copyOf(BufferView<?> view) {
        long copy = staging(view, view.span());
        bytesRead += view.bytes();
        copyIn(view, copy);
        return copy;
    }

    /** Holds a view that MPI never sees, for {@link #copyIn} and {@link #copyOut}. */
    public void holdForCopies(BufferView<?> view) {
        staging(view, 0);
    }

    /** Copies held data to an address, now and at each {@link #reload}. */
    public void copyIn(BufferView<?> part, long address) {
        BufferCopies.load(part, address);
        loads = push(loads, part, address);
    }

    /** Copies from an address into held memory, at each {@link #store}. */
    public void copyOut(BufferView<?> part, long address) {
        stores = push(stores, part, address);
    }

    private Transfer push(@Nullable Transfer stack, BufferView<?> view, long address) {
        Transfer transfer = spare == null ? new Transfer() : spare;
        spare = transfer.next;
        transfer.next = stack;
        transfer.view = view;
        transfer.address = address;
        return transfer;
    }

    private void recycle(@Nullable Transfer stack) {
        while (stack != null) {
            Transfer rest = stack.next;
            stack.view = null;
            stack.next = spare;
            spare = stack;
            stack = rest;
        }
    }

    /** Throws if a buffer has been closed by its owner since it was held. */
    void requireAlive() {
        leases.requireAlive();
    }

    public void reload() {
        requireAlive();
        for (Transfer load = loads; load != null; load = load.next) {
            BufferCopies.load(Objects.requireNonNull(load.view), load.address);
        }
    }

    /** Tells whether {@link #store} might fail on any thread but the one that began the operation. */
    boolean storesIntoConfined() {
        for (Transfer store = stores; store != null; store = store.next) {
            if (Objects.requireNonNull(store.view).storage().mayBeConfined()) {
                return true;
            }
        }
        return false;
    }

    public void store() {
        store(Long.MAX_VALUE);
    }

    /** Like {@link #store()}, after a receive or read that may have come short. */
    public void store(long arrivedBytes) {
        for (Transfer store = stores; store != null; store = store.next) {
            BufferView<?> view = Objects.requireNonNull(store.view);
            BufferCopies.store(view, store.address, Math.min(arrivedBytes, view.bytes()));
        }
    }

    /** Waits until no epoch is open, and keeps the next one out until {@link #endTurn} or {@link #release}. */
    public void takeTurn(CallFrame call) {
        if (turn == null) {
            turn = GpuEpochGate.enter(call);
        }
    }

    /** Names the request that an epoch would be waiting for. */
    public void nameTurn(Object request) {
        if (turn != null) {
            turn.standsFor(request);
        }
    }

    /** Tells whether there was one, which means that it holds device memory. */
    public boolean endTurn() {
        if (turn == null) {
            return false;
        }
        turn.end();
        turn = null;
        return true;
    }

    public Scratch scratch() {
        if (scratch == null) {
            scratch = new Scratch();
        }
        return scratch;
    }

    public void keep(Hold thing) {
        if (held == null) {
            held = new ArrayList<>(2);
        }
        held.add(thing);
    }

    /** Returns the count to pass beside {@link #type}. */
    public static int count(long elements) {
        return elements > Integer.MAX_VALUE ? 1 : (int) elements;
    }

    /** Returns the datatype to pass: beyond an int of elements, one that holds them all. */
    public long type(Type<?> type, long elements) {
        return elements > Integer.MAX_VALUE ? keepType(NativeTypes.repeated(type, elements)) : TypeHandles.of(type);
    }

    /** Frees a datatype with everything else, and returns it. */
    public long keepType(long handle) {
        keep(() -> NativeTypes.free(handle));
        return handle;
    }

    /** Records a native request; an operation in several steps has several. */
    public void addRequest(long handle) {
        if (requestCount > 0) {
            laterRequests = Arrays.copyOf(laterRequests, requestCount);
        }
        replaceRequest(requestCount++, handle);
    }

    public int requestCount() {
        return requestCount;
    }

    public void replaceRequest(int index, long handle) {
        if (index == 0) {
            firstRequest = handle;
        } else {
            laterRequests[index - 1] = handle;
        }
    }

    public long request(int index) {
        return index == 0 ? firstRequest : laterRequests[index - 1];
    }

    public void release() {
        endTurn();
        leases.end();
        recycle(loads);
        recycle(stores);
        loads = null;
        stores = null;
        use = 0;
        while (held != null && !held.isEmpty()) {
            held.remove(held.size() - 1).letGo();
        }
        if (scratch != null) {
            scratch.close();
        }
    }

    private static final class Transfer {
        @Nullable
        Transfer next;

        @Nullable
        BufferView<?> view;

        long address;
    }
}
