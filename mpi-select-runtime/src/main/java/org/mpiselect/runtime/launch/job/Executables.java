package org.mpiselect.runtime.launch.job;

import java.nio.file.Path;
import java.util.Optional;
import org.mpiselect.MpiException;
import org.mpiselect.runtime.platform.Host;
import org.mpiselect.runtime.select.discover.ProgramInspection;

/** Finds programs on the job's {@code PATH}, which may not be this JVM's. */
public final class Executables {
    private Executables() {}

    public static String find(String name, JobRequest job) {
        return lookUp(name, job.choice().host())
                .orElseThrow(() -> new MpiException("Cannot find the program " + name
                        + ". Check that it is installed and executable, and on PATH unless you gave its folder."))
                .toString();
    }

    public static Optional<Path> lookUp(String name, Host host) {
        return ProgramInspection.executable(name, host);
    }
}
