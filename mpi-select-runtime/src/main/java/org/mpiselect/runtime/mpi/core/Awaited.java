package org.mpiselect.runtime.mpi.core;

import java.util.List;
import org.mpiselect.Request;

/** The requests that a call waits for: all of them, or any one that has not been collected. */
public record Awaited(List<? extends Request> listed, boolean all, boolean hasDeadline) {
    /** Returns those whose end would count. */
    public List<ActiveRequest> requests() {
        return listed.stream()
                .map(ActiveRequest::of)
                .filter(each -> !each.isCollected())
                .toList();
    }

    List<ActiveRequest> pending() {
        return requests().stream().filter(each -> !each.isComplete()).toList();
    }
}
