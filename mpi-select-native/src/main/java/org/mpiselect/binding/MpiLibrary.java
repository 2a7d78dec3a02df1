package org.mpiselect.binding;

import static org.mpiselect.binding.Setup.C;
import static org.mpiselect.binding.Setup.MEMORY;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import org.mpiselect.Abi;
import org.mpiselect.MpiSelectionException;

/** An MPI library that is loaded into this process, for good. Its methods work before MPI is started. */
public final class MpiLibrary {
    /** Binding now turns a missing symbol into an error here, not a dead process later; plugins need the global scope. */
    private static final int RTLD_NOW_GLOBAL = 0x102;

    private static final int VERSION_BYTES = 8192;

    private static volatile @Nullable Abi boundAbi;

    private MpiLibrary() {}

    public static MpiLibrary open(Path library, List<Path> preloads) {
        Backends.forSetup();
        for (Path preload : preloads) {
            load(preload.toString());
        }
        load(library.toString());
        return new MpiLibrary();
    }

    /** Opens any shared library into the global scope, keeping the JVM's signal handlers. */
    public static void load(String library) {
        SignalGuard guard = SignalGuard.save();
        try (Scratch scratch = new Scratch()) {
            // Links dlerror now: linking it after a failure would clear the message.
            C.dlerror();
            if (C.dlopen(scratch.string(library), RTLD_NOW_GLOBAL) == 0) {
                long message = C.dlerror();
                throw new MpiSelectionException("Cannot load " + library + ": "
                        + (message == 0 ? "the loader gave no reason" : CStrings.read(message)));
            }
        } finally {
            guard.restore();
        }
    }

    /** Fixes the ABI that {@link Bound}, {@link Handle} and {@link Constant} answer for. */
    public void bind(Abi abi) {
        boundAbi = abi;
    }

    static Abi boundAbi() {
        return Objects.requireNonNull(boundAbi, "no MPI library is bound yet");
    }

    public String libraryVersion() {
        try (Scratch scratch = new Scratch()) {
            long text = scratch.bytes(VERSION_BYTES + 1);
            C.MPI_Get_library_version(text, scratch.cell());
            return CStrings.read(text);
        }
    }

    /** Returns the major version of the standard ABI: -1 from a native library, nothing if it cannot be asked. */
    public OptionalInt abiVersion() {
        if (!Symbols.exists("MPI_Abi_get_version")) {
            return OptionalInt.empty();
        }
        try (Scratch scratch = new Scratch()) {
            long major = scratch.cell();
            C.MPI_Abi_get_version(major, scratch.cell());
            return OptionalInt.of(MEMORY.getInt(major));
        }
    }
}
