package org.mpiselect.runtime.select.discover;

import java.nio.file.Path;
import java.util.Optional;
import org.mpiselect.runtime.platform.FileAccess;

/**
 * The MPI that a native program loads by itself, whichever one is chosen.
 *
 * @param user what loads it, for messages: a program, or an interpreter's mpi4py
 * @param soname the name by which it asks
 * @param library the real path of the file that it gets, unless the loader finds none
 * @param certain false if the command may not run that program, or may not use that module
 */
public record ProgramMpi(String user, String soname, Optional<Path> library, boolean certain) {
    /** Tells whether a library is this one, or its install's library for the other ABI, which has the same starter. */
    public boolean isServedBy(Path candidate) {
        if (library.isEmpty()) {
            return DynamicLoader.soname(candidate).equals(soname);
        }
        Path own = library.get();
        return candidate.equals(own)
                || (LibraryNames.isStandardAbi(candidate) != LibraryNames.isStandardAbi(own)
                        && FileAccess.parent(candidate).equals(FileAccess.parent(own))
                        && !InstallLayouts.prefixOf(own).endsWith("usr"));
    }

    ProgramMpi uncertain() {
        return new ProgramMpi(user, soname, library, false);
    }
}
