package org.mpiselect.runtime.mpi.collective;

import org.jspecify.annotations.Nullable;
import org.mpiselect.Blocks;
import org.mpiselect.binding.Constant;
import org.mpiselect.runtime.mpi.core.CallFrame;
import org.mpiselect.runtime.mpi.core.CallResources;
import org.mpiselect.runtime.mpi.core.NativeTypes;
import org.mpiselect.runtime.mpi.core.TypeHandles;
import org.mpiselect.runtime.mpi.data.BufferView;

/** The arguments of a gather whose counts vary: where the blocks arrive, and what this rank adds. */
record ReceivedBlocks(long address, long counts, long offsets, long type, long ownAddress, int ownCount, long ownType) {
    /** Takes this rank's own data from its block if {@code own} is null. */
    static ReceivedBlocks of(CallFrame call, Blocks<?> blocks, int rank, @Nullable BufferView<?> own) {
        call.audit().receives(blocks);
        if (!BlockArguments.fitInts(blocks)) {
            return repacked(call, blocks, rank, own);
        }
        long type = TypeHandles.of(BufferView.of(blocks.buffer()).type());
        long address = BlockArguments.out(call, blocks);
        if (own == null) {
            BlockArguments.reads(call, blocks, address, rank);
        }
        return new ReceivedBlocks(
                address,
                BlockArguments.counts(call, blocks),
                BlockArguments.offsets(call, blocks),
                type,
                own == null ? Constant.MPI_IN_PLACE.value() : call.resources().in(own),
                own == null ? 0 : CallResources.count(own.count()),
                own == null ? type : call.resources().type(own.type(), own.count()));
    }

    /**
     * Receives into a copy whose counts and offsets fit in ints, in units of as many elements as that takes. Senders
     * cannot know that the root needs this, so the call must stay the same one. Rounding a count up relies on each
     * block being an ordinary receive, which holds for MPI_Gatherv in every library, but not for MPI_Allgatherv.
     */
    private static ReceivedBlocks repacked(CallFrame call, Blocks<?> blocks, int rank, @Nullable BufferView<?> own) {
        BlockArguments.requireReceivable(blocks);
        BufferView<?> whole = BufferView.of(blocks.buffer());
        if (own != null && !own.type().equals(whole.type())) {
            throw new IllegalArgumentException("Beyond " + Integer.MAX_VALUE + " elements, " + call.operation()
                    + " needs the same type on both sides, not " + own.type() + " and " + whole.type() + ".");
        }
        long total = BlockArguments.total(blocks);
        long unit = total <= Integer.MAX_VALUE ? 1 : total / (1 << 30) + 1;
        int[] counts = new int[blocks.size()];
        int[] offsets = new int[blocks.size()];
        int end = 0;
        for (int i = 0; i < counts.length; i++) {
            counts[i] = (int) ((blocks.count(i) + unit - 1) / unit);
            offsets[i] = end;
            end += counts[i];
        }
        CallResources held = call.resources();
        long unitBytes = unit * whole.type().extent();
        long address = held.staging(whole, whole.type().span(end * unit));
        for (int i = 0; i < counts.length; i++) {
            held.copyOut(BufferView.of(blocks.block(i)), address + offsets[i] * unitBytes);
        }
        if (own != null) {
            held.holdForCopies(own);
        }
        held.copyIn(own == null ? BufferView.of(blocks.block(rank)) : own, address + offsets[rank] * unitBytes);
        long type = held.keepType(NativeTypes.repeated(whole.type(), unit));
        return new ReceivedBlocks(
                address,
                held.scratch().ints(counts),
                held.scratch().ints(offsets),
                type,
                Constant.MPI_IN_PLACE.value(),
                0,
                type);
    }
}
