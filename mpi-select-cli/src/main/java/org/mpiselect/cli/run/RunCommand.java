package org.mpiselect.cli.run;

import java.util.concurrent.Callable;
import org.mpiselect.JobFailedException;
import org.mpiselect.Launcher;
import org.mpiselect.cli.options.SelectorOptions;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Starts a job through {@link Launcher}, and exits with its status. */
@Command(
        name = "run",
        description = "Run a program on several ranks.",
        sortOptions = false,
        customSynopsis = {
            "mpi-select run [OPTIONS] App.java [ARGUMENTS]",
            "       mpi-select run [OPTIONS] -jar app.jar [ARGUMENTS]",
            "       mpi-select run [OPTIONS] -cp PATH MainClass [ARGUMENTS]",
            "       mpi-select run [OPTIONS] -p PATH -m MODULE[/CLASS] [ARGUMENTS]",
            "       mpi-select run [OPTIONS] -- COMMAND [ARGUMENTS]"
        })
public final class RunCommand implements Callable<Integer> {
    @Mixin
    private JobOptions job = new JobOptions();

    @Mixin
    private ProgramOptions program = new ProgramOptions();

    @Mixin
    private DiagnosisOptions diagnosis = new DiagnosisOptions();

    @Option(names = "--dry-run", description = "Print the command, and start nothing.")
    private boolean dryRun;

    @Mixin
    private SelectorOptions selector = new SelectorOptions();

    @Override
    public Integer call() {
        Launcher launcher =
                diagnosis.addTo(program.addTo(job.addTo(selector.selector().launcher())));
        if (dryRun) {
            System.out.println(launcher.dryRun());
            return 0;
        }
        try {
            SignalRelay.start(launcher.inheritInput()).await();
            return 0;
        } catch (JobFailedException e) {
            System.err.println("mpi-select: " + e.getMessage());
            return e.exitStatus();
        }
    }
}
