package org.mpiselect.runtime.mpi.library;

import static org.mpiselect.binding.Native.C;
import static org.mpiselect.binding.Native.MEMORY;

import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.mpiselect.Abi;
import org.mpiselect.Feature;
import org.mpiselect.MpiIdentity;
import org.mpiselect.MpiVersion;
import org.mpiselect.binding.Bound;
import org.mpiselect.binding.Scratch;
import org.mpiselect.binding.Symbols;
import org.mpiselect.runtime.vendor.Quirk;
import org.mpiselect.runtime.vendor.Trait;
import org.mpiselect.runtime.vendor.VendorProfile;

/**
 * What the loaded MPI library is, has and gets wrong, each settled once. A hot path keeps its answer in a
 * {@code static final} of its own, so that the JIT removes the test.
 */
public final class BoundLibrary {
    public static final MpiIdentity IDENTITY = LibraryLoader.loaded();

    /** What messages call it, such as "Open MPI 5.0.11". */
    public static final String NAME = IDENTITY.name();

    private static final VendorProfile PROFILE = VendorProfile.of(IDENTITY);
    private static final Set<Quirk> QUIRKS = quirksOf(IDENTITY);
    private static final long OPEN_MPI_UNWEIGHTED = 2;
    private static final long STANDARD_UNWEIGHTED = 10;

    private BoundLibrary() {}

    private static Set<Quirk> quirksOf(MpiIdentity library) {
        Set<Quirk> quirks = new HashSet<>();
        for (Quirk quirk : Quirk.values()) {
            if (quirk.affects(library)) {
                quirks.add(quirk);
            }
        }
        return quirks;
    }

    public static boolean has(Quirk quirk) {
        return QUIRKS.contains(quirk);
    }

    public static boolean has(Trait trait) {
        return PROFILE.has(trait);
    }

    /** Tells whether the library has a feature. What thread level it grants is known only once it runs. */
    public static boolean has(Feature feature) {
        return switch (feature) {
            case THREAD_MULTIPLE -> true;
            case PERSISTENT_COLLECTIVES -> Symbols.exists("MPI_Barrier_init");
            case LARGE_COUNT_CALLS -> Symbols.exists("MPI_Allreduce_c");
            case FORTRAN_HANDLES -> FortranHandles.areSupported();
            case FILES -> Symbols.exists("MPI_File_open");
            case PARTITIONED_MESSAGES -> Symbols.exists("MPI_Psend_init") && !has(Quirk.PARTITIONED_MESSAGES_BREAK);
            case SESSIONS -> Symbols.exists("MPI_Session_init");
            case DYNAMIC_WINDOWS -> Symbols.exists("MPI_Win_create_dynamic");
            case DYNAMIC_PROCESSES -> Symbols.exists("MPI_Comm_spawn_multiple") && !has(Quirk.UCX_CANNOT_CONNECT);
            case FAULT_TOLERANCE -> FailureSupport.isOn();
        };
    }

    public static void require(Feature feature, String cure) {
        if (!has(feature)) {
            throw lacking(feature, cure);
        }
    }

    /** MPI allows this call at any time, and from any thread. */
    public static MpiVersion standardVersion() {
        try (Scratch scratch = new Scratch()) {
            long numbers = scratch.ints(0, 0);
            C.MPI_Get_version(numbers, numbers + Integer.BYTES);
            return MpiVersion.parse(MEMORY.getInt(numbers) + "." + MEMORY.getInt(numbers + Integer.BYTES));
        }
    }

    /** Returns {@code MPI_UNWEIGHTED}, which in MPICH's ABI is a variable and not a constant. */
    public static long unweighted() {
        return switch (Bound.ABI) {
            case OPEN_MPI -> OPEN_MPI_UNWEIGHTED;
            case MPICH -> MEMORY.getLong(Symbols.address("MPI_UNWEIGHTED"));
            case STANDARD -> STANDARD_UNWEIGHTED;
        };
    }

    /** Returns the hints with which the library spawns as Hydra does: unbound, and even if every slot is taken. */
    public static Map<String, String> freePlacementHints() {
        return Bound.ABI == Abi.OPEN_MPI ? Map.of("map_by", "slot:OVERSUBSCRIBE", "bind_to", "none") : Map.of();
    }

    /** Returns the exception for using something that the library lacks. */
    public static UnsupportedOperationException lacking(Feature feature, String cure) {
        return new UnsupportedOperationException(
                NAME + " does not have " + feature + ", as mpi.supports would tell. " + cure);
    }
}
