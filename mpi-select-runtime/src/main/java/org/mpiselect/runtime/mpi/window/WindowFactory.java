package org.mpiselect.runtime.mpi.window;

import static org.mpiselect.binding.Native.C;
import static org.mpiselect.binding.Native.MEMORY;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntToLongFunction;
import org.mpiselect.Datatype;
import org.mpiselect.DynamicWindow;
import org.mpiselect.Feature;
import org.mpiselect.Group;
import org.mpiselect.MpiBuffer;
import org.mpiselect.MpiCallException;
import org.mpiselect.ScopedBody;
import org.mpiselect.SharedWindow;
import org.mpiselect.Window;
import org.mpiselect.runtime.mpi.collective.AllGathers;
import org.mpiselect.runtime.mpi.core.CallFrame;
import org.mpiselect.runtime.mpi.core.CallMode;
import org.mpiselect.runtime.mpi.core.CommHandle;
import org.mpiselect.runtime.mpi.core.InfoHints;
import org.mpiselect.runtime.mpi.core.MpiErrors;
import org.mpiselect.runtime.mpi.core.OpenHandles;
import org.mpiselect.runtime.mpi.core.OperationKind;
import org.mpiselect.runtime.mpi.data.BufferUse;
import org.mpiselect.runtime.mpi.data.BufferView;
import org.mpiselect.runtime.mpi.data.Type;
import org.mpiselect.runtime.mpi.group.CommProperties;
import org.mpiselect.runtime.mpi.group.DerivedCommunicators;
import org.mpiselect.runtime.mpi.library.BoundLibrary;
import org.mpiselect.runtime.mpi.library.DraftAbi;

/** Makes one window. */
public final class WindowFactory<T> {
    private static final String CHECK_BOUNDS = "check_bounds";

    private final CommHandle comm;
    private final Group group;
    private final Type<T> type;
    private final long count;
    private final long bytes;
    private final Map<String, String> hints;
    private final boolean exchangesCounts;

    public WindowFactory(CommHandle comm, Datatype<T> datatype, long count, Map<String, String> hints) {
        this.comm = comm;
        this.group = CommProperties.group(comm);
        this.type = Type.of(datatype);
        this.count = count;
        this.hints = new HashMap<>(hints);
        type.checkedSpan(count);
        if (type.size() == 0 || type.end() > type.extent() || type.extent() > Integer.MAX_VALUE) {
            throw new IllegalArgumentException("A window cannot hold " + type + ": its elements must have data, not"
                    + " interleave and be below 2 GiB. Make it of the values, and pass this type to at() as a layout.");
        }
        this.bytes = count * type.extent();
        String asked = this.hints.remove(CHECK_BOUNDS);
        if (asked != null && !asked.equals("true") && !asked.equals("false")) {
            throw new IllegalArgumentException(
                    "The hint " + CHECK_BOUNDS + " is '" + asked + "'. Pass 'true' or 'false'.");
        }
        this.exchangesCounts = asked == null ? CommProperties.isAmongJava(comm) : asked.equals("true");
    }

    public Window<T> over(BufferView<T> memory) {
        memory.requireWritable();
        WindowHandle window;
        try (CallFrame call = comm.enter(OperationKind.CREATE_WINDOW)) {
            long address = count == 0 ? 0 : fixedAddress(call, memory);
            long info = InfoHints.handle(call, hints);
            // Not the last element's padding, which wrapped memory may lack.
            window = made(
                    call,
                    call.blocking()
                            .MPI_Win_create(
                                    address, memory.span(), unit(), info, comm.nativeHandle(), call.handleCell()));
        }
        return new OpenWindow<>(window, memory.slice(0, count), counts(window));
    }

    public DynamicWindow dynamic() {
        BoundLibrary.require(Feature.DYNAMIC_WINDOWS, "Use allocateWindow.");
        try (CallFrame call = comm.enter(OperationKind.CREATE_DYNAMIC_WINDOW)) {
            long info = InfoHints.handle(call, hints);
            return new OpenDynamicWindow(
                    made(call, call.blocking().MPI_Win_create_dynamic(info, comm.nativeHandle(), call.handleCell())));
        }
    }

