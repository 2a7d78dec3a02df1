package org.mpiselect.runtime.launch;

import java.util.List;
import java.util.Optional;
import org.mpiselect.MpiException;
import org.mpiselect.runtime.launch.diagnosis.Timeline;
import org.mpiselect.runtime.launch.job.JobRequest;
import org.mpiselect.runtime.launch.job.JobSettings;
import org.mpiselect.runtime.launch.job.JobVariables;
import org.mpiselect.runtime.platform.Diagnostics;

/** Switches on checking, profiling and a debugger for a job's ranks. */
final class RankDiagnostics {
    static final int DEBUG_PORT = 5005;

    private RankDiagnostics() {}

    static void configure(JobRequest job, JobVariables variables) {
        JobSettings settings = job.settings();
        boolean allJava = variables.get("MPI_SELECT_JOB_ALL_JAVA").isPresent();
        if (!allJava && (settings.check || settings.profile || settings.debugRank != null)) {
            throw new MpiException(
                    "--check, --profile and --debug-rank need every rank to be Java, named to run as a source"
                            + " file, class, jar or module. To check ranks that a script starts, set "
                            + Diagnostics.CHECK_VARIABLE + "=1.");
        }
        if (settings.check || Diagnostics.asksForCheck(job.choice().host())) {
            variables.set(Diagnostics.CHECK_VARIABLE, "1");
        }
        int ranks = job.placement().ranks();
        if (settings.profile) {
            variables.set(
                    Diagnostics.PROFILE_VARIABLE,
                    Integer.toString(settings.timeline == null ? 0 : Timeline.callsOfEach(ranks)));
        }
        if (settings.debugRank != null && settings.debugRank >= ranks) {
            throw new MpiException(
                    "There is no rank " + settings.debugRank + " to debug: the ranks are 0 to " + (ranks - 1) + ".");
        }
    }

    /** Returns options for the ranks' JVMs, spelled for their script. */
    static List<String> options(JobSettings settings) {
        return settings.debugRank == null
                ? List.of()
                : List.of(RankScript.onlyFor(
                        settings.debugRank,
                        "-agentlib:jdwp=transport=dt_socket,server=y,suspend=y,address=127.0.0.1:"
                                + settings.debugPort));
    }

    static Optional<String> debuggerNotice(JobRequest job) {
        JobSettings settings = job.settings();
        String address = "127.0.0.1:" + (settings.debugPort == 0 ? "PORT" : settings.debugPort);
        return Optional.ofNullable(settings.debugRank)
                .map(rank -> "mpi-select: Rank " + rank
                        + " will wait for a debugger, and deadlines are off. Once it listens, "
                        + (job.isLocal() ? "" : "forward its host's port with ssh -L, and ")
                        + "attach to " + address + ", as with `jdb -attach " + address + "`.");
    }
}
