package org.mpiselect.runtime.select.environment;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.mpiselect.Fabric;
import org.mpiselect.runtime.platform.FileAccess;
import org.mpiselect.runtime.platform.LaunchedRank;
import org.mpiselect.runtime.select.choose.Choice;

/**
 * What a plan is made for.
 *
 * @param subject who will start MPI with it
 */
record PlanContext(Choice choice, HostCount hostCount, Subject subject) {
    enum Subject {
        THIS_PROCESS,
        /** Each of them makes a plan of its own on top of this one. */
        JAVA_RANKS,
        /** They may use any part of MPI, and be linked with anything. */
        ANY_RANKS
    }
    /** A launcher that we cannot name still leaves one of these. */
    private static final List<String> RANK_MARKS = List.of("PMIX_RANK", "PMI_RANK", "PMI_FD", "PMI_PORT");

    static PlanContext ofThisProcess(Choice choice) {
        return new PlanContext(choice, hostCountOfThisProcess(choice), Subject.THIS_PROCESS);
    }

    boolean thisProcess() {
        return subject == Subject.THIS_PROCESS;
    }

    private static HostCount hostCountOfThisProcess(Choice choice) {
        if (choice.launchedRank().isEmpty()) {
            return isLaunched(choice) ? HostCount.UNKNOWN : HostCount.ONE_HOST;
        }
        LaunchedRank rank = choice.launchedRank().get();
        if (rank.size().isEmpty() || rank.localSize().isEmpty()) {
            return rank.size().orElse(0) == 1 ? HostCount.ONE_HOST : HostCount.UNKNOWN;
        }
        return rank.size().getAsInt() <= rank.localSize().getAsInt() ? HostCount.ONE_HOST : HostCount.SEVERAL_HOSTS;
    }

    private static boolean isLaunched(Choice choice) {
        return choice.launchedRank().isPresent()
                || !Collections.disjoint(choice.host().environment().keySet(), RANK_MARKS);
    }

    /** Tells whether a launcher has already started this process, perhaps beside ranks that are not ours. */
    boolean insideRank() {
        return thisProcess() && isLaunched(choice);
    }

    boolean oneHost() {
        return hostCount == HostCount.ONE_HOST;
    }

    /** Tells whether ranks will run on this hardware. A login node or an image build says nothing about theirs. */
    boolean runsHere() {
        return thisProcess() || oneHost();
    }

    /** Tells whether to configure for a fabric: the one wished for, or else any that is usable. */
    boolean aimsAt(Fabric fabric) {
        Optional<Fabric> wish = choice.preferences().fabric();
        return wish.isPresent() ? wish.get() == fabric : canUse(fabric);
    }

    boolean canUse(Fabric fabric) {
        return choice.hardware().usable().contains(fabric);
    }

    /** Tells whether there is an RDMA device other than an EFA. RDMA over Ethernet counts, though it is no fabric. */
    boolean hasVerbs() {
        return !FileAccess.list(choice.host().file("/dev/infiniband"), "uverbs").isEmpty()
                && (!canUse(Fabric.EFA) || canUse(Fabric.INFINIBAND));
    }

    boolean exists(String absolutePath) {
        return choice.host().file(absolutePath).toFile().exists();
    }
}
