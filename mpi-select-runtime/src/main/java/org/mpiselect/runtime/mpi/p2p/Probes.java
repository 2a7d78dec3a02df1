package org.mpiselect.runtime.mpi.p2p;

import static org.mpiselect.binding.Native.C;

import java.util.Optional;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;
import org.mpiselect.Datatype;
import org.mpiselect.Message;
import org.mpiselect.Status;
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
            boolean found = ask(
                    call,
                    wait,
                    () -> C.MPI_Iprobe(from, with, comm.nativeHandle(), call.flagCell(), call.statusCell()));
            return found ? Optional.of(MessageStatus.read(call, Datatype.BYTE)) : Optional.empty();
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
        return ask(
                call,
                wait,
                () -> C.MPI_Improbe(source, tag, handle, call.flagCell(), call.handleCell(), call.statusCell()));
    }

    private static boolean ask(CallFrame call, boolean wait, IntSupplier probe) {
        if (wait) {
            call.repeatUntilFlag(probe);
        } else {
            call.check(probe.getAsInt());
        }
        return call.flag();
    }
}
