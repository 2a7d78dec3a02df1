package org.mpiselect.runtime.launch;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.mpiselect.runtime.launch.job.JobRequest;
import org.mpiselect.runtime.launch.job.JobVariables;
import org.mpiselect.runtime.launch.job.Program;
import org.mpiselect.runtime.platform.FileAccess;
import org.mpiselect.runtime.select.discover.LoadedMpis;
import org.mpiselect.runtime.select.discover.ProgramMpi;
import org.mpiselect.runtime.select.identify.Install;
import org.mpiselect.runtime.vendor.SingletonGuard;

/** Deals with a rank that loads another MPI than the chosen one, in its place or beside it. */
final class ForeignMpi {
    private ForeignMpi() {}

    /** Lets a native program find the chosen library, and keeps any other from starting worlds of one rank. */
    static void configure(JobRequest job, JobVariables variables) {
        Install install = job.choice().install();
        Optional<ProgramMpi> own = job.settings().programMpi.filter(mpi -> mpi.isServedBy(install.library()));
        if (own.isPresent() && own.get().library().isEmpty()) {
            String earlier = variables.get("LD_LIBRARY_PATH").orElse("");
            variables.set(
                    "LD_LIBRARY_PATH", (earlier.isEmpty() ? "" : earlier + ":") + FileAccess.parent(install.library()));
        }
        if (job.placement().ranks() > 1 && own.filter(ProgramMpi::certain).isEmpty()) {
            for (String name : SingletonGuard.variables(install)) {
                variables.set(name, SingletonGuard.VALUE);
                variables.hideFromStarter(name);
            }
        }
    }

    /** Returns the cause of a job's failure, if a line of its standard error shows that its MPI could not join it. */
    static Optional<String> inOutput(JobRequest job, String line) {
        Install install = job.choice().install();
        if (!(job.settings().program instanceof Program.Native)
                || job.placement().ranks() == 1
                || !SingletonGuard.isShownBy(line, install)) {
            return Optional.empty();
        }
        String suspect = job.settings()
                .programMpi
                .filter(mpi -> !mpi.isServedBy(install.library()))
                .map(mpi -> " (" + mpi.user() + " loads "
                        + mpi.library().map(Path::toString).orElse(mpi.soname()) + ")")
                .orElse("");
        return Optional.of("The job was started for " + install.name() + " at " + install.library()
                + ", but its program has an MPI that could not join it" + suspect + ", so each of the "
                + job.placement().ranks() + " ranks would be a job of its own. Name the program's MPI with --mpi;"
                + " `ldd PROGRAM` shows it.");
    }

    /** Returns a sentence, after a space, if the files that a crashed rank had mapped hold a second MPI. */
    static String inCrash(JobRequest job, List<String> mapped) {
        List<Path> files = mapped.stream()
                .flatMap(file -> FileAccess.path(file.strip()).stream())
                .toList();
        Install install = job.choice().install();
        return LoadedMpis.clash(install.name(), install.library(), files)
                .map(sentence -> " " + sentence)
                .orElse("");
    }
}
