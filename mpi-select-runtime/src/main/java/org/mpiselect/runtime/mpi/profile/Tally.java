package org.mpiselect.runtime.mpi.profile;

import java.util.Arrays;
import java.util.function.Consumer;
import org.mpiselect.runtime.mpi.core.CallForm;
import org.mpiselect.runtime.mpi.core.CallFrame;
import org.mpiselect.runtime.mpi.core.CallTiming;
import org.mpiselect.runtime.mpi.core.Members;
import org.mpiselect.runtime.mpi.core.OperationKind;
import org.mpiselect.runtime.mpi.core.ThisRank;

/** Calls, bytes and time by operation, and time by the rank or the members that it was spent waiting for. */
final class Tally {
    private static final int FORMS = CallForm.values().length;

    /** Calls, bytes and nanoseconds, for each form of each operation. */
    private final long[] byOperation = new long[3 * FORMS * OperationKind.values().length];

    private final long[] byRank = new long[ThisRank.worldSize()];
    private long[] byMembers = new long[4];
    private long[] memberKeys = new long[4];

    void add(CallFrame call, long bytes, long nanos) {
        int row = row(call.operation(), call.form());
        byOperation[row]++;
        byOperation[row + 1] += bytes;
        byOperation[row + 2] += nanos;
        Members members = call.timing().waitedAmong();
        int rank = call.timing().waitedFor();
        if (members != null && rank == CallTiming.ALL) {
            addTo(members, nanos);
        } else if (members != null && rank >= 0 && rank < members.peers().length) {
            byRank[members.peers()[rank]] += nanos;
        }
    }

    void addTo(Members members, long nanos) {
        if (members.index() >= byMembers.length) {
            byMembers = Arrays.copyOf(byMembers, 2 * members.index());
            memberKeys = Arrays.copyOf(memberKeys, byMembers.length);
        }
        byMembers[members.index()] += nanos;
        memberKeys[members.index()] = members.key();
    }

    void addBytes(OperationKind kind, CallForm form, long bytes) {
        byOperation[row(kind, form) + 1] += bytes;
    }

    private static int row(OperationKind kind, CallForm form) {
        return 3 * (kind.ordinal() * FORMS + form.ordinal());
    }

    void report(Consumer<String> lines) {
        for (OperationKind kind : OperationKind.values()) {
            for (CallForm form : CallForm.values()) {
                int row = row(kind, form);
                if (byOperation[row] + byOperation[row + 1] > 0) {
                    lines.accept("operation " + byOperation[row] + " " + byOperation[row + 1] + " "
                            + byOperation[row + 2] + " " + form.name(kind));
                }
            }
        }
        for (int rank = 0; rank < byRank.length; rank++) {
            if (byRank[rank] > 0) {
                lines.accept("peer " + rank + " " + byRank[rank]);
            }
        }
        for (int i = 0; i < byMembers.length; i++) {
            if (byMembers[i] > 0) {
                lines.accept("members " + memberKeys[i] + " " + byMembers[i]);
            }
        }
    }
}
