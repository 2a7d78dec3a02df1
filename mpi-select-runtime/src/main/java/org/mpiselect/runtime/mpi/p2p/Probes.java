package org.mpiselect.runtime.mpi.p2p;

import static org.mpiselect.binding.Native.C;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.mpiselect.Datatype;
import org.mpiselect.Message;
import org.mpiselect.Status;
import org.mpiselect.runtime.mpi.core.Backoff;
import org.mpiselect.runtime.mpi.core.CallFrame;
import org.mpiselect.runtime.mpi.core.CommHandle;
import org.mpiselect.runtime.mpi.core.MessageStatus;
import org.mpiselect.runtime.mpi.core.OpenHandles;
import org.mpiselect.runtime.mpi.core.OperationKind;
import org.mpiselect.runtime.mpi.data.BufferView;

/** Looks for messages without receiving them. */
public final class Probes {
    private Probes() {}

    public static Optional<Status> probe(CommHandle comm, int source, int tag, boolean wait) {
        int from = comm.source(source);
        int with = CommHandle.receiveTag(tag);
        try (CallFrame call = comm.enter(OperationKind.PROBE, source, tag)) {
            if (wait) {
                call.audit().probes();
            }
            for (long polls = 0; ; polls++) {
                call.check(C.MPI_Iprobe(from, with, comm.nativeHandle(), call.flagCell(), call.statusCell()));
                if (call.flag()) {
                    return Optional.of(MessageStatus.read(call, Datatype.BYTE));
                }
                if (!wait) {
                    return Optional.empty();
                }
                Backoff.pause(polls, call.isVirtual());
            }
        }
    }

    public static Optional<Message> matchedProbe(CommHandle comm, int source, int tag, boolean wait) {
        try (CallFrame call = comm.enter(OperationKind.MATCHED_PROBE, source, tag)) {
            if (!match(call, comm, null, comm.source(source), CommHandle.receiveTag(tag), wait)) {
                return Optional.empty();
            }
            call.audit().leavesPending();
            return Optional.of(OpenHandles.add(
                    new MatchedMessage(comm, call.audit(), call.handle(), MessageStatus.read(call, Datatype.BYTE))));
        }
    }

    /** Leaves a message and its status in the call's cells, if there is one. Takes source and tag in MPI's terms. */
    static boolean match(
            CallFrame call, CommHandle comm, @Nullable BufferView<?> buffer, int source, int tag, boolean wait) {
        call.audit().postsReceive(buffer);
        boolean found = find(call, comm, source, tag, wait);
        if (found) {
            call.audit().matched(call);
        }
        return found;
    }

    private static boolean find(CallFrame call, CommHandle comm, int source, int tag, boolean wait) {
        long handle = comm.nativeHandle();
        if (wait && !call.polls()) {
            call.check(C.MPI_Mprobe(source, tag, handle, call.handleCell(), call.statusCell()));
            return true;
        }
        for (long polls = 0; ; polls++) {
            call.check(C.MPI_Improbe(source, tag, handle, call.flagCell(), call.handleCell(), call.statusCell()));
            if (call.flag() || !wait) {
                return call.flag();
            }
            Backoff.pause(polls, call.isVirtual());
        }
    }
}
