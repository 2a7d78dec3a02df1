package org.mpiselect.runtime.mpi.check;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;

/**
 * Calls the roll from rank 0 while any rank stands still. The snapshots of one round are not taken at the same moment,
 * so ranks count as deadlocked only if several rounds find them stuck with nothing having happened on any of them.
 */
final class DeadlockJudge {
    private static final long ROUND_NANOS = TimeUnit.MILLISECONDS.toNanos(600);
    private static final long ANSWER_NANOS = TimeUnit.SECONDS.toNanos(5);
    private static final int ROUNDS_FOR_PROOF = 3;

    /** About ten seconds. */
    private static final int ROUNDS_FOR_NOTICE = 15;

    private final Mailbox mail;
    private final Reports reports;
    private final Map<Integer, Snapshot> answers = new HashMap<>();
    private final Suspicion certain = new Suspicion(true);
    private final Suspicion unlessHelped = new Suspicion(false);
    private boolean stalled;
    private boolean open;
    private long round;
    private long called = System.nanoTime();

    /** The ranks that were stuck in each of the last rounds, with their versions. */
    private final class Suspicion {
        private final boolean helpersMayAct;
        private Map<Integer, Snapshot> suspects = Map.of();
        private int rounds;

        Suspicion(boolean helpersMayAct) {
            this.helpersMayAct = helpersMayAct;
        }

        /** Returns for how many rounds it has held. */
        int update() {
            Map<Integer, Snapshot> now = new HashMap<>();
            WaitGraph.stuck(answers, helpersMayAct).forEach(rank -> now.put(rank, answers.get(rank)));
            boolean same = !now.isEmpty()
                    && now.keySet().equals(suspects.keySet())
                    && now.entrySet().stream()
                            .allMatch(each -> each.getValue().version()
                                    == Objects.requireNonNull(suspects.get(each.getKey()))
                                            .version());
            rounds = same ? rounds + 1 : 1;
            suspects = now;
            return now.isEmpty() ? 0 : rounds;
        }

        List<String> lines() {
            SortedMap<Integer, String> texts = new TreeMap<>();
            suspects.forEach((rank, snapshot) -> texts.put(
                    rank,
                    snapshot.text()
                            + (snapshot.helpers().isEmpty()
                                    ? ""
                                    : ", beside " + String.join(", ", snapshot.helpers()))));
            return Reports.byRank(texts);
        }
    }

    DeadlockJudge(Mailbox mail, Reports reports) {
        this.mail = mail;
        this.reports = reports;
        mail.on(Letter.Kind.STALL, (from, letter) -> stalled = true);
        mail.on(Letter.Kind.SNAPSHOT, (from, letter) -> {
            if (letter.number() == round) {
                answers.put(from, Snapshot.read(letter));
            }
        });
    }

    /** The caller holds the lock. */
    void advance() {
        long waited = System.nanoTime() - called;
        if (open && (answers.size() == mail.size || waited > ANSWER_NANOS)) {
            open = false;
            judge();
        } else if (!open && stalled && waited > ROUND_NANOS) {
            stalled = false;
            open = true;
            called = System.nanoTime();
            answers.clear();
            round++;
            for (int rank = 0; rank < mail.size; rank++) {
                mail.send(rank, new Letter(Letter.Kind.ROLL_CALL).add(round));
            }
        }
    }

    private void judge() {
        if (certain.update() >= ROUNDS_FOR_PROOF) {
            reports.fail("a deadlock: none of these ranks can ever go on", List.of(), none -> certain.lines());
        } else if (unlessHelped.update() == ROUNDS_FOR_NOTICE) {
            System.err.print(Reports.spell(
                    "These ranks wait for each other, and only their other threads can end that. The job goes on.",
                    unlessHelped.lines()));
        }
    }
}
