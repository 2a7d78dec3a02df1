package org.mpiselect.cli.doctor;

import java.nio.file.Files;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.mpiselect.binding.TemporaryFolders;
import org.mpiselect.runtime.launch.hosts.Allocation;
import org.mpiselect.runtime.launch.hosts.Allocations;
import org.mpiselect.runtime.platform.Host;
import org.mpiselect.runtime.platform.jvm.Locales;
import org.mpiselect.runtime.platform.jvm.SiteOptions;

/** The checks of what a batch system or a container has set up around the job. */
final class SiteChecks {
    private static final List<String> CONTAINER_RULES = List.of("cross-process-copy", "home-folder");

    private SiteChecks() {}

    static CheckResult allocation(CheckContext context) {
        Optional<Allocation> allocation = Allocations.find(context.choice());
        return new CheckResult(
                allocation.map(Allocation::toString).orElse("none; a job runs on this host unless it names others"),
                allocation.flatMap(Allocation::trouble).stream()
                        .map(trouble -> (trouble.stops() == Allocation.Stops.EVERY_JOB
                                        ? FindingCode.ALLOCATION_UNUSABLE
                                        : FindingCode.ALLOCATION_INCOMPLETE)
                                .because(trouble.cause(), trouble.cure()))
                        .toList());
    }

    /** All of these are repaired without a word when a job runs. */
    static CheckResult container(CheckContext context) {
        Host host = context.host();
        Set<String> repairs = new LinkedHashSet<>();
        context.plan().changes().stream()
                .filter(change -> CONTAINER_RULES.contains(change.rule()))
                .forEach(change -> repairs.add(change.reason() + " [rule " + change.rule() + "]"));
        if (host.properties().getOrDefault("user.name", "").equals("?")) {
            repairs.add("This user is in no password file. Jobs on this host run, but ssh refuses to start.");
        }
        if (!TemporaryFolders.isWritable(host.file("/tmp").toFile())) {
            repairs.add("/tmp cannot be written, so a job keeps its files in another temporary folder.");
        }
        if (!Files.isWritable(host.home())) {
            repairs.add("The home cannot be written, so what is learnt about each MPI is not kept.");
        }
        if (Locales.isAscii(host::variable)) {
            repairs.add("The locale knows only ASCII, so Java ranks get LC_ALL=" + Locales.UTF_8 + ".");
        }
        SiteOptions.VARIABLES.stream()
                .filter(name -> !host.variable(name).orElse("").isBlank())
                .forEach(name -> repairs.add(
                        name + " gives options to every JVM. Ranks keep them, and get no default that clashes."));
        return new CheckResult(
                repairs.isEmpty() ? "nothing is missing or denied" : repairs.size() + " to work around",
                repairs.stream()
                        .map(cause -> FindingCode.CONTAINER_WORKED_AROUND.because(cause, "Nothing needs doing."))
                        .toList());
    }
}
