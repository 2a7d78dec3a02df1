package org.mpiselect.runtime.mpi.check;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;

/** Finds the ranks that can never go on, even if every rank that can does just what they need. */
final class WaitGraph {
    private final Map<Integer, Snapshot> snapshots;
    private final Set<Integer> behind = new HashSet<>();
    private final Set<Integer> stuck = new TreeSet<>();

    private WaitGraph(Map<Integer, Snapshot> snapshots) {
        this.snapshots = snapshots;
        snapshots.forEach((from, snapshot) -> snapshot.sent().forEach((to, count) -> {
            Snapshot other = snapshots.get(to);
            if (other == null || other.received().getOrDefault(from, 0L) < count) {
                behind.add(to);
            }
        }));
    }

    /** A rank without a snapshot counts as one that goes on, and so does one that has yet to get a letter. */
    static Set<Integer> stuck(Map<Integer, Snapshot> snapshots, boolean helpersMayAct) {
        WaitGraph graph = new WaitGraph(snapshots);
        snapshots.forEach((rank, snapshot) -> {
            if (!snapshot.waits().isEmpty()
                    && !graph.behind.contains(rank)
                    && (!helpersMayAct || snapshot.helpers().isEmpty())) {
                graph.stuck.add(rank);
            }
        });
        for (boolean freed = true; freed; ) {
            freed = graph.stuck.removeIf(graph::canGoOn);
        }
        return graph.stuck;
    }

    private boolean canGoOn(int rank) {
        return Objects.requireNonNull(snapshots.get(rank)).waits().stream()
                .anyMatch(wait -> wait.all()
                        ? wait.needs().stream().allMatch(need -> canBeMet(rank, need))
                        : wait.needs().stream().anyMatch(need -> canBeMet(rank, need)));
    }

    private boolean canBeMet(int rank, Need need) {
        int other = need.ranks().get(0);
        Snapshot theirs = snapshots.get(other);
        if (theirs == null || behind.contains(other)) {
            return true;
        }
        return switch (need.kind()) {
            case SENDER -> !stuck.containsAll(need.ranks());
            case RECEIVER ->
                !stuck.contains(other)
                        || need.call()
                                < theirs.unwanted()
                                        .getOrDefault(
                                                new Inbox.Envelope(need.context(), rank, (int) need.number()),
                                                Long.MAX_VALUE);
            case JUDGE -> {
                List<Integer> missing = theirs.missing()
                        .getOrDefault(new CollectiveJudge.Key(need.context(), need.number()), List.of());
                yield missing.contains(rank) || missing.stream().noneMatch(stuck::contains);
            }
        };
    }
}
