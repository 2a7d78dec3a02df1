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

    @Option(names = "--operations", paramLabel = "NAME", split = ",")
    private List<String> operations = List.of("latency", "bandwidth", "all-reduce", "broadcast");

    @Option(names = "--sizes", paramLabel = "SIZE[:SIZE]", split = ",")
    private List<String> sizes = List.of("8:64M");

    @Option(names = "--memory", paramLabel = "KIND[:KIND]", split = ",")
    private List<String> memories = List.of("array", "off-heap", "allocate");

    @Option(names = "--rounds", paramLabel = "N")
    private int rounds = 21;

    @Option(names = "--batch-time", paramLabel = "TIME")
    private String batchTime = "2ms";

    @Option(names = "--warm-up", paramLabel = "TIME")
    private String warmUp = "2s";

    @Option(names = "--worker-thread")
    private boolean onWorkerThread;

    @Option(names = "--no-c")
    private boolean withoutC;

    @Option(names = "--intel-binding")
    private boolean withIntel;

    @Option(names = "--bare-calls")
    private boolean withBareCalls;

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
        if (withBareCalls) {
            baselines.add(Binding.BARE_JAVA);
        }
        return baselines;
    }

    private static long nanos(String flag, String text) {
        Duration time = Flags.one(flag, text, Durations::parse);
        if (time.compareTo(Duration.ofHours(1)) > 0) {
            throw new IllegalArgumentException(flag + " must be at most 1h, not " + text + ".");
        }
        return time.toNanos();
    }
}
