package org.mpiselect.cli.run;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.mpiselect.Job;
import org.mpiselect.JobFailedException;
import org.mpiselect.Launcher;
import org.mpiselect.MpiException;
import org.mpiselect.cli.options.Flag;
import org.mpiselect.cli.options.FlagGroup;
import org.mpiselect.cli.options.SelectorOptions;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Starts a job through {@link Launcher}, and exits with its status. */
@Command(name = "run")
public final class RunCommand extends FlagGroup implements Callable<Integer> {
    private final JobOptions job = include(new JobOptions());
    private final ProgramOptions program = include(new ProgramOptions());
    private final DiagnosisOptions diagnosis = include(new DiagnosisOptions());
    private final Flag<Boolean> dryRun = toggle("--dry-run");
    private final SelectorOptions selector = include(new SelectorOptions());

    @Parameters
    private List<String> words = new ArrayList<>();

    @Spec
    private @Nullable CommandSpec parser;

    @Override
    public Integer call() {
        return run(Objects.requireNonNull(parser).commandLine().getParseResult().originalArgs(), words);
    }

    /** Takes the line that its flags were read from, and the words of that which follow them. */
    public int run(List<String> line, List<String> operands) {
        int flagWords = line.size() - operands.size();
        boolean followsDashes = flagWords > 0 && line.get(flagWords - 1).equals("--");
        Launcher launcher = diagnosis.addTo(program.addTo(
                job.addTo(selector.selector().launcher()), operands, followsDashes, job.hasWorkingDirectory()));
        if (dryRun.isOn()) {
            System.out.println(launcher.dryRun());
            return 0;
        }
        try {
            start(launcher).await();
            return 0;
        } catch (JobFailedException e) {
            System.err.println("mpi-select: " + e.getMessage());
            return e.exitStatus();
        }
    }

    private static Job start(Launcher launcher) {
        try {
            return SignalRelay.start(launcher.inheritInput());
        } catch (IllegalStateException clash) {
            // The launcher refuses settings that do not go together, such as restarts and standard input.
            throw new MpiException(String.valueOf(clash.getMessage()), clash);
        }
    }
}
