package org.mpiselect.runtime.mpi.gpu;

import static org.mpiselect.binding.Native.MEMORY;

import org.mpiselect.binding.Scratch;
import org.mpiselect.runtime.mpi.core.CallFrame;
import org.mpiselect.runtime.mpi.core.CallGate;
import org.mpiselect.runtime.mpi.data.NativeStorage;
import org.mpiselect.runtime.mpi.data.Storage;
import org.mpiselect.runtime.mpi.data.UseCount;

/** CUDA device memory. Its address is hidden from the code for host memory, which would crash on it. */
public final class DeviceStorage extends Storage {
    private final Device device;
    private final long pointer;
    private final UseCount uses = new UseCount();

    DeviceStorage(Device device, long pointer) {
        super(MOVABLE);
        this.device = device;
        this.pointer = pointer;
    }

    Device device() {
        return device;
    }

    @Override
    public long start() {
        return pointer;
    }

    @Override
    public Object base() {
        return DeviceStorage.class;
    }

    @Override
    public boolean isOnDevice() {
        return true;
    }

    @Override
    public boolean isReceivedOnDevice() {
        return DeviceRouting.messagesAreDirect();
    }

    @Override
    public void retain() {
        if (!uses.tryRetain()) {
            throw new IllegalStateException("The buffer's GPU memory is gone: it was closed. Keep it open for as long"
                    + " as it, or a slice or view of it, is used.");
        }
    }

    @Override
    public void release() {
        uses.release();
    }

    @Override
    public long lend(long bytes, int use) {
        CallFrame call = CallGate.current();
        boolean direct = DeviceRouting.isDirect(call, use);
        call.resources().takeTurn(call);
        retain();
        if (!direct) {
            return MOVABLE;
        }
        device.lendToMpi();
        return pointer;
    }

    @Override
    public long takeStaging(long bytes) {
        return PinnedPool.take(device, bytes);
    }

    @Override
    public void giveStaging(long staging, long bytes) {
        PinnedPool.give(device, staging, bytes);
    }

    @Override
    public void close() {
        if (uses.tryClose()) {
            device.free(pointer);
        } else if (!uses.isClosed()) {
            throw new IllegalStateException("The device buffer is in use by a call or a request. Await its requests and"
                    + " close its persistent ones first.");
        }
    }

    @Override
    public long getBits(long offset, int width) {
        try (Scratch scratch = new Scratch()) {
            long cell = scratch.cell();
            copyTo(offset, width, cell);
            return new NativeStorage(cell).getBits(0, width);
        }
    }

    @Override
    public void setBits(long offset, int width, long bits) {
        try (Scratch scratch = new Scratch()) {
            long cell = scratch.cell();
            MEMORY.putLong(cell, bits);
            copyFrom(cell, offset, width);
        }
    }

    @Override
    public void copyTo(long offset, long bytes, long target) {
        device.copy(target, pointer + offset, bytes);
    }

    @Override
    public void copyFrom(long source, long offset, long bytes) {
        device.copy(pointer + offset, source, bytes);
    }

    @Override
    public String toString() {
        return "the memory of GPU " + device.ordinal();
    }
}
