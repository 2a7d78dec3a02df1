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
import org.mpiselect.runtime.mpi.data.BufferCopies;
import org.mpiselect.runtime.mpi.data.BufferView;
import org.mpiselect.runtime.mpi.data.Type;

/** Gathers on every rank. */
public final class AllGathers {
    private AllGathers() {}

    public static <R extends @Nullable Object> R allGather(
            CommHandle comm, CallMode<R> mode, MpiBuffer<?> send, MpiBuffer<?> receive) {
        BufferView<?> own = BufferView.of(send);
        BufferView<?> all = BufferView.of(receive);
        long each = BufferChecks.perRank(all, comm.size());
        BufferChecks.sameData(own, own.count(), all, each);
        try (CallFrame call = comm.collective(mode, OperationKind.ALL_GATHER)) {
            return issue(
                    call,
                    comm,
                    mode,
                    call.resources().in(own),
                    own,
                    call.resources().out(all),
                    all);
        }
    }

    public static <R extends @Nullable Object> R allGather(CommHandle comm, CallMode<R> mode, MpiBuffer<?> buffer) {
        BufferView<?> all = BufferView.of(buffer);
        long each = BufferChecks.perRank(all, comm.size());
        BufferView<?> own = all.slice(each * comm.rank(), each);
        try (CallFrame call = comm.collective(mode, OperationKind.ALL_GATHER)) {
            long address = call.resources().out(all);
            call.resources().reads(own, address + own.offset() - all.offset());
            return issue(call, comm, mode, Constant.MPI_IN_PLACE.value(), own, address, all);
        }
    }

    private static <R extends @Nullable Object> R issue(
            CallFrame call,
            CommHandle comm,
            CallMode<R> mode,
            long from,
            BufferView<?> own,
            long to,
            BufferView<?> all) {
        long each = all.count() / comm.size();
        call.audit().exchanges(own, own.count());
        return mode.finish(
                call,
                new EqualBlockCalls(call, comm, mode)
                        .allGather(
                                from,
                                CallResources.count(own.count()),
                                call.resources().type(own.type(), own.count()),
                                to,
                                CallResources.count(each),
                                call.resources().type(all.type(), each)));
    }

    public static <R extends @Nullable Object> R allGatherV(
            CommHandle comm, CallMode<R> mode, MpiBuffer<?> send, Blocks<?> receive) {
        BufferView<?> own = BufferView.of(send);
        BufferView<?> block =
                BufferView.of(BufferChecks.oneEach(receive, comm.size()).block(comm.rank()));
        BlockArguments.disjoint(own, receive);
        BufferChecks.sameData(own, own.count(), block, block.count());
        return varying(comm, mode, own, receive);
    }

    public static <R extends @Nullable Object> R allGatherV(CommHandle comm, CallMode<R> mode, Blocks<?> blocks) {
        return varying(comm, mode, null, BufferChecks.oneEach(blocks, comm.size()));
    }

    private static <R extends @Nullable Object> R varying(
            CommHandle comm, CallMode<R> mode, @Nullable BufferView<?> own, Blocks<?> blocks) {
        try (CallFrame call = comm.collective(mode, OperationKind.ALL_GATHER_V)) {
            call.audit().sends(blocks.buffer(), blocks.count(comm.rank()));
            if (BlockArguments.total(blocks) > Integer.MAX_VALUE) {
                return byBroadcasts(call, comm, mode, own, blocks);
            }
            ReceivedBlocks to = ReceivedBlocks.of(call, blocks, comm.rank(), own);
            return mode.finish(
                    call,
                    mode.calls(call)
                            .MPI_Allgatherv(
                                    to.ownAddress(),
                                    to.ownCount(),
                                    to.ownType(),
                                    to.address(),
                                    to.counts(),
                                    to.offsets(),
                                    to.type(),
                                    comm.nativeHandle()));
        }
    }

    /** Every rank knows the counts, so all come here together. */
    private static <R extends @Nullable Object> R byBroadcasts(
            CallFrame call, CommHandle comm, CallMode<R> mode, @Nullable BufferView<?> own, Blocks<?> blocks) {
        if (own != null && mode.isPersistent()) {
            throw new IllegalArgumentException("A persistent allGatherV takes more than " + Integer.MAX_VALUE
                    + " elements only in place. Use that form, or iAllGatherV.");
        }
        BlockArguments.requireReceivable(blocks);
        if (own != null) {
            BufferCopies.between(own, BufferView.of(blocks.block(comm.rank())));
        }
        long address = BlockArguments.out(call, blocks);
        BlockArguments.reads(call, blocks, address, comm.rank());
        Type<?> type = BufferView.of(blocks.buffer()).type();
        for (int root = 0; root < comm.size(); root++) {
            Broadcasts.step(
                    call, comm, mode, type, blocks.count(root), address + BlockArguments.start(blocks, root), root);
        }
        return mode.result(call);
    }
}
