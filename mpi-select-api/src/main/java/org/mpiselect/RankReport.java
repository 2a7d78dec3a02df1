package org.mpiselect;

/** A number that a rank has given to {@link Mpi#report}. See {@link Launcher#onReport}. */
public interface RankReport {
    /** Returns the rank that sent it. */
    int rank();

    /** Returns what the number stands for, such as {@code loss}. */
    String name();

    /** Returns the number. */
    double value();

    /** Returns the rank's {@link Mpi#attempt()}. */
    int attempt();
}
