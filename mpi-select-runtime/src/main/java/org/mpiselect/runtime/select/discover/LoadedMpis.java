package org.mpiselect.runtime.select.discover;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.mpiselect.runtime.platform.FileAccess;
import org.mpiselect.runtime.platform.Host;

/** The MPI libraries that are loaded in a process. */
public final class LoadedMpis {
    private LoadedMpis() {}

    /** Returns their real paths. A standard-ABI library comes first, since it may wrap its install's native one. */
    public static List<Path> of(Host host) {
        return among(host.loadedLibraries());
    }

    /** Returns those that are neither this library nor one that it wraps. */
    public static List<Path> otherThan(Path library, Host host) {
        return otherThan(library, host.loadedLibraries());
    }

    /** Returns the cause and the cure, if a process that has loaded a library has loaded a second MPI too. */
    public static Optional<String> clash(String name, Path library, List<Path> loaded) {
        List<Path> others = otherThan(library, loaded);
        if (others.isEmpty() || !among(loaded).contains(library)) {
            return Optional.empty();
        }
        return Optional.of("A second MPI, " + others.get(0) + ", is loaded beside " + name + " at " + library
                + ", and two in one process crash. A native library such as parallel HDF5 brings its own: select"
                + " that one with MPI_SELECT=" + others.get(0) + ", or use a build of the library for " + name + ".");
    }

    private static List<Path> among(List<Path> loaded) {
        List<Path> mapped = new ArrayList<>();
        for (Path library : loaded) {
            if (LibraryNames.isMpi(library)) {
                mapped.add(LibraryNames.isStandardAbi(library) ? 0 : mapped.size(), FileAccess.real(library));
            }
        }
        return mapped;
    }

    private static List<Path> otherThan(Path library, List<Path> loaded) {
        List<Path> others = new ArrayList<>();
        for (Path mapped : among(loaded)) {
            boolean wrapped = LibraryNames.isStandardAbi(library)
                    && FileAccess.parent(mapped).equals(FileAccess.parent(library))
                    && loaded.contains(library);
            if (!mapped.equals(library) && !wrapped) {
                others.add(mapped);
            }
        }
        return others;
    }
}
