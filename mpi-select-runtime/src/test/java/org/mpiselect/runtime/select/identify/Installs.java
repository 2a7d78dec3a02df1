package org.mpiselect.runtime.select.identify;

import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import org.mpiselect.Abi;
import org.mpiselect.MpiVersion;
import org.mpiselect.Vendor;

/** Installs that have no files, for code that looks only at what a library is. */
public final class Installs {
    private Installs() {}

    public static Install of(Vendor vendor, String version) {
        return of(vendor, version, Set.of("ucx"), false);
    }

    public static Install of(Vendor vendor, String version, Set<String> transports, boolean cuda) {
        return new Install(
                vendor,
                MpiVersion.parse(version),
                vendor.isOpenMpi() ? Abi.OPEN_MPI : Abi.MPICH,
                Path.of("/sw/mpi/lib/libmpi.so.40"),
                Path.of("/sw/mpi"),
                Optional.empty(),
                transports,
                cuda,
                "",
                "");
    }
}
