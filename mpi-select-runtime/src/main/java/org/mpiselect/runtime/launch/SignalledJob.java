package org.mpiselect.runtime.launch;

import org.mpiselect.Job;
import org.mpiselect.runtime.launch.starter.RankSignal;

/** A job to which the command line can pass its own signals. */
public interface SignalledJob extends Job {
    /** Sends TERM, INT or USR1 to every rank, and returns at once. The first two begin the grace period. */
    void signal(RankSignal signal);

    /** Writes what each rank waits for, and their stacks, to the job's standard error. The job goes on. */
    void showWhereabouts(String moment);
}
