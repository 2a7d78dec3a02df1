package org.mpiselect.cli.run;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.mpiselect.CpuBinding;
import org.mpiselect.Launcher;
import org.mpiselect.Starter;
import org.mpiselect.cli.options.Flag;
import org.mpiselect.cli.options.FlagGroup;
import org.mpiselect.cli.options.Flags;
import org.mpiselect.runtime.platform.Durations;
import org.mpiselect.runtime.platform.OuterEnvironment;

/** Where and how the ranks run. */
public final class JobOptions extends FlagGroup {
    private final Flag<Integer> ranks = value(Integer.class, "N", "-n", "-np", "--ranks");
    private final Flag<Integer> ranksPerHost = value(Integer.class, "N", "--ranks-per-host");
    private final Flag<String> hosts = list("HOST[:SLOTS]", "--hosts");
    private final Flag<Path> hostFiles = repeated(Path.class, "FILE", "--host-file");
    private final Flag<Boolean> oversubscribe = toggle("--oversubscribe");
    private final Flag<String> networkInterface = text("NAME", "--network-interface");
    private final Flag<String> remoteShell = text("COMMAND", "--remote-shell");
    private final Flag<String> starter = text("STARTER", "--starter");
    private final Flag<Boolean> allowRoot = toggle("--allow-root");
    private final Flag<String> cpuBinding = text("UNIT", "--cpu-binding");
    private final Flag<String> environment = repeated(String.class, "NAME[=VALUE]", "-x", "--env");
    private final Flag<Path> workingDirectory = value(Path.class, "FOLDER", "--working-directory");
    private final Flag<Boolean> tagOutput = toggle("--tag-output");
    private final Flag<String> timeout = text("TIME", "--timeout");
    private final Flag<String> startTimeout = text("TIME", "--start-timeout");
    private final Flag<String> grace = text("TIME", "--grace");
    private final Flag<Integer> restarts = value(Integer.class, "N", "--restarts");
    private final Flag<Boolean> tolerateFailures = toggle("--tolerate-failures");
    private final List<String> starterArguments = new ArrayList<>();

    public JobOptions() {
        anyWord("WORD", "--starter-argument", starterArguments::add);
    }

    boolean hasWorkingDirectory() {
        return workingDirectory.value() != null;
    }

    public Launcher addTo(Launcher original) {
        Launcher launcher = original.hosts(hosts.values())
                .starterArguments(starterArguments)
                .oversubscribe(oversubscribe.isOn())
                .allowRoot(allowRoot.isOn())
                .tolerateFailures(tolerateFailures.isOn())
                .tagOutput(tagOutput.isOn());
        launcher = ranks.addTo(launcher, Launcher::ranks);
        launcher = restarts.addTo(launcher, Launcher::restarts);
        launcher = ranksPerHost.addTo(launcher, Launcher::ranksPerHost);
        for (Path file : hostFiles.values()) {
            launcher = launcher.hostFile(file);
        }
        launcher = networkInterface.addTo(launcher, Launcher::networkInterface);
        launcher = remoteShell.addTo(launcher, Launcher::remoteShell);
        launcher = workingDirectory.addTo(launcher, Launcher::workingDirectory);
        launcher =
                starter.addTo(launcher, (next, word) -> next.starter(Flags.constant("--starter", Starter.class, word)));
        launcher = cpuBinding.addTo(
                launcher, (next, word) -> next.cpuBinding(Flags.constant("--cpu-binding", CpuBinding.class, word)));
        launcher =
                timeout.addTo(launcher, (next, word) -> next.timeout(Flags.one("--timeout", word, Durations::parse)));
        launcher = startTimeout.addTo(
                launcher, (next, word) -> next.startTimeout(Flags.one("--start-timeout", word, Durations::parse)));
        launcher =
                grace.addTo(launcher, (next, word) -> next.gracePeriod(Flags.one("--grace", word, Durations::parse)));
        for (String variable :
                environment.values().stream().flatMap(JobOptions::matching).toList()) {
            String[] parts = variable.split("=", 2);
            String value = parts.length == 2 ? parts[1] : OuterEnvironment.get().get(variable);
            if (value == null) {
                throw new IllegalArgumentException("--env " + variable + ": it is not set. Write NAME=VALUE.");
            }
            launcher = launcher.environment(parts[0], value);
        }
        return launcher;
    }

    /** As for {@code mpirun}, a name that ends in a star stands for all that begin so. */
    private static Stream<String> matching(String variable) {
        return variable.matches("\\w+\\*")
                ? OuterEnvironment.get().keySet().stream().filter(name -> name.startsWith(variable.replace("*", "")))
                : Stream.of(variable);
    }
}
