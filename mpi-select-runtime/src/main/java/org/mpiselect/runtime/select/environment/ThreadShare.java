package org.mpiselect.runtime.select.environment;

import org.mpiselect.runtime.platform.LaunchedRank;
import org.mpiselect.runtime.platform.ProcessStatus;

/**
 * Gives each rank's threads their share of the host's processors. Otherwise OpenMP and BLAS would use all of them in
 * every rank, and some MPIs would pin a rank to one.
 */
final class ThreadShare {
    static final String VARIABLE = "OMP_NUM_THREADS";

    private ThreadShare() {}

    /** A library that pins its process to one core pins every thread that the JVM starts later. */
    static void keepLibraryFromPinning(PlanBuilder plan) {
        String variable = plan.vendor.affinitySwitch(plan.install).orElse(null);
        if (variable != null
                && plan.names(variable.substring(0, variable.indexOf('_')) + "_CPU_")
                        .isEmpty()) {
            plan.offer(
                    variable, "0", plan.install.name() + " would pin the JVM to one core, and then grant no threads.");
        }
    }

    /** This serves the ranks of other launchers. Under ours, the script around each rank has done it already. */
    static void apply(PlanBuilder plan) {
        LaunchedRank rank = plan.context.choice().launchedRank().orElse(null);
        int ranks = rank == null ? 1 : rank.localSize().orElse(1);
        if (!plan.context.thisProcess()
                || ranks < 2
                || plan.variable(VARIABLE).isPresent()
                || plan.variable("MPI_SELECT_JOB_RANK").isPresent()) {
            return;
        }
        int own = ProcessStatus.of(plan.host).mask("Cpus_allowed").bitCount();
        int ofAll = Math.max(
                own,
                ProcessStatus.ofStarter(plan.host)
                        .map(starter -> starter.mask("Cpus_allowed").bitCount())
                        .orElse(0));
        if (own > 0) {
            int share = Math.max(1, Math.min(own, ofAll / ranks));
            plan.offer(VARIABLE, String.valueOf(share), ranks + " ranks share this host's " + ofAll + " processors.");
        }
    }
}
