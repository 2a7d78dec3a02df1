package org.mpiselect.runtime.select.identify;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.mpiselect.Abi;
import org.mpiselect.runtime.platform.FileAccess;
import org.mpiselect.runtime.platform.Host;
import org.mpiselect.runtime.platform.elf.BadElfException;
import org.mpiselect.runtime.platform.elf.ElfFile;
import org.mpiselect.runtime.select.discover.DynamicLoader;
import org.mpiselect.runtime.select.discover.LibraryNames;
import org.mpiselect.runtime.vendor.Family;
import org.mpiselect.runtime.vendor.VendorProfiles;

/** What a candidate's file tells without being loaded. */
public record LibraryFile(Path library, ElfFile elf, Abi abi) {
    private static final String INIT = "MPI_Init_thread";
    private static final String VERSION = "MPI_Get_library_version";
    private static final String ABI_VERSION = "MPI_Abi_get_version";
    private static final String OPEN_MPI_MARK = "ompi_mpi_comm_self";

    /** MPICH's {@code mpi.h} defines {@code MPI_DUP_FN} as this, so every library with its ABI exports it. */
    private static final String MPICH_MARK = "MPIR_Dup_fn";

    static LibraryFile of(Path library, Host host) throws UnusableLibraryException {
        if (LibraryNames.isCrayGpuLayer(library)) {
            throw new UnusableLibraryException("It is Cray's GPU transport layer, not an MPI library.");
        }
        ElfFile elf = loadable(library, host, List.of(INIT, VERSION, ABI_VERSION, OPEN_MPI_MARK, MPICH_MARK));
        if (!elf.symbols().contains(INIT)) {
            throw new UnusableLibraryException("It is not an MPI library: it does not define " + INIT + ".");
        }
        if (!elf.symbols().contains(VERSION)) {
            throw new UnusableLibraryException("It is older than MPI 3: it does not define " + VERSION + ".");
        }
        return new LibraryFile(library, elf, abiOf(library, elf));
    }

    /** Tells whether only a probe can rule the standard ABI out. */
    public boolean mayBeStandard() {
        return elf.symbols().contains(ABI_VERSION);
    }

    /**
     * Returns the parts of an Open MPI for which {@code LD_LIBRARY_PATH} supplies another install's, in the order of
     * loading. The environment plan opens them first, so a probe without them could reject a library that would work.
     */
    List<Path> shadowedParts(Host host) {
        List<Path> parts = new ArrayList<>();
        for (String start : VendorProfiles.ofAbi(abi).supportLibraries()) {
            for (String soname : elf.needed()) {
                if (soname.startsWith(start) && FileAccess.path(soname).isPresent()) {
                    Path own = library.resolveSibling(soname);
                    Optional<Path> used = DynamicLoader.onLibraryPath(host, soname);
                    if (own.toFile().exists() && used.isPresent() && !used.get().equals(FileAccess.real(own))) {
                        parts.add(own);
                    }
                }
            }
        }
        return parts;
    }

    /** Reads any shared library, looks for some symbols in it, and refuses it unless this JVM could load it. */
    static ElfFile loadable(Path library, Host host, List<String> symbols) throws UnusableLibraryException {
        ElfFile elf = read(library, symbols);
        String architecture = host.properties().getOrDefault("os.arch", System.getProperty("os.arch", ""));
        if (!elf.runsOn(architecture)) {
            throw new UnusableLibraryException(
                    "It is built for " + elf.architecture() + ", and this JVM runs on " + architecture + ".");
        }
        return elf;
    }

    private static ElfFile read(Path library, List<String> symbols) throws UnusableLibraryException {
        try {
            return ElfFile.read(library, symbols);
        } catch (BadElfException e) {
            throw new UnusableLibraryException("It is " + e.getMessage() + ".");
        } catch (IOException e) {
            throw new UnusableLibraryException("It cannot be read: " + e.getMessage() + ".");
        }
    }

    /** {@link #ABI_VERSION} alone proves nothing, as native libraries have it too. The probe checks its answer. */
    private static Abi abiOf(Path library, ElfFile elf) throws UnusableLibraryException {
        boolean hasAbiVersion = elf.symbols().contains(ABI_VERSION);
        if (LibraryNames.isStandardAbi(library) || elf.soname().startsWith("libmpi_abi.")) {
            if (!hasAbiVersion) {
                throw new UnusableLibraryException(
                        "It has a draft of the standard ABI, as in MPICH 4.3, whose constants"
                                + " differ from the final ones: " + ABI_VERSION + " is missing.");
            }
            return Abi.STANDARD;
        }
        if (elf.symbols().contains(OPEN_MPI_MARK) || elf.needs(Family.OPEN_MPI_CORE)) {
            return Abi.OPEN_MPI;
        }
        if (elf.symbols().contains(MPICH_MARK) || elf.soname().endsWith(".so.12")) {
            return Abi.MPICH;
        }
        if (hasAbiVersion) {
            return Abi.STANDARD;
        }
        throw new UnusableLibraryException("Its ABI is neither Open MPI's, MPICH's nor the standard one.");
    }
}
