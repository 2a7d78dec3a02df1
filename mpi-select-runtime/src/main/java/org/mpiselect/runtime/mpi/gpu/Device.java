package org.mpiselect.runtime.mpi.gpu;

import static org.mpiselect.binding.Native.C;
import static org.mpiselect.binding.Native.MEMORY;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;
import org.mpiselect.Datatype;
import org.mpiselect.Gpu;
import org.mpiselect.MpiBuffer;
import org.mpiselect.MpiException;
import org.mpiselect.binding.CStrings;
import org.mpiselect.binding.Scratch;
import org.mpiselect.runtime.mpi.core.GpuContext;
import org.mpiselect.runtime.mpi.data.BufferView;
import org.mpiselect.runtime.mpi.data.Type;

/** One GPU's primary context, and a stream of our own, so that no copy waits for the user's kernels. */
public final class Device implements Gpu {
    private static final int NAME_BYTES = 256;
    private static final int NON_BLOCKING_STREAM = 1;
    private static final int PORTABLE = 1;
    private static final int NOT_READY = 600;
    private static final Map<Integer, Device> KNOWN = new ConcurrentHashMap<>();

    /** The GPU that was made current last, or else the first to be opened. */
    private static volatile @Nullable Device used;

    private final int ordinal;
    private final String name;
    private final long context;
    private final long stream;

    private Device(int ordinal) {
        this.ordinal = ordinal;
        try (Scratch scratch = new Scratch()) {
            long cell = scratch.cell();
            long text = scratch.bytes(NAME_BYTES + 1);
            String what = "Opening GPU " + ordinal;
            CudaDriver.check(C.cuDeviceGet(cell, ordinal), what);
            int device = MEMORY.getInt(cell);
            CudaDriver.check(C.cuDeviceGetName(text, NAME_BYTES, device), what);
            name = CStrings.read(text);
            CudaDriver.check(C.cuDevicePrimaryCtxRetain(cell, device), what);
            context = MEMORY.getLong(cell);
            CudaDriver.check(inContext(() -> C.cuStreamCreate(cell, NON_BLOCKING_STREAM)), what);
            stream = MEMORY.getLong(cell);
        }
    }

    static Device of(int ordinal) {
        Device device = KNOWN.computeIfAbsent(ordinal, Device::new);
        if (used == null) {
            used = device;
        }
        return device;
    }

    public static Gpu use(int ordinal) {
        CudaDriver.require();
        int count = CudaDriver.deviceCount();
        if (ordinal < 0 || ordinal >= count) {
            throw new IllegalArgumentException("There is no GPU " + ordinal + ": this process sees " + count
                    + ", numbered from 0. Check CUDA_VISIBLE_DEVICES.");
        }
        Device device = of(ordinal);
        CudaDriver.check(C.cuCtxSetCurrent(device.context), "Using " + device);
        used = device;
        return device;
    }

    /** Returns the GPU that is current on this thread, whoever made it so, or else the one that the process used last. */
    static Device current() {
        CudaDriver.require();
        if (GpuContext.current() != 0) {
            try (Scratch scratch = new Scratch()) {
                long cell = scratch.cell();
                CudaDriver.check(C.cuCtxGetDevice(cell), "Asking for the current GPU");
                return of(MEMORY.getInt(cell));
            }
        }
        Device last = used;
        if (last == null) {
            throw new MpiException("No GPU was chosen. Call Gpu.useForLocalRank(runtime.localRank()) first.");
        }
        return last;
    }

    /** Returns a stream whose work waits for what was queued on the default stream before. */
    long newStream() {
        try (Scratch scratch = new Scratch()) {
            long cell = scratch.cell();
            CudaDriver.check(inContext(() -> C.cuStreamCreate(cell, 0)), "Making a stream on " + this);
            return MEMORY.getLong(cell);
        }
    }

    /** Tells whether everything that was queued on one of the user's streams has run. */
    public static boolean isIdle(long stream) {
        CudaDriver.require();
        // The default streams, 0 to 2, are those of the current context, which a thread that only calls Java may lack.
        Device device = stream >= 0 && stream <= 2 && GpuContext.current() == 0 ? used : null;
        return device == null ? meansIdle(C.cuStreamQuery(stream)) : device.hasFinished(stream);
    }

    /** Like {@link #isIdle}, for a stream of this GPU. */
    boolean hasFinished(long queue) {
        return meansIdle(inContext(() -> C.cuStreamQuery(queue)));
    }

    private static boolean meansIdle(int code) {
        if (code != NOT_READY) {
            CudaDriver.check(code, "The work on the epoch's stream");
        }
        return code == 0;
    }

    void lendToMpi() {
        GpuContext.lendToMpi(context);
    }

    /** Makes driver calls, and leaves the thread with the context that it had. */
    int inContext(IntSupplier calls) {
        long before = GpuContext.current();
        if (before == context) {
            return calls.getAsInt();
        }
        C.cuCtxSetCurrent(context);
        try {
            return calls.getAsInt();
        } finally {
            C.cuCtxSetCurrent(before);
        }
    }

    private int onStream(IntSupplier queue) {
        return inContext(() -> {
            int code = queue.getAsInt();
            return code != 0 ? code : C.cuStreamSynchronize(stream);
        });
    }

    /** Copies in any direction: the driver tells host from device by the address. */
    void copy(long target, long source, long bytes) {
        if (bytes > 0) {
            CudaDriver.check(onStream(() -> C.cuMemcpyAsync(target, source, bytes, stream)), "Copying GPU memory");
        }
    }

    long allocatePinned(long bytes) {
        try (Scratch scratch = new Scratch()) {
            long cell = scratch.cell();
            CudaDriver.check(
                    inContext(() -> C.cuMemHostAlloc(cell, bytes, PORTABLE)),
                    "Allocating " + bytes + " bytes of pinned host memory to stage a device buffer through");
            return MEMORY.getLong(cell);
        }
    }

    void freePinned(long address) {
        // It fails only in a context that is lost, and then the next copy says so.
        inContext(() -> C.cuMemFreeHost(address));
    }

    void free(long address) {
        CudaDriver.check(inContext(() -> C.cuMemFree_v2(address)), "Freeing GPU memory");
    }

    @Override
    public <T> MpiBuffer<T> allocate(Datatype<T> datatype, long count) {
        Type<T> type = Type.of(datatype);
        long bytes = Math.max(1, Math.max(type.checkedSpan(count), count * type.extent()));
        String what = "Allocating " + bytes + " bytes on " + this;
        try (Scratch scratch = new Scratch()) {
            long cell = scratch.cell();
            CudaDriver.check(inContext(() -> C.cuMemAlloc_v2(cell, bytes)), what);
            long address = MEMORY.getLong(cell);
            CudaDriver.check(onStream(() -> C.cuMemsetD8Async(address, 0, bytes, stream)), what);
            return BufferView.owning(new DeviceStorage(this, address), type, count);
        }
    }

    @Override
    public void synchronize() {
        CudaDriver.check(inContext(C::cuCtxSynchronize), "The work on " + this);
    }

    @Override
    public int ordinal() {
        return ordinal;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public String toString() {
        return "GPU " + ordinal + " (" + name + ")";
    }
}
