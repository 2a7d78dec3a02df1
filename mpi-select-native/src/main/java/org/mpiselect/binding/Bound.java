package org.mpiselect.binding;

import static org.mpiselect.binding.Native.C;
import static org.mpiselect.binding.Native.MEMORY;

import org.mpiselect.Abi;

/** Reads and writes what differs between ABIs, for the bound library. Use it only after {@link MpiLibrary#bind}. */
public final class Bound {
    public static final Abi ABI = MpiLibrary.boundAbi();
    public static final AbiLayout LAYOUT = AbiLayout.of(ABI);

    private static final int OPEN_MPI_COUNT_OFFSET = 16;
    private static final boolean NARROW = LAYOUT.handleBytes() == Integer.BYTES;

    private Bound() {}

    public static long readHandle(long address) {
        return NARROW ? MEMORY.getInt(address) : MEMORY.getLong(address);
    }

    public static void writeHandle(long address, long handle) {
        if (NARROW) {
            MEMORY.putInt(address, (int) handle);
        } else {
            MEMORY.putLong(address, handle);
        }
    }

    /** Drops the undefined upper half of a narrow handle that came in a register. */
    public static long normalise(long handle) {
        return NARROW ? (int) handle : handle;
    }

    /** MPICH gives a send that has ended at once a built-in request, as the two highest bits of its handle tell. */
    public static boolean isCompleteFromStart(long request) {
        return ABI == Abi.MPICH && (int) request >>> 30 == 1;
    }

    public static int source(long status) {
        return MEMORY.getInt(status + LAYOUT.sourceOffset());
    }

    public static int tag(long status) {
        return MEMORY.getInt(status + LAYOUT.tagOffset());
    }

    /** Returns the source in the lower half, and the tag in the upper. Every ABI has them side by side. */
    public static long envelope(long status) {
        return MEMORY.getLong(status + LAYOUT.sourceOffset());
    }

    /** Returns the size of the message. The two native ABIs fix where it lies, which saves a call per receive. */
    public static long bytes(long status, long spareCell) {
        if (ABI == Abi.OPEN_MPI) {
            return MEMORY.getLong(status + OPEN_MPI_COUNT_OFFSET);
        }
        if (ABI == Abi.MPICH) {
            // The lowest bit of the upper word says whether the operation was cancelled.
            long words = MEMORY.getLong(status);
            return Integer.toUnsignedLong((int) words) | words >>> 33 << 32;
        }
        C.MPI_Get_elements_x(status, Handle.MPI_BYTE.value(), spareCell);
        return MEMORY.getLong(spareCell);
    }
}
