package org.mpiselect.runtime.mpi.collective;

import org.jspecify.annotations.Nullable;
import org.mpiselect.Blocks;
import org.mpiselect.Intercommunicator;
import org.mpiselect.MpiBuffer;
import org.mpiselect.runtime.mpi.core.BufferChecks;
import org.mpiselect.runtime.mpi.core.CallFrame;
import org.mpiselect.runtime.mpi.core.CallMode;
import org.mpiselect.runtime.mpi.core.CallResources;
import org.mpiselect.runtime.mpi.core.CommHandle;
import org.mpiselect.runtime.mpi.core.OperationKind;
import org.mpiselect.runtime.mpi.data.BufferView;

/** Combines one side's data for the other. */
public final class InterReductions {
    private InterReductions() {}

    public static <R extends @Nullable Object> R reduce(
            CommHandle inter, CallMode<R> mode, MpiBuffer<?> buffer, ReductionOp combiner, int root) {
        BufferView<?> view = BufferView.of(buffer);
        int at = inter.root(root);
        try (CallFrame call = inter.collective(mode, OperationKind.REDUCE, root)) {
            long op = combiner.op(call, view.type());
            int count = BufferChecks.small(view.count(), call);
            // MPICH 4.0 refuses a null pointer even for the buffer that a rank does not use.
            long unused = call.resources().scratch().cell();
            long from =
                    root == Intercommunicator.ROOT ? unused : call.resources().in(view);
            long to = root == Intercommunicator.ROOT ? call.resources().out(view) : unused;
            long type = combiner.type(view.type());
            call.audit().exchanges(view, count, root != Intercommunicator.ROOT, root == Intercommunicator.ROOT);
            return mode.finish(call, mode.calls(call).MPI_Reduce(from, to, count, type, op, at, inter.nativeHandle()));
        }
    }

    public static <R extends @Nullable Object> R allReduce(
            CommHandle inter, CallMode<R> mode, MpiBuffer<?> send, MpiBuffer<?> receive, ReductionOp combiner) {
        try (CallFrame call = inter.collective(mode, OperationKind.ALL_REDUCE)) {
            Operands of = Operands.of(
                    call, BufferView.of(send), receive, BufferView.of(send).count(), combiner);
            return mode.finish(
                    call,
                    mode.calls(call).MPI_Allreduce(of.from, of.to, of.count, of.type, of.op, inter.nativeHandle()));
        }
    }

    public static <R extends @Nullable Object> R reduceScatter(
            CommHandle inter, CallMode<R> mode, MpiBuffer<?> send, MpiBuffer<?> receive, ReductionOp combiner) {
        long each = BufferChecks.perRank(BufferView.of(send), inter.size());
        BufferChecks.perRank(BufferView.of(send), inter.remoteSize());
        try (CallFrame call = inter.collective(mode, OperationKind.REDUCE_SCATTER)) {
            Operands of = Operands.of(call, BufferView.of(send), receive, each, combiner);
            return mode.finish(
                    call,
                    new EqualBlockCalls(call, inter, mode)
                            .interReduceScatter(of.from, of.to, of.count, of.type, of.op));
        }
    }

    public static <R extends @Nullable Object> R reduceScatterV(
            CommHandle inter, CallMode<R> mode, Blocks<?> send, MpiBuffer<?> receive, ReductionOp combiner) {
        BufferView<?> all = ReduceScatters.joined(send, inter.size());
        try (CallFrame call = inter.collective(mode, OperationKind.REDUCE_SCATTER_V)) {
            Operands of = Operands.of(call, all, receive, send.count(inter.rank()), combiner);
            long counts = BlockArguments.counts(call, send);
            return mode.finish(
                    call,
                    mode.calls(call).MPI_Reduce_scatter(of.from, of.to, counts, of.type, of.op, inter.nativeHandle()));
        }
    }

    /** The arguments of a reduction that gives this rank so many elements. */
    private record Operands(long from, long to, int count, long type, long op) {
        static Operands of(CallFrame call, BufferView<?> send, MpiBuffer<?> receive, long count, ReductionOp combiner) {
            OverlapChecks.require(send, receive);
            BufferChecks.alike(send, BufferView.of(receive), count);
            BufferChecks.small(send.count(), call);
            long op = combiner.op(call, send.type());
            call.audit().exchanges(send, send.count());
            CallResources held = call.resources();
            return new Operands(
                    held.in(send), held.out(BufferView.of(receive)), (int) count, combiner.type(send.type()), op);
        }
    }
}
