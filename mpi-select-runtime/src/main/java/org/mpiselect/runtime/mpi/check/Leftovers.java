package org.mpiselect.runtime.mpi.check;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mpiselect.runtime.mpi.core.ActiveRequests;
import org.mpiselect.runtime.mpi.core.CallAudit;
import org.mpiselect.runtime.mpi.core.CallFrame;
import org.mpiselect.runtime.mpi.core.OperationKind;

/** Finds what the ranks have begun and not ended: messages that nobody received, and requests that nobody awaited. */
final class Leftovers {
    private static final int NAMED_AT_MOST = 8;

    private final Mailbox mail;
    private final Set<CheckedCall> pending = new LinkedHashSet<>();
    private final SortedMap<Integer, List<String>> gathered = new TreeMap<>();

    Leftovers(Mailbox mail) {
        this.mail = mail;
        mail.on(Letter.Kind.LEFTOVERS, (from, letter) -> gathered.put(from, letter.list(letter::text)));
    }

    synchronized void add(CheckedCall call) {
        if (mustBeAwaited(call)) {
            pending.add(call);
        }
    }

    /** A program may drop the request of a send or of an access to a window, since other calls tell when that has ended. */
    private static boolean mustBeAwaited(CheckedCall call) {
        return call.kind.isCollective()
                || call.kind == OperationKind.RECEIVE
                || call.kind == OperationKind.MATCHED_PROBE;
    }

    synchronized void remove(CheckedCall call) {
        pending.remove(call);
    }

    /** Is collective, and returns only if no rank has any. Every rank has made its last call. */
    void requireNone(Inbox inbox, Reports reports) {
        mail.flush();
        List<String> lines = new ArrayList<>(messages(inbox, reports));
        lines.addAll(requests());
        long ranks = mail.sum(lines.isEmpty() ? 0 : 1);
        if (ranks == 0) {
            return;
        }
        if (!lines.isEmpty()) {
            Letter letter = new Letter(Letter.Kind.LEFTOVERS);
            mail.locked(() -> mail.send(0, letter.add(lines, letter::add)));
        }
        mail.await(() -> gathered.size() == ranks);
        Reports.fail(
                "messages or requests that were left unfinished",
                gathered.values().stream()
                        .limit(NAMED_AT_MOST)
                        .flatMap(List::stream)
                        .toList());
    }

    private List<String> messages(Inbox inbox, Reports reports) {
        List<Reports.Reference> sends = new ArrayList<>();
        List<CompletableFuture<String>> answers = new ArrayList<>();
        mail.locked(() -> {
            inbox.unwanted().values().forEach(sends::addAll);
            sends.sort(Comparator.comparingInt(Reports.Reference::rank).thenComparingLong(Reports.Reference::id));
            sends.stream().limit(NAMED_AT_MOST).forEach(send -> answers.add(reports.ask(send)));
        });
        mail.await(() -> answers.stream().allMatch(CompletableFuture::isDone));
        return named(
                IntStream.range(0, answers.size())
                        .mapToObj(i -> "rank " + mail.rank + " never received rank "
                                + sends.get(i).rank() + "'s " + answers.get(i).join()),
                sends.size());
    }

    private List<String> requests() {
        Set<CallAudit> running = Collections.newSetFromMap(new IdentityHashMap<>());
        try (CallFrame call = CallFrame.enter(OperationKind.TEST)) {
            ActiveRequests.sweep(call).forEach(request -> running.add(request.audit()));
        }
        synchronized (this) {
            Set<CallAudit> left = new LinkedHashSet<>(pending);
            left.addAll(running);
            left.removeIf(audit -> !(audit instanceof CheckedCall call && mustBeAwaited(call)));
            return named(
                    left.stream()
                            .map(call -> "rank " + mail.rank
                                    + (running.contains(call) ? " never finished its " : " never awaited its ") + call),
                    left.size());
        }
    }

    private List<String> named(Stream<String> lines, int count) {
        return Stream.concat(
                        lines.limit(NAMED_AT_MOST),
                        count > NAMED_AT_MOST
                                ? Stream.of("and " + (count - NAMED_AT_MOST) + " more on rank " + mail.rank)
                                : Stream.empty())
                .toList();
    }
}
