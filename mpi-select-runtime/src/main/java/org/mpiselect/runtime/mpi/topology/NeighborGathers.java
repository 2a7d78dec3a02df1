package org.mpiselect.runtime.mpi.topology;

import org.jspecify.annotations.Nullable;
import org.mpiselect.Blocks;
import org.mpiselect.MpiBuffer;
import org.mpiselect.runtime.mpi.collective.BlockArguments;
import org.mpiselect.runtime.mpi.collective.OverlapChecks;
import org.mpiselect.runtime.mpi.core.BufferChecks;
import org.mpiselect.runtime.mpi.core.CallFrame;
import org.mpiselect.runtime.mpi.core.CallMode;
import org.mpiselect.runtime.mpi.core.OperationKind;
import org.mpiselect.runtime.mpi.core.TypeHandles;
import org.mpiselect.runtime.mpi.data.BufferView;

/** Sends the same data to every neighbour. */
public final class NeighborGathers {
    private NeighborGathers() {}

    public static <R extends @Nullable Object> R allGather(
            Neighborhood around, CallMode<R> mode, MpiBuffer<?> send, MpiBuffer<?> receive) {
        BufferView<?> own = BufferView.of(send);
        BufferView<?> all = BufferView.of(receive);
        OverlapChecks.require(own, all);
        try (CallFrame call = around.collective(mode, OperationKind.NEIGHBOR_ALL_GATHER)) {
            int count = BufferChecks.small(own.count(), call);
            EqualBlocks of = EqualBlocks.hold(
                    call, around, own, count, all, around.incoming().inOrder());
            return mode.finish(
                    call,
                    mode.calls(call)
                            .MPI_Neighbor_allgather(
                                    of.from(),
                                    of.sent(),
                                    of.sendType(),
                                    of.to(),
                                    of.received(),
                                    of.receiveType(),
                                    around.comm().nativeHandle()));
        }
    }

    public static <R extends @Nullable Object> R allGatherV(
            Neighborhood around, CallMode<R> mode, MpiBuffer<?> send, Blocks<?> receive) {
        BufferView<?> own = BufferView.of(send);
        Blocks<?> to = NeighborBlocks.varying(
                around.incoming(), receive, around.incoming().inOrder());
        OverlapChecks.require(own, to);
        try (CallFrame call = around.collective(mode, OperationKind.NEIGHBOR_ALL_GATHER_V)) {
            int count = BufferChecks.small(own.count(), call);
            call.audit().sends(own, count);
            return mode.finish(
                    call,
                    mode.calls(call)
                            .MPI_Neighbor_allgatherv(
                                    call.resources().in(own),
                                    count,
                                    TypeHandles.of(own.type()),
                                    BlockArguments.out(call, to),
                                    BlockArguments.counts(call, to),
                                    BlockArguments.offsets(call, to),
                                    TypeHandles.of(BufferView.of(to.buffer()).type()),
                                    around.comm().nativeHandle()));
        }
    }
}
