package org.mpiselect.runtime.mpi.gpu;

import static org.mpiselect.binding.Native.C;
import static org.mpiselect.binding.Native.MEMORY;

import org.mpiselect.Datatype;
import org.mpiselect.MpiBuffer;
import org.mpiselect.binding.Scratch;
import org.mpiselect.runtime.mpi.data.BufferView;
import org.mpiselect.runtime.mpi.data.NativeStorage;
import org.mpiselect.runtime.mpi.data.Type;

/** Asks the driver about addresses that come from the user. */
public final class DevicePointers {
    private static final int MEMORY_TYPE = 2;
    private static final int IS_MANAGED = 8;
    private static final int DEVICE_ORDINAL = 9;
    private static final int RANGE_START = 11;
    private static final int RANGE_SIZE = 12;
    private static final int TYPE_DEVICE = 2;
    private static final long UNKNOWN = -1;

    private DevicePointers() {}

    public static <T> MpiBuffer<T> wrap(long address, Datatype<T> datatype, long count) {
        Type<T> type = Type.of(datatype);
        long bytes = type.checkedSpan(count);
        CudaDriver.require();
        boolean known = attribute(address, MEMORY_TYPE) == TYPE_DEVICE;
        // An empty tensor often has no memory at all.
        if (bytes > 0 && !known) {
            throw new IllegalArgumentException(hex(address) + " is not the address of live CUDA device memory."
                    + " Wrap host memory, pinned or not, with MpiBuffer.ofAddress.");
        }
        // It belongs to no GPU, and opening one would take hundreds of MiB there.
        if (!known) {
            return BufferView.over(new NativeStorage(address), type, count);
        }
        long size = attribute(address, RANGE_SIZE);
        long room = attribute(address, RANGE_START) + size - address;
        if (size > 0 && bytes > room) {
            throw new IllegalArgumentException(count + " " + type + " take " + bytes + " bytes, but the allocation at "
                    + hex(address) + " ends after " + room + ". Pass the count in elements.");
        }
        Device device = Device.of((int) attribute(address, DEVICE_ORDINAL));
        return BufferView.over(new DeviceStorage(device, address), type, count);
    }

    /** Never loads the driver, so it notices only in a process that has used a GPU through this library. */
    public static void requireOnHost(long address) {
        if (CudaDriver.isOpen()
                && attribute(address, MEMORY_TYPE) == TYPE_DEVICE
                && attribute(address, IS_MANAGED) == 0) {
            throw new IllegalArgumentException(
                    hex(address) + " is the address of CUDA device memory. Wrap it with MpiBuffer.ofDevice.");
        }
    }

    private static long attribute(long address, int attribute) {
        try (Scratch scratch = new Scratch()) {
            long cell = scratch.cell();
            return C.cuPointerGetAttribute(cell, attribute, address) == 0 ? MEMORY.getLong(cell) : UNKNOWN;
        }
    }

    private static String hex(long address) {
        return "0x" + Long.toHexString(address);
    }
}
