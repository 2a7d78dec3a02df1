package org.mpiselect.runtime.mpi.facade;

/** What a running MPI tells its launcher, and learns from it. */
public interface LauncherLink {
    void catchingSignals();

    /** Tells whether the launcher has switched checking on for every rank. */
    boolean allRanksCheck();

    /** Takes one line of this rank's profile. */
    void profiled(String line);

    void report(String name, double value);

    int attempt();

    void finished();
}
