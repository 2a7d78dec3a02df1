package org.mpiselect.runtime.mpi.topology;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mpiselect.Blocks;
import org.mpiselect.MpiBuffer;
import org.mpiselect.binding.Handle;
import org.mpiselect.binding.Native;
import org.mpiselect.binding.Symbols;
import org.mpiselect.runtime.mpi.collective.BlockArguments;
import org.mpiselect.runtime.mpi.collective.OverlapChecks;
import org.mpiselect.runtime.mpi.collective.SeparateBuffers;
import org.mpiselect.runtime.mpi.core.CallFrame;
import org.mpiselect.runtime.mpi.core.CallMode;
import org.mpiselect.runtime.mpi.core.OperationKind;
import org.mpiselect.runtime.mpi.core.TypeHandles;
import org.mpiselect.runtime.mpi.data.BufferView;

/** Sends each neighbour its own data. */
public final class NeighborExchanges {
    private NeighborExchanges() {}

    public static <R extends @Nullable Object> R allToAll(
            Neighborhood around, CallMode<R> mode, MpiBuffer<?> send, MpiBuffer<?> receive) {
        BufferView<?> from = BufferView.of(send);
        BufferView<?> to = BufferView.of(receive);
        OverlapChecks.require(from, to);
        try (CallFrame call = around.collective(mode, OperationKind.NEIGHBOR_ALL_TO_ALL)) {
            int sent = NeighborBlocks.each(call, from, around.outDegree(), "destinations");
            EqualBlocks of = EqualBlocks.hold(
                    call, around, from, sent, to, around.incoming().blocks(RepeatedNeighborOrder.Form.EQUAL, mode));
            return mode.finish(
                    call,
                    mode.calls(call)
                            .MPI_Neighbor_alltoall(
                                    of.from(),
                                    of.sent(),
                                    of.sendType(),
                                    of.to(),
                                    of.received(),
                                    of.receiveType(),
                                    around.comm().nativeHandle()));
        }
    }

    public static <R extends @Nullable Object> R allToAllV(
            Neighborhood around, CallMode<R> mode, Blocks<?> send, Blocks<?> receive) {
        NeighborBlocks.requireOneEach(send.size(), around.outDegree(), "destinations");
        try (CallFrame call = around.collective(mode, OperationKind.NEIGHBOR_ALL_TO_ALL_V)) {
            Blocks<?> to = NeighborBlocks.varying(
                    around.incoming(), receive, around.incoming().blocks(RepeatedNeighborOrder.Form.VARYING, mode));
            OverlapChecks.require(send, to);
            return mode.finish(
                    call,
                    mode.calls(call)
                            .MPI_Neighbor_alltoallv(
                                    BlockArguments.in(call, send),
                                    BlockArguments.counts(call, send),
                                    BlockArguments.offsets(call, send),
                                    TypeHandles.of(BufferView.of(send.buffer()).type()),
                                    BlockArguments.out(call, to),
                                    BlockArguments.counts(call, to),
                                    BlockArguments.offsets(call, to),
                                    TypeHandles.of(BufferView.of(to.buffer()).type()),
                                    around.comm().nativeHandle()));
        }
    }

    public static <R extends @Nullable Object> R allToAllW(
            Neighborhood around,
            CallMode<R> mode,
            List<? extends MpiBuffer<?>> send,
            List<? extends MpiBuffer<?>> receive) {
        NeighborBlocks.requireOneEach(send.size(), around.outDegree(), "destinations");
        try (CallFrame call = around.collective(mode, OperationKind.NEIGHBOR_ALL_TO_ALL_W)) {
            List<MpiBuffer<?>> ordered = NeighborBlocks.mixed(
                    around.incoming(), receive, around.incoming().blocks(RepeatedNeighborOrder.Form.MIXED, mode));
            OverlapChecks.require(send, ordered);
            SeparateBuffers out = SeparateBuffers.of(call, send, send.size(), call.resources()::in);
            SeparateBuffers in = SeparateBuffers.of(call, ordered, ordered.size(), call.resources()::out);
            call.audit().sends(send);
            call.audit().receives(receive);
            if (send.size() != ordered.size() && Symbols.exists("MPI_Neighbor_alltoallw_c")) {
                return mode.finish(call, wide(call, around, mode, out, in));
            }
            return mode.finish(
                    call,
                    mode.calls(call)
                            .MPI_Neighbor_alltoallw(
                                    out.address(),
                                    out.counts(),
                                    out.offsets(),
                                    out.types(),
                                    in.address(),
                                    in.counts(),
                                    in.offsets(),
                                    in.types(),
                                    around.comm().nativeHandle()));
        }
    }

    /** MPICH 4.0 misreads the int form's counts where the degrees differ: see {@code one_way_neighbors.c}. */
    private static int wide(
            CallFrame call, Neighborhood around, CallMode<?> mode, SeparateBuffers out, SeparateBuffers in) {
        long sent = widened(call, out, around.outDegree());
        long received = widened(call, in, around.incoming().count());
        long handle = around.comm().nativeHandle();
        if (mode.isBlocking()) {
            return call.blocking()
                    .MPI_Neighbor_alltoallw_c(
                            out.address(),
                            sent,
                            out.offsets(),
                            out.types(),
                            in.address(),
                            received,
                            in.offsets(),
                            in.types(),
                            handle);
        }
        long request = call.handleCell();
        call.audit().issuesCollective();
        return mode.isPersistent()
                ? Native.C.MPI_Neighbor_alltoallw_init_c(
                        out.address(),
                        sent,
                        out.offsets(),
                        out.types(),
                        in.address(),
                        received,
                        in.offsets(),
                        in.types(),
                        handle,
                        Handle.MPI_INFO_NULL.value(),
                        request)
                : Native.C.MPI_Ineighbor_alltoallw_c(
                        out.address(),
                        sent,
                        out.offsets(),
                        out.types(),
                        in.address(),
                        received,
                        in.offsets(),
                        in.types(),
                        handle,
                        request);
    }

    private static long widened(CallFrame call, SeparateBuffers side, int degree) {
        return call.resources()
                .scratch()
                .longs(Arrays.stream(NativeTopologies.ints(side.counts(), degree))
                        .asLongStream()
                        .toArray());
    }
}
