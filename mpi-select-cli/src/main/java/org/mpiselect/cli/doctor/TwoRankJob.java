package org.mpiselect.cli.doctor;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.mpiselect.Job;
import org.mpiselect.Launcher;
import org.mpiselect.MpiException;
import org.mpiselect.runtime.launch.JobLauncher;
import org.mpiselect.runtime.select.choose.Choice;
import org.mpiselect.runtime.select.environment.HostCount;

/**
 * How to run the two ranks.
 *
 * @param hosts none for this host, or those that take the ranks
 * @param settings adds the user's further settings, the deadline among them
 */
public record TwoRankJob(List<String> hosts, UnaryOperator<Launcher> settings) {
    /** The end of a job, and all that it printed. */
    record Run(int status, List<String> lines) {}

    HostCount hostCount() {
        return hosts.stream().distinct().count() > 1 ? HostCount.SEVERAL_HOSTS : HostCount.ONE_HOST;
    }

    Run run(Choice choice, Map<String, String> variables) {
        List<String> lines = Collections.synchronizedList(new ArrayList<>());
        Launcher launcher = JobLauncher.of(() -> choice)
                .ranks(2)
                .hosts(
                        hosts.isEmpty()
                                        && choice.host()
                                                .variable("SLURM_JOB_ID")
                                                .isEmpty()
                                ? List.of("localhost:2")
                                : hosts)
                .mainClass(TwoRankProgram.class)
                .jvmOptions("-XX:TieredStopAtLevel=1")
                .onOutput(lines::add)
                .onErrorOutput(lines::add);
        for (Map.Entry<String, String> variable : variables.entrySet()) {
            launcher = launcher.environment(variable.getKey(), variable.getValue());
        }
        try (Job job = settings.apply(launcher).start()) {
            return new Run(job.awaitExit(), List.copyOf(lines));
        } catch (MpiException e) {
            return new Run(1, List.of(String.valueOf(e.getMessage())));
        }
    }
}
