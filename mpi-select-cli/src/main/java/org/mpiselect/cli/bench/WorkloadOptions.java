package org.mpiselect.cli.bench;

import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.mpiselect.ThreadLevel;
import org.mpiselect.bench.Sizes;
import org.mpiselect.bench.rank.Binding;
import org.mpiselect.bench.rank.MemoryPair;
import org.mpiselect.bench.rank.Operation;
import org.mpiselect.bench.rank.Workload;
import org.mpiselect.cli.options.Flags;
import org.mpiselect.runtime.platform.Durations;
import org.mpiselect.runtime.platform.Spelling;
import picocli.CommandLine.Option;

/** What each launch measures, and for how long. */
final class WorkloadOptions {
    private static final int MAX_ROUNDS = 1000;

    @Option(
            names = "--operations",
            paramLabel = "NAME",
            split = ",",
            description =
                    "latency, bandwidth, all-reduce, broadcast (default: these four), send-receive or nonblocking.")
    private List<String> operations = List.of("latency", "bandwidth", "all-reduce", "broadcast");

    @Option(
            names = "--sizes",
            paramLabel = "SIZE[:SIZE]",
            split = ",",
            description = "Message sizes in bytes, K, M or G. A range doubles (default: 8:64M).")
    private List<String> sizes = List.of("8:64M");

    @Option(
            names = "--memory",
            paramLabel = "KIND[:KIND]",
            split = ",",
            description =
                    "array, off-heap, allocate (default: these three), huge-pages or device. A pair gives rank 0 the"
                            + " first kind and the other ranks the second.")
    private List<String> memories = List.of("array", "off-heap", "allocate");

    @Option(names = "--rounds", paramLabel = "N", description = "Batches of each contender at a size (default: 21).")
    private int rounds = 21;

    @Option(names = "--batch-time", paramLabel = "TIME", description = "The length of a batch (default: 2ms).")
    private String batchTime = "2ms";

    @Option(names = "--warm-up", paramLabel = "TIME", description = "Practice before each operation (default: 2s).")
    private String warmUp = "2s";

    @Option(names = "--worker-thread", description = "Call MPI from another thread than the one that started it.")
    private boolean onWorkerThread;

    @Option(names = "--no-c", description = "Leave the C loop out.")
    private boolean withoutC;

    @Option(names = "--intel-binding", description = "On Intel MPI, also measure Intel's Java binding.")
    private boolean withIntel;

    Workload workload() {
        if (rounds < 1 || rounds > MAX_ROUNDS) {
            throw new IllegalArgumentException("--rounds must be from 1 to " + MAX_ROUNDS + ", not " + rounds + ".");
        }
        return new Workload(
                Flags.each("--operations", operations, word -> Spelling.parse(Operation.class, word)),
                Sizes.parse(Flags.each("--sizes", sizes, word -> word)),
                Flags.each("--memory", memories, MemoryPair::parse),
                baselines(),
                ThreadLevel.MULTIPLE,
                onWorkerThread,
                rounds,
                nanos("--batch-time", batchTime),
                nanos("--warm-up", warmUp));
    }

    private Set<Binding> baselines() {
        Set<Binding> baselines = EnumSet.noneOf(Binding.class);
        if (!withoutC) {
            baselines.add(Binding.C);
        }
        if (withIntel) {
            baselines.add(Binding.INTEL_JAVA);
        }
        return baselines;
    }

    private static long nanos(String flag, String text) {
        Duration time = Flags.each(flag, List.of(text), Durations::parse).get(0);
        if (time.compareTo(Duration.ofHours(1)) > 0) {
            throw new IllegalArgumentException(flag + " must be at most 1h, not " + text + ".");
        }
        return time.toNanos();
    }
}
