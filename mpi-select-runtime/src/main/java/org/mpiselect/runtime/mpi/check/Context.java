package org.mpiselect.runtime.mpi.check;

import org.jspecify.annotations.Nullable;
import org.mpiselect.runtime.mpi.core.GuardedHandle;
import org.mpiselect.runtime.mpi.core.Members;

/** A communicator, window, file or persistent collective, under a number that is the same on all its ranks. */
final class Context {
    /** With so few ranks, each one compares all calls itself, which saves waiting for an answer. */
    private static final int ALL_JUDGE_UP_TO = 4;

    final long id;
    final Members members;
    final int[] judges;

    /** The number of the next collective, and of the next one that makes a context. */
    long collectives;

    long children;

    Context(long id, Members members) {
        this.id = id;
        this.members = members;
        int[] all = members.all();
        judges = all.length <= ALL_JUDGE_UP_TO ? all : new int[] {all[0]};
    }

    static @Nullable Context of(@Nullable GuardedHandle handle) {
        return handle != null && handle.auditState instanceof Context context ? context : null;
    }

    /** Returns the rank whose word this rank waits for. */
    int judgeOf(int rank) {
        return judges.length > 1 ? rank : judges[0];
    }
}
