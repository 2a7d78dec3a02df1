package org.mpiselect.runtime.mpi.collective;

import org.jspecify.annotations.Nullable;
import org.mpiselect.Blocks;
import org.mpiselect.MpiBuffer;
import org.mpiselect.binding.Constant;
import org.mpiselect.runtime.mpi.core.BufferChecks;
import org.mpiselect.runtime.mpi.core.CallFrame;
import org.mpiselect.runtime.mpi.core.CallMode;
import org.mpiselect.runtime.mpi.core.CallResources;
import org.mpiselect.runtime.mpi.core.CommHandle;
import org.mpiselect.runtime.mpi.core.OperationKind;
import org.mpiselect.runtime.mpi.core.TypeHandles;
import org.mpiselect.runtime.mpi.data.BufferView;
import org.mpiselect.runtime.mpi.data.Type;

/** Scatters from a root. */
public final class Scatters {
    private Scatters() {}

    public static <R extends @Nullable Object> R scatter(
            CommHandle comm, CallMode<R> mode, @Nullable MpiBuffer<?> send, MpiBuffer<?> receive, int root) {
        BufferView<?> own = BufferView.of(receive);
        try (CallFrame call = comm.collective(mode, OperationKind.SCATTER, root)) {
            CallResources held = call.resources();
            if (!comm.isRoot(root)) {
                return issue(call, comm, mode, 0, own.type(), own.count(), held.out(own), own, root);
            }
            BufferView<?> all = BufferView.of(send);
            long each = BufferChecks.perRank(all, comm.size());
            BufferChecks.sameData(all, each, own, own.count());
            return issue(call, comm, mode, held.in(all), all.type(), each, held.out(own), own, root);
        }
    }

    public static <R extends @Nullable Object> R scatter(
            CommHandle comm, CallMode<R> mode, MpiBuffer<?> buffer, int root) {
        BufferView<?> all = BufferView.of(buffer);
        long each = BufferChecks.perRank(all, comm.size());
        BufferView<?> own = all.slice(each * comm.rank(), each);
        if (!comm.isRoot(root)) {
            return scatter(comm, mode, null, own, root);
        }
        try (CallFrame call = comm.collective(mode, OperationKind.SCATTER, root)) {
            long from = call.resources().in(all);
            return issue(call, comm, mode, from, all.type(), each, Constant.MPI_IN_PLACE.value(), own, root);
        }
    }

    private static <R extends @Nullable Object> R issue(
            CallFrame call,
            CommHandle comm,
            CallMode<R> mode,
            long from,
            Type<?> type,
            long each,
            long to,
            BufferView<?> own,
            int root) {
        int ownCount = CallResources.count(own.count());
        call.audit().exchanges(own, own.count(), comm.isRoot(root), !comm.isRoot(root));
        return mode.finish(
                call,
                new EqualBlockCalls(call, comm, mode)
                        .scatter(
                                from,
                                CallResources.count(each),
                                call.resources().type(type, each),
                                to,
                                ownCount,
                                call.resources().type(own.type(), own.count()),
                                root));
    }

    public static <R extends @Nullable Object> R scatterV(
            CommHandle comm, CallMode<R> mode, @Nullable Blocks<?> send, MpiBuffer<?> receive, int root) {
        BufferView<?> own = BufferView.of(receive);
        try (CallFrame call = comm.collective(mode, OperationKind.SCATTER_V, root)) {
            if (comm.isRoot(root)) {
                Blocks<?> blocks = BufferChecks.oneEach(send, comm.size());
                BlockArguments.disjoint(own, blocks);
                BufferChecks.sameData(BufferView.of(blocks.block(root)), blocks.count(root), own, own.count());
                return atRoot(call, comm, mode, blocks, call.resources().out(own), own);
            }
            int count = BufferChecks.small(own.count(), call);
            call.audit().receives(own, count);
            long type = TypeHandles.of(own.type());
            return mode.finish(
                    call,
                    mode.calls(call)
                            .MPI_Scatterv(
                                    0, 0, 0, type, call.resources().out(own), count, type, root, comm.nativeHandle()));
        }
    }

    public static <R extends @Nullable Object> R scatterV(
            CommHandle comm, CallMode<R> mode, Blocks<?> blocks, int root) {
        BufferView<?> own =
                BufferView.of(BufferChecks.oneEach(blocks, comm.size()).block(comm.rank()));
        if (!comm.isRoot(root)) {
            return scatterV(comm, mode, null, own, root);
        }
        try (CallFrame call = comm.collective(mode, OperationKind.SCATTER_V, root)) {
            return atRoot(call, comm, mode, blocks, Constant.MPI_IN_PLACE.value(), own);
        }
    }

    private static <R extends @Nullable Object> R atRoot(
            CallFrame call, CommHandle comm, CallMode<R> mode, Blocks<?> blocks, long to, BufferView<?> own) {
        long counts = BlockArguments.counts(call, blocks);
        long offsets = BlockArguments.offsets(call, blocks);
        return mode.finish(
                call,
                mode.calls(call)
                        .MPI_Scatterv(
                                BlockArguments.in(call, blocks),
                                counts,
                                offsets,
                                TypeHandles.of(BufferView.of(blocks.buffer()).type()),
                                to,
                                BufferChecks.small(own.count(), call),
                                TypeHandles.of(own.type()),
                                comm.rank(),
                                comm.nativeHandle()));
    }
}
