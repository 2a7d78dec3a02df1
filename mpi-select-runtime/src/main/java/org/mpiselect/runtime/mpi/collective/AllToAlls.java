package org.mpiselect.runtime.mpi.collective;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mpiselect.Blocks;
import org.mpiselect.MpiBuffer;
import org.mpiselect.binding.Constant;
import org.mpiselect.runtime.mpi.core.BufferChecks;
import org.mpiselect.runtime.mpi.core.CallFrame;
import org.mpiselect.runtime.mpi.core.CallMode;
import org.mpiselect.runtime.mpi.core.CommHandle;
import org.mpiselect.runtime.mpi.core.OperationKind;
import org.mpiselect.runtime.mpi.core.TypeHandles;
import org.mpiselect.runtime.mpi.data.BufferView;

/** Exchanges between every pair of ranks. */
public final class AllToAlls {
    private AllToAlls() {}

    public static <R extends @Nullable Object> R allToAll(
            CommHandle comm, CallMode<R> mode, MpiBuffer<?> send, MpiBuffer<?> receive) {
        BufferView<?> from = BufferView.of(send);
        BufferView<?> to = BufferView.of(receive);
        BufferChecks.sameData(from, BufferChecks.perRank(from, comm.size()), to, BufferChecks.perRank(to, comm.size()));
        try (CallFrame call = comm.collective(mode, OperationKind.ALL_TO_ALL)) {
            BufferChecks.small(Math.max(from.count(), to.count()), call);
            return equal(
                    call,
                    comm,
                    mode,
                    call.resources().in(from),
                    from,
                    call.resources().out(to),
                    to);
        }
    }

    public static <R extends @Nullable Object> R allToAll(CommHandle comm, CallMode<R> mode, MpiBuffer<?> buffer) {
        BufferView<?> view = BufferView.of(buffer);
        BufferChecks.perRank(view, comm.size());
        try (CallFrame call = comm.collective(mode, OperationKind.ALL_TO_ALL)) {
            BufferChecks.small(view.count(), call);
            return equal(
                    call,
                    comm,
                    mode,
                    Constant.MPI_IN_PLACE.value(),
                    view,
                    call.resources().inOut(view),
                    view);
        }
    }

    private static <R extends @Nullable Object> R equal(
            CallFrame call,
            CommHandle comm,
            CallMode<R> mode,
            long from,
            BufferView<?> send,
            long to,
            BufferView<?> receive) {
        call.audit().exchanges(send, send.count() / comm.size());
        return mode.finish(
                call,
                mode.calls(call)
                        .MPI_Alltoall(
                                from,
                                (int) send.count() / comm.size(),
                                TypeHandles.of(send.type()),
                                to,
                                (int) receive.count() / comm.size(),
                                TypeHandles.of(receive.type()),
                                comm.nativeHandle()));
    }

    public static <R extends @Nullable Object> R allToAllV(
            CommHandle comm, CallMode<R> mode, Blocks<?> send, Blocks<?> receive) {
        BufferView<?> sent =
                BufferView.of(BufferChecks.oneEach(send, comm.size()).block(comm.rank()));
        BufferView<?> kept =
                BufferView.of(BufferChecks.oneEach(receive, comm.size()).block(comm.rank()));
        BufferChecks.sameData(sent, sent.count(), kept, kept.count());
        if (BufferView.of(send.buffer()).overlaps(BufferView.of(receive.buffer()))) {
            for (int i = 0; i < send.size(); i++) {
                BlockArguments.disjoint(BufferView.of(send.block(i)), receive);
            }
        }
        try (CallFrame call = comm.collective(mode, OperationKind.ALL_TO_ALL_V)) {
            long counts = BlockArguments.counts(call, send);
            long offsets = BlockArguments.offsets(call, send);
            return mode.finish(
                    call,
                    mode.calls(call)
                            .MPI_Alltoallv(
                                    BlockArguments.in(call, send),
                                    counts,
                                    offsets,
                                    TypeHandles.of(sent.type()),
                                    BlockArguments.out(call, receive),
                                    BlockArguments.counts(call, receive),
                                    BlockArguments.offsets(call, receive),
                                    TypeHandles.of(kept.type()),
                                    comm.nativeHandle()));
        }
    }

    public static <R extends @Nullable Object> R allToAllV(CommHandle comm, CallMode<R> mode, Blocks<?> blocks) {
        BufferChecks.oneEach(blocks, comm.size());
        try (CallFrame call = comm.collective(mode, OperationKind.ALL_TO_ALL_V)) {
            long counts = BlockArguments.counts(call, blocks);
            long offsets = BlockArguments.offsets(call, blocks);
            long address = BlockArguments.out(call, blocks);
            call.audit().sends(blocks);
            for (int i = 0; i < blocks.size(); i++) {
                BlockArguments.reads(call, blocks, address, i);
            }
            long type = TypeHandles.of(BufferView.of(blocks.buffer()).type());
            return mode.finish(
                    call,
                    mode.calls(call)
                            .MPI_Alltoallv(
                                    Constant.MPI_IN_PLACE.value(),
                                    counts,
                                    offsets,
                                    type,
                                    address,
                                    counts,
                                    offsets,
                                    type,
                                    comm.nativeHandle()));
        }
    }

    public static <R extends @Nullable Object> R allToAllW(
            CommHandle comm,
            CallMode<R> mode,
            List<? extends MpiBuffer<?>> send,
            List<? extends MpiBuffer<?>> receive) {
        SeparateBuffers.requireDisjoint(send, receive);
        try (CallFrame call = comm.collective(mode, OperationKind.ALL_TO_ALL_W)) {
            SeparateBuffers from = SeparateBuffers.of(call, send, comm.size(), call.resources()::in);
            SeparateBuffers to = SeparateBuffers.of(call, receive, comm.size(), call.resources()::out);
            call.audit().sends(send);
            call.audit().receives(receive);
            return mixed(call, comm, mode, from.address(), from, to);
        }
    }

    public static <R extends @Nullable Object> R allToAllW(
            CommHandle comm, CallMode<R> mode, List<? extends MpiBuffer<?>> buffers) {
        SeparateBuffers.requireDisjoint(List.of(), buffers);
        try (CallFrame call = comm.collective(mode, OperationKind.ALL_TO_ALL_W)) {
            SeparateBuffers both = SeparateBuffers.inOneCopy(call, buffers, comm.size());
            call.audit().sends(buffers);
            call.audit().receives(buffers);
            return mixed(call, comm, mode, Constant.MPI_IN_PLACE.value(), both, both);
        }
    }

    private static <R extends @Nullable Object> R mixed(
            CallFrame call, CommHandle comm, CallMode<R> mode, long address, SeparateBuffers from, SeparateBuffers to) {
        return mode.finish(
                call,
                mode.calls(call)
                        .MPI_Alltoallw(
                                address,
                                from.counts(),
                                from.offsets(),
                                from.types(),
                                to.address(),
                                to.counts(),
                                to.offsets(),
                                to.types(),
                                comm.nativeHandle()));
    }
}
