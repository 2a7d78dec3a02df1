package org.mpiselect.cli.doctor;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.mpiselect.Candidate;
import org.mpiselect.MpiSelectionException;
import org.mpiselect.runtime.select.choose.Choice;
import org.mpiselect.runtime.select.environment.HostCount;
import org.mpiselect.runtime.select.environment.Planner;
import org.mpiselect.runtime.select.identify.Install;

/** Checks a host for the MPI that would be chosen on it. */
public final class Doctor {
    private record Check(String name, Function<CheckContext, CheckResult> examination) {}

    private static final String INSTALLS = "installs";
    private static final String RANKS = "ranks";
    private static final List<Check> CHECKS = List.of(
            new Check(INSTALLS, InstallChecks::rivals),
            new Check("dependencies", InstallChecks::dependencies),
            new Check("launcher", InstallChecks::launcher),
            new Check("allocation", SiteChecks::allocation),
            new Check("container", SiteChecks::container),
            new Check("environment", EnvironmentCheck::of),
            new Check("shared-memory", MemoryChecks::shared),
            new Check("locked-memory", MemoryChecks::locked),
            new Check("fabric", FabricCheck::of),
            new Check("gpu", GpuCheck::of));

    private final Set<FindingCode> ignored;
    private final Map<String, CheckResult> results = new LinkedHashMap<>();

    private Doctor(Set<FindingCode> ignored) {
        this.ignored = ignored;
    }

    /**
     * Makes every check and then, unless one has found an error, runs the two ranks.
     *
     * @param chooser makes the choice, or throws {@link MpiSelectionException}
     * @param candidates is asked only if there is a choice
     * @param ignored the findings to leave out
     */
    public static Diagnosis examine(
            Supplier<Choice> chooser,
            Supplier<List<Candidate>> candidates,
            Optional<TwoRankJob> twoRankJob,
            Set<FindingCode> ignored) {
        Doctor doctor = new Doctor(ignored);
        Choice choice;
        try {
            choice = chooser.get();
        } catch (MpiSelectionException e) {
            Finding refusal = FindingCode.NO_MPI.because(
                    String.valueOf(e.getMessage()),
                    "Install an MPI, name its prefix in MPI_SELECT_PATH, or relax the SPEC. mpi-select explain gives"
                            + " the verdict on each candidate.");
            doctor.record(INSTALLS, new CheckResult("none can be used", refusal));
            return doctor.diagnosis(Optional.empty(), Optional.empty());
        }
        HostCount hostCount = twoRankJob.map(TwoRankJob::hostCount).orElse(HostCount.ONE_HOST);
        return doctor.examine(
                new CheckContext(choice, candidates.get(), Planner.forJob(choice, hostCount)), twoRankJob);
    }

    private Diagnosis examine(CheckContext context, Optional<TwoRankJob> twoRankJob) {
        for (Check check : CHECKS) {
            record(check.name(), check.examination().apply(context));
        }
        Optional<Install> chosen = Optional.of(context.install());
        if (twoRankJob.isEmpty() || !diagnosis(chosen, Optional.empty()).passes(false)) {
            record(
                    RANKS,
                    new CheckResult(twoRankJob.isEmpty() ? "not run, as asked" : "not run, because of the errors"));
            return diagnosis(chosen, Optional.empty());
        }
        TwoRankCheck ranks = TwoRankCheck.of(context, twoRankJob.get());
        record(RANKS, ranks.result());
        return diagnosis(chosen, ranks.transport());
    }

    private void record(String check, CheckResult result) {
        List<Finding> findings = result.findings().stream()
                .filter(finding -> !ignored.contains(finding.code()))
                .toList();
        results.put(check, new CheckResult(result.summary(), findings));
    }

    private Diagnosis diagnosis(Optional<Install> chosen, Optional<String> transport) {
        return new Diagnosis(chosen, Collections.unmodifiableMap(results), transport);
    }
}
