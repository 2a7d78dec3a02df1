package org.mpiselect.runtime.mpi.check;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.LongPredicate;
import java.util.stream.Collectors;
import org.mpiselect.Intercommunicator;
import org.mpiselect.PointToPoint;
import org.mpiselect.runtime.mpi.core.CallFrame;

/** Compares the ranks' calls of each collective, and lets them go on if they agree. */
final class CollectiveJudge {
    /** One collective of a context. */
    record Key(long context, long sequence) {}

    private static final long ANY_ROOT = -2;
    private static final long NO_ROOT = -1;

    private final Mailbox mail;
    private final Reports reports;
    private final LongPredicate isExposed;
    private final Map<Key, Hearing> hearings = new HashMap<>();
    private final Map<Key, CheckedCall> waiting = new HashMap<>();

    /** The calls that have come so far. */
    private static final class Hearing {
        final List<Reports.Reference> calls = new ArrayList<>(4);
        final Portions.Balance balance = new Portions.Balance();
        long kind;
        long root = ANY_ROOT;
        long operation;
        String difference = "";
    }

    CollectiveJudge(Mailbox mail, Reports reports, LongPredicate isExposed) {
        this.mail = mail;
        this.reports = reports;
        this.isExposed = isExposed;
        mail.on(Letter.Kind.ARRIVAL, this::hear);
        mail.on(Letter.Kind.GRANT, (from, letter) -> grant(new Key(letter.number(), letter.number())));
    }

    void announce(CheckedCall call, Context context, Portions.Balance balance) {
        mail.lock();
        try {
            call.sequence = context.collectives++;
            int[] all = context.members.all();
            if (all.length == 1 || isExposed.test(context.id)) {
                return;
            }
            call.agreed = false;
            call.id = reports.publish(call);
            waiting.put(new Key(context.id, call.sequence), call);
            Letter letter = new Letter(Letter.Kind.ARRIVAL)
                    .add(context.id)
                    .add(call.sequence)
                    .add(call.id)
                    .add(((long) all.length << 32) + all[0])
                    .add(context.judges.length == 1)
                    .add(call.kindAndForm())
                    .add(root(call, context))
                    .add(call.operation.hashCode())
                    .add(balance.amounts)
                    .add(balance.values)
                    .add(balance.untyped);
            for (int judge : context.judges) {
                if (judge != mail.rank) {
                    mail.send(judge, letter);
                }
            }
            if (context.judgeOf(mail.rank) == mail.rank) {
                mail.send(mail.rank, letter);
            }
        } finally {
            mail.unlock();
        }
    }

    private long root(CheckedCall call, Context context) {
        if (call.tag != CallFrame.NONE) {
            return NO_ROOT;
        }
        return switch (call.peer) {
            case CallFrame.NONE -> NO_ROOT;
            case PointToPoint.PROC_NULL -> ANY_ROOT;
            case Intercommunicator.ROOT -> mail.rank;
            default -> context.members.peers()[call.peer];
        };
    }

    private void hear(int from, Letter letter) {
        Key key = new Key(letter.number(), letter.number());
        if (isExposed.test(key.context())) {
            return;
        }
        Hearing hearing = hearings.computeIfAbsent(key, first -> new Hearing());
        hearing.calls.add(new Reports.Reference(from, letter.number()));
        long sizeAndLeader = letter.number();
        boolean judgesForAll = letter.flag();
        compare(hearing, letter);
        boolean complete = hearing.calls.size() == sizeAndLeader >>> 32;
        if (complete && hearing.difference.isEmpty()) {
            Portions.Balance balance = hearing.balance;
            hearing.difference = balance.values != 0 && !balance.untyped
                    ? (balance.amounts != 0
                            ? "the counts or the element type of a collective"
                            : "the element type of a collective")
                    : balance.amounts != 0 ? "the counts of a collective" : "";
        }
        if (!hearing.difference.isEmpty()) {
            if (mail.rank == (int) sizeAndLeader) {
                report(hearing);
            }
        } else if (complete) {
            hearings.remove(key);
            for (int i = 0; judgesForAll && i < hearing.calls.size(); i++) {
                mail.send(
                        hearing.calls.get(i).rank(),
                        new Letter(Letter.Kind.GRANT).add(key.context()).add(key.sequence()));
            }
            grant(key);
        }
    }

    private static void compare(Hearing hearing, Letter letter) {
        long kind = letter.number();
        long root = letter.number();
        long operation = letter.number();
        if (hearing.calls.size() == 1) {
            hearing.kind = kind;
            hearing.operation = operation;
        }
        hearing.root = hearing.root == ANY_ROOT ? root : hearing.root;
        if (kind != hearing.kind) {
            hearing.difference = "which collective comes next";
        } else if (root != ANY_ROOT && root != hearing.root) {
            hearing.difference = "the root of a collective";
        } else if (operation != hearing.operation) {
            hearing.difference = "the operation of a reduction";
        }
        hearing.balance.amounts += letter.number();
        hearing.balance.values += letter.number();
        hearing.balance.untyped |= letter.flag();
    }

    private void report(Hearing hearing) {
        List<Reports.Reference> calls = List.copyOf(hearing.calls);
        reports.fail("that ranks disagree on " + hearing.difference, calls, answers -> {
            SortedMap<Integer, String> texts = new TreeMap<>();
            for (int i = 0; i < calls.size(); i++) {
                texts.put(calls.get(i).rank(), answers.get(i));
            }
            return Reports.byRank(texts);
        });
    }

    private void grant(Key key) {
        CheckedCall call = waiting.remove(key);
        if (call != null) {
            reports.forget(call.id);
            call.agreed = true;
        }
    }

    boolean isDisputed(CheckedCall call) {
        Hearing hearing = call.context == null ? null : hearings.get(new Key(call.context.id, call.sequence));
        return hearing != null && !hearing.difference.isEmpty();
    }

    /** Lets go of a context that can no longer be checked. */
    void abandon(long context) {
        hearings.keySet().removeIf(key -> key.context() == context);
        List.copyOf(waiting.keySet()).stream()
                .filter(key -> key.context() == context)
                .forEach(this::grant);
    }

    /** Returns the ranks that each open collective still lacks. Until this rank has come, it knows only of itself. */
    Map<Key, int[]> missing() {
        Map<Key, int[]> missing = new HashMap<>();
        hearings.forEach((key, hearing) -> {
            CheckedCall own = waiting.get(key);
            Set<Integer> present =
                    hearing.calls.stream().map(Reports.Reference::rank).collect(Collectors.toSet());
            if (hearing.difference.isEmpty()) {
                missing.put(
                        key,
                        own == null || own.context == null
                                ? new int[] {mail.rank}
                                : Arrays.stream(own.context.members.all())
                                        .filter(rank -> !present.contains(rank))
                                        .toArray());
            }
        });
        return missing;
    }
}
