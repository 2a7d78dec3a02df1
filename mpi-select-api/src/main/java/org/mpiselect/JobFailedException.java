package org.mpiselect;

import java.util.OptionalInt;

/** A job ended with a status other than 0. If the rank that failed first threw, the cause is a {@link RankException}. */
public final class JobFailedException extends MpiException {
    private static final int NO_RANK = -1;

    private final int exitStatus;
    private final int failedRank;

    /** Creates one for a job that ended in this way. */
    public JobFailedException(String message, int exitStatus, OptionalInt failedRank) {
        super(message);
        this.exitStatus = exitStatus;
        this.failedRank = failedRank.orElse(NO_RANK);
    }

    /** Returns the status, as {@link Job#awaitExit()} does. */
    public int exitStatus() {
        return exitStatus;
    }

    /** Returns the rank that failed first, if that is known. */
    public OptionalInt failedRank() {
        return failedRank == NO_RANK ? OptionalInt.empty() : OptionalInt.of(failedRank);
    }
}
