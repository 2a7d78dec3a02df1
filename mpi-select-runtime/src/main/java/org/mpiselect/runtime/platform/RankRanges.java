package org.mpiselect.runtime.platform;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.StringJoiner;
import java.util.TreeSet;

/** Names several ranks in few words. */
public final class RankRanges {
    private RankRanges() {}

    /** Returns a text such as {@code rank 3} or {@code ranks 0, 2-63}. */
    public static String of(SortedSet<Integer> ranks) {
        StringJoiner text = new StringJoiner(", ", ranks.size() == 1 ? "rank " : "ranks ", "");
        for (int first : ranks) {
            if (!ranks.contains(first - 1)) {
                int last = first;
                while (ranks.contains(last + 1)) {
                    last++;
                }
                text.add(first == last ? Integer.toString(first) : first + "-" + last);
            }
        }
        return text.toString();
    }

    /** Returns each text with the ranks that have it, in the order of their lowest ranks. */
    public static Map<String, SortedSet<Integer>> byText(SortedMap<Integer, String> texts) {
        Map<String, SortedSet<Integer>> ranks = new LinkedHashMap<>();
        texts.forEach((rank, text) ->
                ranks.computeIfAbsent(text, key -> new TreeSet<>()).add(rank));
        return ranks;
    }
}
