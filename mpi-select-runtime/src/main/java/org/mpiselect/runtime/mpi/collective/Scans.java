package org.mpiselect.runtime.mpi.collective;

import org.jspecify.annotations.Nullable;
import org.mpiselect.MpiBuffer;
import org.mpiselect.binding.Constant;
import org.mpiselect.binding.OperationCalls;
import org.mpiselect.runtime.mpi.core.BufferChecks;
import org.mpiselect.runtime.mpi.core.CallFrame;
import org.mpiselect.runtime.mpi.core.CallMode;
import org.mpiselect.runtime.mpi.core.CallResources;
import org.mpiselect.runtime.mpi.core.CommHandle;
import org.mpiselect.runtime.mpi.core.OperationKind;
import org.mpiselect.runtime.mpi.data.BufferView;

/** Prefix reductions. */
public final class Scans {
    private Scans() {}

    public static <R extends @Nullable Object> R scan(
            CommHandle comm, CallMode<R> mode, MpiBuffer<?> send, MpiBuffer<?> receive, ReductionOp combiner) {
        return issue(comm, mode, false, BufferView.of(send), BufferView.of(receive), combiner);
    }

    public static <R extends @Nullable Object> R scan(
            CommHandle comm, CallMode<R> mode, MpiBuffer<?> buffer, ReductionOp combiner) {
        return issue(comm, mode, false, null, BufferView.of(buffer), combiner);
    }

    public static <R extends @Nullable Object> R exScan(
            CommHandle comm, CallMode<R> mode, MpiBuffer<?> send, MpiBuffer<?> receive, ReductionOp combiner) {
        return issue(comm, mode, true, BufferView.of(send), BufferView.of(receive), combiner);
    }

    public static <R extends @Nullable Object> R exScan(
            CommHandle comm, CallMode<R> mode, MpiBuffer<?> buffer, ReductionOp combiner) {
        return issue(comm, mode, true, null, BufferView.of(buffer), combiner);
    }

    private static <R extends @Nullable Object> R issue(
            CommHandle comm,
            CallMode<R> mode,
            boolean exclusive,
            @Nullable BufferView<?> send,
            BufferView<?> receive,
            ReductionOp combiner) {
        if (send != null) {
            BufferChecks.alike(send, receive, send.count());
        }
        try (CallFrame call = comm.collective(mode, exclusive ? OperationKind.EX_SCAN : OperationKind.SCAN)) {
            long op = combiner.op(call, receive.type());
            long type = combiner.type(receive.type());
            int count = BufferChecks.small(receive.count(), call);
            CallResources held = call.resources();
            long from = send == null ? Constant.MPI_IN_PLACE.value() : held.in(send);
            // Rank 0 may be left unwritten, and must not get what the staging memory held before.
            long to = send == null || (exclusive && comm.rank() == 0) ? held.inOut(receive) : held.out(receive);
            call.audit().exchanges(receive, count);
            OperationCalls mpi = mode.calls(call);
            return mode.finish(
                    call,
                    exclusive
                            ? mpi.MPI_Exscan(from, to, count, type, op, comm.nativeHandle())
                            : mpi.MPI_Scan(from, to, count, type, op, comm.nativeHandle()));
        }
    }
}
