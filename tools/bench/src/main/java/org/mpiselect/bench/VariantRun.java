package org.mpiselect.bench;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mpiselect.Launcher;
import org.mpiselect.MpiException;
import org.mpiselect.bench.rank.BenchRank;
import org.mpiselect.bench.rank.Binding;
import org.mpiselect.bench.rank.JsonLines;
import org.mpiselect.bench.rank.RunConditions;
import org.mpiselect.bench.rank.Timing;
import org.mpiselect.bench.rank.Workload;

/** The launches of one variant, and what they have measured. */
public final class VariantRun {
    private final Variant variant;
    private final List<Timing> timings = new ArrayList<>();
    private @Nullable RunConditions conditions;
    private @Nullable String failure;

    VariantRun(Variant variant) {
        this.variant = variant;
    }

    /** Launches once more, unless a launch has failed. A failure is noted, so that the other variants still run. */
    void launch(Workload plan, Baselines baselines, Progress progress) {
        if (failure != null) {
            return;
        }
        Set<Binding> ready = EnumSet.noneOf(Binding.class);
        Launcher launcher = baselines.equip(variant, ready);
        Workload workload = new Workload(
                plan.operations(),
                plan.sizes(),
                plan.memories(),
                ready,
                variant.threadLevel(),
                plan.onWorkerThread(),
                plan.rounds(),
                plan.batchNanos(),
                plan.warmUpNanos());
        try {
            // A starter that tags output would put tags inside a long line of results too.
            launcher.tagOutput(false)
                    .mainClass(BenchRank.class)
                    .arguments(JsonLines.encode(workload))
                    .onOutput(line -> accept(line, progress))
                    .start()
                    .await();
        } catch (MpiException e) {
            failure = String.valueOf(e.getMessage());
        }
        if (conditions != null && conditions.ranks() == 1) {
            throw new IllegalArgumentException("bench needs two ranks or more. Pass -n 2.");
        }
    }

    private void accept(String line, Progress progress) {
        Optional<Timing> timing = JsonLines.decode(line, Timing.class);
        Optional<RunConditions> seen = JsonLines.decode(line, RunConditions.class);
        if (timing.isPresent()) {
            timings.add(timing.get());
            progress.measured(timing.get().operation(), timing.get().bytes());
        } else if (seen.isPresent()) {
            conditions = seen.get();
        } else {
            System.err.println(line);
        }
    }

    public Variant variant() {
        return variant;
    }

    /** Returns the timings of all launches, in the order in which they came. */
    public List<Timing> timings() {
        return timings;
    }

    public Optional<RunConditions> conditions() {
        return Optional.ofNullable(conditions);
    }

    public Optional<String> failure() {
        return Optional.ofNullable(failure);
    }
}