    static long fixedAddress(CallFrame call, BufferView<?> memory) {
        if (!memory.isMovable()) {
            call.resources().use(BufferUse.LASTING);
            long address = call.resources().hold(memory);
            if (!call.resources().lastIsStaged()) {
                return address;
            }
        }
        throw new IllegalArgumentException("MPI cannot reach " + memory + " in place, as a window needs. Use"
                + " allocateWindow, Mpi.allocate or a direct buffer in native byte order.");
    }

    public Window<T> allocated() {
        WindowHandle window;
        BufferView<T> memory;
        try (CallFrame call = comm.enter(OperationKind.ALLOCATE_WINDOW)) {
            long info = InfoHints.handle(call, hints);
            window = made(
                    call,
                    call.blocking()
                            .MPI_Win_allocate(
                                    bytes, unit(), info, comm.nativeHandle(), call.valueCell(), call.handleCell()));
            window.swapOfLongsCrashes = comm.size() > 1 && WindowLimits.swapOfLongsCrashes();
            memory = window.adopt(bytes == 0 ? 0 : MEMORY.getLong(call.valueCell()), bytes)
                    .as(type);
        }
        return new OpenWindow<>(window, memory, counts(window));
    }

    /** MPICH 4.0 makes a shared window across hosts, whose parts then point nowhere useful. */
    private void requireOneHost() {
        CommHandle local = DerivedCommunicators.splitShared(comm, 0);
        local.close();
        if (local.size() < comm.size()) {
            throw new MpiCallException(
                    "MPI_ERR_RMA_SHARED",
                    "The ranks of " + comm
                            + " are on several hosts, and cannot share memory. Make the window on splitShared().");
        }
    }

    public SharedWindow<T> shared() {
        if (exchangesCounts) {
            requireOneHost();
        }
        WindowHandle window;
        List<BufferView<T>> parts;
        try (CallFrame call = comm.enter(OperationKind.ALLOCATE_SHARED_WINDOW)) {
            long info = InfoHints.handle(call, hints);
            window = made(
                    call,
                    call.blocking()
                            .MPI_Win_allocate_shared(
                                    bytes, unit(), info, comm.nativeHandle(), call.valueCell(), call.handleCell()));
            parts = SharedParts.of(call, window, type);
        }
        // Libraries may round a part up to whole pages.
        IntToLongFunction counts = counts(window);
        for (int rank = 0; rank < parts.size(); rank++) {
            long asked = counts.applyAsLong(rank);
            if (asked != OpenWindow.UNKNOWN) {
                parts.set(rank, parts.get(rank).slice(0, asked));
            }
        }
        return new OpenSharedWindow<>(window, parts, comm.rank());
    }

    /** Runs a body on a window that this class made, and then frees it. */
    public static <W extends Window<?>, X extends Exception> void scope(W window, ScopedBody<W, X> body) throws X {
        ((Synchronization) window).window.scope(window, body);
    }

    private int unit() {
        return (int) type.extent();
    }

    private WindowHandle made(CallFrame call, int code) {
        if (code != 0) {
            MpiCallException failure = MpiErrors.described(code, call.operation() + " on " + comm);
            throw MpiErrors.handled(comm, WindowLimits.explained(failure, call.operation(), comm.size()));
        }
        long handle = call.handle();
        call.check(C.MPI_Win_set_errhandler(handle, DraftAbi.errorsReturn()));
        WindowHandle window = new WindowHandle(handle, group, "a window of " + type + " on " + comm, call.detach());
        call.audit().made(window);
        return OpenHandles.add(window);
    }

    /** MPI has no call that tells another rank's size, and asking for it would not match a rank written in C. */
    private IntToLongFunction counts(WindowHandle window) {
        if (!exchangesCounts) {
            boolean same = Objects.equals(hints.get("same_size"), "true");
            return rank -> same || rank == comm.rank() ? count : OpenWindow.UNKNOWN;
        }
        long[] all = new long[2 * comm.size()];
        AllGathers.allGather(
                comm, CallMode.BLOCKING, MpiBuffer.of(new long[] {count, type.extent()}), MpiBuffer.of(all));
        for (int rank = 0; rank < comm.size(); rank++) {
            if (all[2 * rank + 1] != type.extent()) {
                // Every rank finds some mismatch, so all of them come here.
                window.freeTogether();
                throw new IllegalArgumentException(
                        "Rank " + rank + " gave " + window + " elements of " + all[2 * rank + 1]
                                + " bytes, and this rank of " + type.extent() + ". Pass the same type on every rank.");
            }
        }
        return rank -> all[2 * rank];
    }
}
