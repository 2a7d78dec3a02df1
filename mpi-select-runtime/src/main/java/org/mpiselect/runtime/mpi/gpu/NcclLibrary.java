package org.mpiselect.runtime.mpi.gpu;

import static org.mpiselect.binding.Native.C;
import static org.mpiselect.binding.Native.MEMORY;

import java.nio.file.Path;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.mpiselect.MpiException;
import org.mpiselect.binding.CStrings;
import org.mpiselect.binding.MpiLibrary;
import org.mpiselect.binding.Scratch;

/** The one NCCL of this process, which is loaded on first use and for good. */
public final class NcclLibrary {
    /** With {@code NCCL_COMM_BLOCKING=0}, a call may return this and go on in the background. */
    static final int IN_PROGRESS = 7;

    private static volatile @Nullable Supplier<Path> finder;
    private static @Nullable NcclLibrary loaded;

    private final Path file;
    private final int version;

    private NcclLibrary(Path file) {
        this.file = file;
        MpiLibrary.load(file.toString());
        try (Scratch scratch = new Scratch()) {
            long cell = scratch.cell();
            check(C.ncclGetVersion(cell), "Asking " + file + " for its version");
            version = MEMORY.getInt(cell);
        }
    }

    /** Says how to find the library, which is done only when it is wanted. */
    public static void findWith(Supplier<Path> search) {
        finder = search;
    }

    static synchronized NcclLibrary load() {
        if (loaded == null) {
            loaded = new NcclLibrary(Objects.requireNonNull(finder).get());
        }
        return loaded;
    }

    int version() {
        return version;
    }

    static byte[] newId() {
        try (Scratch scratch = new Scratch()) {
            long address = scratch.bytes(NcclIds.ID_BYTES);
            check(C.ncclGetUniqueId(address), "ncclGetUniqueId");
            byte[] id = new byte[NcclIds.ID_BYTES];
            MEMORY.copyToArray(address, id, 0, id.length);
            return id;
        }
    }

    static void check(int code, String what) {
        if (code != 0 && code != IN_PROGRESS) {
            String detail = CStrings.read(C.ncclGetLastError(0)).strip();
            throw new MpiException(what + " failed: " + CStrings.read(C.ncclGetErrorString(code))
                    + (detail.isEmpty() ? "" : ". NCCL's last warning was: " + detail)
                    + ". NCCL_DEBUG=INFO shows more.");
        }
    }

    @Override
    public String toString() {
        return "NCCL " + version / 10_000 + "." + version / 100 % 100 + "." + version % 100 + " (" + file + ")";
    }
}
