package org.mpiselect.bench.rank;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.mpiselect.runtime.platform.Spelling;

/** A binding with a kind of memory. The cases of one size take turns, and the results call each a contender. */
public record BenchCase(Binding binding, MemoryPair memory) {
    /** Returns those that this one is measured against if they run, C on its ordinary memory first. */
    public List<BenchCase> references() {
        Set<BenchCase> references = new LinkedHashSet<>();
        references.add(new BenchCase(Binding.C, memory.map(MemoryKind::inPlainC)));
        if (binding == Binding.JAVA) {
            references.add(new BenchCase(Binding.C, memory.map(MemoryKind::nearestInC)));
            references.add(new BenchCase(Binding.INTEL_JAVA, memory));
            references.add(new BenchCase(Binding.BARE_JAVA, memory));
        }
        references.remove(this);
        return List.copyOf(references);
    }

    boolean canRun(Operation operation) {
        return switch (binding) {
            case JAVA, C -> true;
            case INTEL_JAVA -> IntelLoop.canRun(operation, memory);
            case BARE_JAVA -> BareLoop.canRun(operation, memory);
        };
    }

    @Override
    public String toString() {
        return Spelling.of(binding) + " " + memory;
    }
}
