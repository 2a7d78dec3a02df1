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
import org.mpiselect.runtime.mpi.data.BufferView;
import org.mpiselect.runtime.mpi.data.Type;

/** Gathers at a root. */
public final class Gathers {
    private Gathers() {}

    public static <R extends @Nullable Object> R gather(
            CommHandle comm, CallMode<R> mode, MpiBuffer<?> send, @Nullable MpiBuffer<?> receive, int root) {
        BufferView<?> own = BufferView.of(send);
        try (CallFrame call = comm.collective(mode, OperationKind.GATHER, root)) {
            CallResources held = call.resources();
            if (!comm.isRoot(root)) {
                return issue(call, comm, mode, held.in(own), own, 0, own.type(), own.count(), root);
            }
            BufferView<?> all = BufferView.of(receive);
            long each = BufferChecks.perRank(all, comm.size());
            BufferChecks.sameData(own, own.count(), all, each);
            return issue(call, comm, mode, held.in(own), own, held.out(all), all.type(), each, root);
        }
    }

    public static <R extends @Nullable Object> R gather(
            CommHandle comm, CallMode<R> mode, MpiBuffer<?> buffer, int root) {
        BufferView<?> all = BufferView.of(buffer);
        long each = BufferChecks.perRank(all, comm.size());
        BufferView<?> own = all.slice(each * comm.rank(), each);
        if (!comm.isRoot(root)) {
            return gather(comm, mode, own, null, root);
        }
        try (CallFrame call = comm.collective(mode, OperationKind.GATHER, root)) {
            long address = call.resources().out(all);
            call.resources().reads(own, address + own.offset() - all.offset());
            return issue(call, comm, mode, Constant.MPI_IN_PLACE.value(), own, address, all.type(), each, root);
        }
    }

    private static <R extends @Nullable Object> R issue(
            CallFrame call,
            CommHandle comm,
            CallMode<R> mode,
            long from,
            BufferView<?> own,
            long to,
            Type<?> type,
            long each,
            int root) {
        call.audit().exchanges(own, own.count(), !comm.isRoot(root), comm.isRoot(root));
        long ownType = call.resources().type(own.type(), own.count());
        long eachType = call.resources().type(type, each);
        return mode.finish(
                call,
                mode.calls(call)
                        .MPI_Gather(
                                from,
                                CallResources.count(own.count()),
                                ownType,
                                to,
                                CallResources.count(each),
                                eachType,
                                root,
                                comm.nativeHandle()));
    }

    public static <R extends @Nullable Object> R gatherV(
            CommHandle comm, CallMode<R> mode, MpiBuffer<?> send, @Nullable Blocks<?> receive, int root) {
        BufferView<?> own = BufferView.of(send);
        try (CallFrame call = comm.collective(mode, OperationKind.GATHER_V, root)) {
            if (comm.isRoot(root)) {
                Blocks<?> blocks = BufferChecks.oneEach(receive, comm.size());
                BlockArguments.disjoint(own, blocks);
                BufferChecks.sameData(own, own.count(), BufferView.of(blocks.block(root)), blocks.count(root));
                return atRoot(call, comm, mode, own, blocks);
            }
            call.audit().sends(own, own.count());
            long address = call.resources().in(own);
            long type = call.resources().type(own.type(), own.count());
            return mode.finish(
                    call,
                    mode.calls(call)
                            .MPI_Gatherv(
                                    address,
                                    CallResources.count(own.count()),
                                    type,
                                    0,
                                    0,
                                    0,
                                    type,
                                    root,
                                    comm.nativeHandle()));
        }
    }

    public static <R extends @Nullable Object> R gatherV(
            CommHandle comm, CallMode<R> mode, Blocks<?> blocks, int root) {
        BufferChecks.oneEach(blocks, comm.size());
        if (!comm.isRoot(root)) {
            return gatherV(comm, mode, blocks.block(comm.rank()), null, root);
        }
        try (CallFrame call = comm.collective(mode, OperationKind.GATHER_V, root)) {
            return atRoot(call, comm, mode, null, blocks);
        }
    }

    /** Gathers in place if the root has no buffer of its own. */
    private static <R extends @Nullable Object> R atRoot(
            CallFrame call, CommHandle comm, CallMode<R> mode, @Nullable BufferView<?> own, Blocks<?> blocks) {
        int root = comm.rank();
        ReceivedBlocks to = ReceivedBlocks.of(call, blocks, root, own);
        return mode.finish(
                call,
                mode.calls(call)
                        .MPI_Gatherv(
                                to.ownAddress(),
                                to.ownCount(),
                                to.ownType(),
                                to.address(),
                                to.counts(),
                                to.offsets(),
                                to.type(),
                                root,
                                comm.nativeHandle()));
    }
}
