package org.mpiselect.runtime.launch.diagnosis;

import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.TreeSet;
import org.mpiselect.runtime.platform.RankRanges;

/** The ranks' answers to one question of where they are. The script of each sends its stacks, and its JVM the rest. */
public final class Whereabouts {
    private final Map<Integer, StringBuilder> dumps = new HashMap<>();
    private final Map<Integer, StringBuilder> virtual = new HashMap<>();
    private final Map<Integer, String> waits = new HashMap<>();
    private final Set<Integer> asked = new HashSet<>();
    private final Set<Integer> answered = new HashSet<>();
    private final SortedSet<Integer> dumped = new TreeSet<>();

    /** Tells whether the report was one of these. */
    public boolean accept(int rank, String event, String detail) {
        switch (event) {
            case "stack" ->
                dumps.computeIfAbsent(rank, first -> new StringBuilder()).append(detail + "\n");
            case "virtual" ->
                virtual.computeIfAbsent(rank, first -> new StringBuilder()).append("\n" + detail);
            case "waits" -> waits.put(rank, detail);
            case "asked" -> asked.add(rank);
            case "answered" -> answered.add(rank);
            case "stacked" -> dumped.add(rank);
            default -> {
                return false;
            }
        }
        return true;
    }

    public boolean covers(Set<Integer> ranks) {
        return ranks.stream()
                .allMatch(rank -> dumped.contains(rank) && (answered.contains(rank) || !asked.contains(rank)));
    }

    /** Returns the text of each rank that has given any, which begins with what it waits for. */
    public SortedMap<Integer, String> byRank() {
        SortedMap<Integer, String> texts = stacks();
        waits.forEach((rank, line) -> texts.merge(rank, "It " + line + ".", (stacks, first) -> first + "\n" + stacks));
        return Collections.unmodifiableSortedMap(texts);
    }

    /**
     * Returns a line for each rank, and then each different set of stacks.
     *
     * @param living the hosts of the ranks that have not ended
     */
    public String describe(String moment, int ranks, SortedMap<Integer, String> living) {
        StringJoiner text = new StringJoiner("\n");
        text.add("mpi-select: " + moment + ":");
        for (int rank = 0; rank < ranks; rank++) {
            String unknown = asked.contains(rank) ? "does not answer" : "has not started MPI";
            text.add("  rank " + rank
                    + (living.containsKey(rank)
                            ? " on " + living.get(rank) + " " + waits.getOrDefault(rank, unknown)
                            : " is not running"));
        }
        SortedMap<Integer, String> comparable = stacks();
        comparable.replaceAll((rank, stacks) -> stacks.replaceAll(" ?<0x\\p{XDigit}+>", ""));
        RankRanges.byText(comparable)
                .forEach((stacks, alike) ->
                        text.add("mpi-select: the stacks of " + RankRanges.of(alike) + ":\n" + stacks));
        return text.toString();
    }

    private SortedMap<Integer, String> stacks() {
        SortedMap<Integer, String> stacks = new TreeMap<>();
        for (int rank : dumped) {
            String text =
                    ThreadDump.shorten(Objects.toString(dumps.get(rank), "")) + Objects.toString(virtual.get(rank), "");
            if (!text.isBlank()) {
                stacks.put(rank, text.strip());
            }
        }
        return stacks;
    }
}
