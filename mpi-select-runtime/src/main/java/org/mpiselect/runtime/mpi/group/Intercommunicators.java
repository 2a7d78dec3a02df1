package org.mpiselect.runtime.mpi.group;

import org.jspecify.annotations.Nullable;
import org.mpiselect.binding.Handle;
import org.mpiselect.runtime.mpi.core.CallFrame;
import org.mpiselect.runtime.mpi.core.CommHandle;
import org.mpiselect.runtime.mpi.core.OperationKind;

/** Makes an intercommunicator from two communicators whose leaders can reach each other, and merges one. */
public final class Intercommunicators {
    private Intercommunicators() {}

    /** Only the leader has a bridge. */
    public static CommHandle join(CommHandle comm, int leader, @Nullable CommHandle bridge, int remoteLeader, int tag) {
        CommHandle.sendTag(tag);
        try (CallFrame call = comm.enter(OperationKind.CREATE_INTERCOMMUNICATOR, CallFrame.NONE, tag)) {
            // Some libraries check the bridge and its rank also where they are not used.
            long over = bridge != null ? checked(call, comm, bridge, remoteLeader) : Handle.MPI_COMM_WORLD.value();
            int code = call.blocking()
                    .MPI_Intercomm_create(
                            comm.nativeHandle(),
                            leader,
                            over,
                            bridge != null ? remoteLeader : 0,
                            tag,
                            call.handleCell());
            return CommHandles.from(call, code, "an intercommunicator from " + comm);
        }
    }

    private static long checked(CallFrame call, CommHandle comm, CommHandle bridge, int remoteLeader) {
        bridge.alsoUseIn(call);
        if (NativeGroups.includes(call, comm, bridge, bridge.member(remoteLeader, "remote leader"))) {
            throw new IllegalArgumentException("The remote leader, rank " + remoteLeader + " of " + bridge
                    + ", is itself in " + comm + ". Name the other side's leader by its rank in the bridge.");
        }
        return bridge.nativeHandle();
    }

    public static CommHandle merge(CommHandle inter, boolean high) {
        try (CallFrame call = inter.enter(OperationKind.MERGE)) {
            int code = call.blocking().MPI_Intercomm_merge(inter.nativeHandle(), high ? 1 : 0, call.handleCell());
            return CommHandles.from(call, code, "both sides of " + inter);
        }
    }
}
