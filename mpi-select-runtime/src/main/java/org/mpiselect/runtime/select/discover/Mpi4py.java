package org.mpiselect.runtime.select.discover;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.mpiselect.runtime.platform.FileAccess;
import org.mpiselect.runtime.platform.Host;
import org.mpiselect.runtime.platform.Questions;

/** Asks a Python which MPI its mpi4py loads. No file can tell, since a wheel picks one as it is imported. */
final class Mpi4py {

    private static final String QUESTION = """
            import mpi4py
            mpi4py.rc.initialize = False
            import mpi4py.MPI
            for line in open("/proc/self/maps"):
                if "/libmpi" in line:
                    print(line[line.index("/"):].strip())
            """;

    private Mpi4py() {}

    /** Returns nothing if the interpreter has no mpi4py, or gives no answer. It does not start MPI. */
    static Optional<ProgramMpi> mpiOf(Path python, Host host) {
        Map<String, String> environment = new HashMap<>(host.environment());
        environment.put("MPI4PY_RC_INITIALIZE", "0");
        return Questions.ask(host.withEnvironment(environment), python.toString(), "-c", QUESTION)
                .orElse("")
                .lines()
                .filter(line -> line.startsWith("/"))
                .flatMap(line -> FileAccess.path(line).stream())
                .filter(LibraryNames::isMpi)
                // A library for the standard ABI may wrap its install's native one.
                .max(Comparator.comparing(LibraryNames::isStandardAbi))
                .map(library -> new ProgramMpi(
                        "the mpi4py of " + python, DynamicLoader.soname(library), Optional.of(library), true));
    }
}
