package org.mpiselect.bench.rank;

import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.mpiselect.ThreadLevel;

/** What the ranks of one launch measure. It reaches them as JSON. */
public record Workload(
        List<Operation> operations,
        List<Long> sizes,
        List<MemoryPair> memories,
        Set<Binding> baselines,
        ThreadLevel threadLevel,
        boolean onWorkerThread,
        int rounds,
        long batchNanos,
        long warmUpNanos) {

    public boolean usesDevice() {
        return memories.stream().anyMatch(MemoryPair::usesDevice);
    }

    /** Returns ours, then the baselines that they are measured against. */
    List<BenchCase> cases(Operation operation, boolean cudaAware) {
        List<BenchCase> ours = memories.stream()
                .map(memory -> new BenchCase(Binding.JAVA, memory))
                .toList();
        Stream<BenchCase> theirs = ours.stream()
                .flatMap(benchCase -> benchCase.references().stream())
                .filter(benchCase -> baselines.contains(benchCase.binding()) && benchCase.canRun(operation))
                // C has no staging, and would crash.
                .filter(benchCase -> cudaAware || !benchCase.memory().usesDevice())
                .sorted(Comparator.comparing(BenchCase::binding));
        return Stream.concat(ours.stream(), theirs).distinct().toList();
    }
}
