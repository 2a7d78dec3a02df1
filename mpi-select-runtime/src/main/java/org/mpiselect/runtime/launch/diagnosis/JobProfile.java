package org.mpiselect.runtime.launch.diagnosis;

import java.io.IOException;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.mpiselect.binding.Log;
import org.mpiselect.runtime.platform.RankRanges;

/** Adds up the profiles of a job's ranks. */
public final class JobProfile {
    private static final int OPERATIONS_AT_MOST = 12;
    private static final int RANKS_AT_MOST = 16;

    private final int ranks;
    private final Optional<Timeline> timeline;
    private final Map<String, long[]> byOperation = new HashMap<>();
    private final Map<Long, Map<Integer, Long>> amongMembers = new HashMap<>();
    private final long[] inMpi;
    private final long[] lifetime;

    /** For each rank, the time that others waited for it, and that it waited for others. */
    private final long[] awaited;

    private final long[] waited;

    public JobProfile(int ranks, Optional<Timeline> timeline) {
        this.ranks = ranks;
        this.timeline = timeline;
        inMpi = new long[ranks];
        lifetime = new long[ranks];
        awaited = new long[ranks];
        waited = new long[ranks];
    }

    /** Takes a line of {@code Profiler}. One that a starter has torn is left out. */
    public synchronized void accept(int rank, String line) {
        String[] words = line.split(" ", line.startsWith("call ") ? 6 : 5);
        try {
            switch (words[0]) {
                case "operation" -> {
                    long[] sums = byOperation.computeIfAbsent(words[4], first -> new long[3]);
                    Arrays.setAll(sums, i -> sums[i] + Long.parseLong(words[i + 1]));
                    inMpi[rank] += Long.parseLong(words[3]);
                }
                case "peer" -> waitedFor(rank, Integer.parseInt(words[1]), Long.parseLong(words[2]));
                case "members" ->
                    amongMembers
                            .computeIfAbsent(Long.parseLong(words[1]), first -> new TreeMap<>())
                            .merge(rank, Long.parseLong(words[2]), Long::sum);
                case "end" -> lifetime[rank] = Long.parseLong(words[1]);
                default -> timeline.ifPresent(calls -> calls.accept(rank, words));
            }
        } catch (NumberFormatException | IndexOutOfBoundsException torn) {
            Log.warn(JobProfile.class, "A line of rank " + rank + "'s profile came damaged, and is left out.");
        }
    }

    private void waitedFor(int rank, int other, long nanos) {
        if (rank != other) {
            awaited[other] += nanos;
            waited[rank] += nanos;
        }
    }

    /**
     * Says the table, and writes the timeline.
     *
     * @throws IOException if the file cannot be written
     */
    public synchronized void finish(Consumer<String> say) throws IOException {
        NavigableSet<Integer> silent = new TreeSet<>();
        IntStream.range(0, ranks).filter(rank -> lifetime[rank] == 0).forEach(silent::add);
        if (!silent.isEmpty()) {
            say.accept("mpi-select: There is no profile, because " + RankRanges.of(silent) + " did not finish MPI.");
            return;
        }
        say.accept(table());
        if (timeline.isPresent()) {
            say.accept("  " + timeline.get().write(ranks));
        }
    }

    private String table() {
        StringJoiner text = new StringJoiner("\n");
        text.add("mpi-select: the profile of " + ranks + (ranks == 1 ? " rank" : " ranks") + " over "
                + time(Arrays.stream(lifetime).max().orElseThrow()) + ", with times added up over all ranks:");
        text.add(row("operation", "calls", "data", "time"));
        byOperation.entrySet().stream()
                .sorted(Comparator.comparingLong(each -> -each.getValue()[2]))
                .limit(OPERATIONS_AT_MOST)
                .forEach(each -> text.add(row(
                        each.getKey(),
                        Long.toString(each.getValue()[0]),
                        bytes(each.getValue()[1]),
                        time(each.getValue()[2]))));
        if (byOperation.size() > OPERATIONS_AT_MOST) {
            text.add("  and " + (byOperation.size() - OPERATIONS_AT_MOST) + " operations that took less");
        }
        text.add("  Share of time in MPI: " + shares() + ".");
        latest().ifPresent(rank ->
                text.add("  The others waited most for rank " + rank + ": " + time(awaited[rank]) + "."));
        return text.toString();
    }

    /** Of many ranks, those at both ends tell the most. */
    private String shares() {
        List<Integer> all = IntStream.range(0, ranks).boxed().toList();
        if (ranks <= RANKS_AT_MOST) {
            return shares(all);
        }
        List<Integer> rising =
                all.stream().sorted(Comparator.comparingDouble(this::share)).toList();
        return "least on " + shares(rising.subList(0, 4)) + "; the median on " + shares(List.of(rising.get(ranks / 2)))
                + "; most on " + shares(rising.subList(ranks - 4, ranks));
    }

    private String shares(List<Integer> some) {
        return some.stream()
                .map(rank -> "rank " + rank + " " + Math.round(100 * share(rank)) + "%")
                .collect(Collectors.joining(", "));
    }

    private double share(int rank) {
        return Math.min(1, (double) inMpi[rank] / lifetime[rank]);
    }

    /**
     * In collectives, the member that spent the least time there is the one that came last. A rank that was late only
     * because it waited for another is not the cause, so its own waiting is taken off.
     */
    private Optional<Integer> latest() {
        for (Map<Integer, Long> times : amongMembers.values()) {
            Map.Entry<Integer, Long> last = Collections.min(times.entrySet(), Map.Entry.comparingByValue());
            times.forEach((rank, nanos) -> waitedFor(rank, last.getKey(), nanos - last.getValue()));
        }
        return IntStream.range(0, ranks)
                .filter(rank -> awaited[rank] > 0)
                .boxed()
                .max(Comparator.comparingLong(rank -> awaited[rank] - waited[rank]));
    }

    private static String row(String operation, String calls, String bytes, String time) {
        return String.format(Locale.ROOT, "  %-22s %10s %11s %10s", operation, calls, bytes, time);
    }

    static String time(long nanos) {
        return nanos < 1_000_000_000
                ? String.format(Locale.ROOT, "%.1f ms", nanos / 1e6)
                : String.format(Locale.ROOT, "%.2f s", nanos / 1e9);
    }

    private static String bytes(long count) {
        int power = Math.max(0, 63 - Long.numberOfLeadingZeros(count)) / 10;
        return power == 0
                ? count + " B"
                : String.format(
                        Locale.ROOT, "%.1f %siB", (double) count / (1L << (10 * power)), "KMGTPE".charAt(power - 1));
    }
}
