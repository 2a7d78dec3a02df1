package org.mpiselect.runtime.launch.hosts;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.mpiselect.runtime.platform.Host;

/** A Slurm job. Its slots are the tasks that {@code srun} would start. */
final class SlurmAllocation {
    private static final Pattern REPEATED = Pattern.compile("(\\d{1,6})(?:\\(x(\\d{1,6})\\))?");

    private SlurmAllocation() {}

    static Optional<Allocation> read(Host host) {
        if (host.variable("SLURM_JOB_ID").isEmpty()) {
            return Optional.empty();
        }
        List<String> names =
                HostRanges.hosts(host.variable("SLURM_JOB_NODELIST").orElse(""));
        // Unless tasks were asked for, this variable counts processors.
        String perNode = Allocations.count(host, "SLURM_NTASKS") > 0
                ? host.variable("SLURM_TASKS_PER_NODE").orElse("")
                : "";
        List<Integer> tasks = new ArrayList<>();
        for (Matcher run = REPEATED.matcher(perNode); run.find() && tasks.size() < names.size(); ) {
            int times = run.group(2) == null ? 1 : Integer.parseInt(run.group(2));
            tasks.addAll(Collections.nCopies(times, Integer.parseInt(run.group(1))));
        }
        int otherwise = Math.max(1, Allocations.count(host, "SLURM_NTASKS_PER_NODE"));
        return Optional.of(Allocation.of(
                Allocation.SLURM,
                IntStream.range(0, names.size())
                        .mapToObj(i -> new HostSlots(
                                names.get(i), OptionalInt.of(i < tasks.size() ? tasks.get(i) : otherwise)))
                        .toList()));
    }
}
