package org.mpiselect.runtime.mpi.collective;

import org.jspecify.annotations.Nullable;
import org.mpiselect.Blocks;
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

/** Reduces, and gives each rank one block of the result. */
public final class ReduceScatters {
    private ReduceScatters() {}

    public static <R extends @Nullable Object> R reduceScatter(
            CommHandle comm, CallMode<R> mode, MpiBuffer<?> send, MpiBuffer<?> receive, ReductionOp combiner) {
        BufferView<?> all = BufferView.of(send);
        BufferChecks.alike(all, BufferView.of(receive), BufferChecks.perRank(all, comm.size()));
        return issue(comm, mode, all, null, BufferView.of(receive), combiner);
    }

    public static <R extends @Nullable Object> R reduceScatter(
            CommHandle comm, CallMode<R> mode, MpiBuffer<?> buffer, ReductionOp combiner) {
        BufferChecks.perRank(BufferView.of(buffer), comm.size());
        return issue(comm, mode, BufferView.of(buffer), null, null, combiner);
    }

    public static <R extends @Nullable Object> R reduceScatterV(
            CommHandle comm, CallMode<R> mode, Blocks<?> send, MpiBuffer<?> receive, ReductionOp combiner) {
        BufferView<?> all = joined(send, comm.size());
        BufferChecks.alike(all, BufferView.of(receive), send.count(comm.rank()));
        return issue(comm, mode, all, send, BufferView.of(receive), combiner);
    }

    public static <R extends @Nullable Object> R reduceScatterV(
            CommHandle comm, CallMode<R> mode, Blocks<?> blocks, ReductionOp combiner) {
        return issue(comm, mode, joined(blocks, comm.size()), blocks, null, combiner);
    }

    /** Returns the elements of one block for each rank, which must follow one another. */
    static BufferView<?> joined(Blocks<?> blocks, int ranks) {
        BufferChecks.oneEach(blocks, ranks);
        long end = 0;
        for (int i = 0; i < blocks.size(); i++) {
            if (blocks.offset(i) != end) {
                throw new IllegalArgumentException("reduceScatterV needs blocks that follow one another from the start"
                        + " of the buffer, not " + blocks + ". Make them with Blocks.of(buffer, counts).");
            }
            end += blocks.count(i);
        }
        return BufferView.of(blocks.buffer()).slice(0, end);
    }

    /** Blocks are equal if {@code blocks} is null, and the result stays in place if {@code receive} is. */
    private static <R extends @Nullable Object> R issue(
            CommHandle comm,
            CallMode<R> mode,
            BufferView<?> all,
            @Nullable Blocks<?> blocks,
            @Nullable BufferView<?> receive,
            ReductionOp combiner) {
        try (CallFrame call =
                comm.collective(mode, blocks == null ? OperationKind.REDUCE_SCATTER : OperationKind.REDUCE_SCATTER_V)) {
            long op = combiner.op(call, all.type());
            long type = combiner.type(all.type());
            int each = BufferChecks.small(all.count(), call) / comm.size();
            CallResources held = call.resources();
            long from = receive == null ? Constant.MPI_IN_PLACE.value() : held.in(all);
            long to = receive == null ? held.inOut(all) : held.out(receive);
            if (blocks == null) {
                call.audit().exchanges(all, each);
            } else {
                call.audit().sends(blocks);
                call.audit().receives(all, blocks.count(comm.rank()));
            }
            OperationCalls mpi = mode.calls(call);
            return mode.finish(
                    call,
                    blocks == null
                            ? mpi.MPI_Reduce_scatter_block(from, to, each, type, op, comm.nativeHandle())
                            : mpi.MPI_Reduce_scatter(
                                    from, to, BlockArguments.counts(call, blocks), type, op, comm.nativeHandle()));
        }
    }
}
