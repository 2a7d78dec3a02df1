package org.mpiselect.runtime.launch;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.util.Optional;
import org.mpiselect.runtime.launch.hosts.HostNames;
import org.mpiselect.runtime.launch.job.JobRequest;
import org.mpiselect.runtime.launch.job.JobSettings;
import org.mpiselect.runtime.launch.job.Program;
import org.mpiselect.runtime.launch.starter.StarterCommand;
import org.mpiselect.runtime.platform.FileAccess;

/**
 * Takes standard input to rank 0 through a named pipe, past the starter. Hydra fails as soon as a rank reads more slowly
 * than input comes, and Open MPI 5 loses parts of a large one.
 */
final class InputPipe {
    private static final String SETUP = "PATH=/usr/bin:/bin:$PATH; trap '' INT TERM USR1 TTIN; ";

    /** A job in the background must neither take what is typed nor be stopped for trying: its reads fail, and it waits. */
    private static final String COPY =
            "[ -t 0 ] || exec cat; until cat || [ $? != 1 ] || [ ! -t 0 ]; do sleep 0.5; done";

    private static final Path NOTHING = Path.of("/dev/null");

    private InputPipe() {}

    /**
     * Returns the file that rank 0 reads in place of the starter's input. The starter then gets an input that never ends,
     * since Hydra dies of SIGPIPE if it passes the end on to ranks that have already gone.
     */
    static Optional<Path> bypass(JobRequest job, StarterCommand starter) {
        return hasInput(job.settings()) ? pathFor(job, starter) : job.folder().map(folder -> NOTHING);
    }

    /** Returns where the pipe will be, if the job has input and rank 0 runs on this host. */
    static Optional<Path> pathFor(JobRequest job, StarterCommand starter) {
        String first = job.placement().hosts().keySet().stream().findFirst().orElse("");
        boolean here = job.isLocal() || HostNames.isThis(job.choice().host(), first);
        return hasInput(job.settings()) && here && !starter.startsThroughBatchSystem()
                ? job.folder().map(folder -> folder.resolve("input"))
                : Optional.empty();
    }

    /** Makes the pipe, and returns the process that copies its own input into it. */
    static Process open(Path pipe, Redirect input) throws IOException {
        Process copier = copier(
                        "mkfifo \"$FOLDER/input\" && echo && exec >\"$FOLDER/input\" || exit; " + COPY,
                        FileAccess.parent(pipe),
                        input)
                .start();
        if (copier.getInputStream().read() < 0) {
            throw new IOException("cannot make the named pipe " + pipe + ". Point TMPDIR at a local folder.");
        }
        return copier;
    }

    /** Returns what reads the terminal for a starter, which has none in its own session. */
    static Optional<ProcessBuilder> terminalReader(JobSettings settings, Path folder) {
        return inheritsTerminal(settings) ? Optional.of(copier(COPY, folder, Redirect.INHERIT)) : Optional.empty();
    }

    private static ProcessBuilder copier(String code, Path folder, Redirect input) {
        ProcessBuilder builder = new ProcessBuilder("/bin/sh", "-c", SETUP + code);
        builder.environment().put("FOLDER", folder.toString());
        return builder.redirectInput(input).redirectError(Redirect.DISCARD);
    }

    /** Tells whether the job has input that a second attempt would miss the start of. */
    static boolean hasInputForOneAttempt(JobSettings settings) {
        return hasUsersInput(settings) && !inheritsTerminal(settings);
    }

    private static boolean inheritsTerminal(JobSettings settings) {
        return settings.inheritInput && inherited().toString().matches("/dev/(pts/|tty|console).*");
    }

    private static boolean hasInput(JobSettings settings) {
        return hasUsersInput(settings) || settings.program instanceof Program.Task;
    }

    private static boolean hasUsersInput(JobSettings settings) {
        return settings.input != null || (settings.inheritInput && !inherited().equals(NOTHING));
    }

    private static Path inherited() {
        return FileAccess.real(Path.of("/proc/self/fd/0"));
    }
}
