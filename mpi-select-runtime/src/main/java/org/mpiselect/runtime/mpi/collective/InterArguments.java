package org.mpiselect.runtime.mpi.collective;

import org.jspecify.annotations.Nullable;
import org.mpiselect.Blocks;
import org.mpiselect.MpiBuffer;
import org.mpiselect.binding.Handle;
import org.mpiselect.runtime.mpi.core.BufferChecks;
import org.mpiselect.runtime.mpi.core.CallFrame;
import org.mpiselect.runtime.mpi.core.CommHandle;
import org.mpiselect.runtime.mpi.core.TypeHandles;
import org.mpiselect.runtime.mpi.data.BufferView;

/**
 * The buffer arguments of one direction of a collective. Where blocks are equal it has a count, and otherwise the
 * addresses of counts and offsets.
 */
record InterArguments(long address, int count, long counts, long offsets, long type) {
    /** Returns what a rank passes for a direction that it does not use. */
    static InterArguments unused(CallFrame call, CommHandle inter) {
        long zeros = call.resources().scratch().bytes(4L * Math.max(inter.size(), inter.remoteSize()));
        return new InterArguments(0, 0, zeros, zeros, Handle.MPI_BYTE.value());
    }

    /** Holds so many equal blocks for MPI to read. */
    static InterArguments sent(CallFrame call, @Nullable MpiBuffer<?> buffer, int blocks) {
        BufferView<?> view = BufferView.of(buffer);
        int each = each(call, view, blocks);
        call.audit().sends(view, each);
        return new InterArguments(call.resources().in(view), each, 0, 0, TypeHandles.of(view.type()));
    }

    /** Holds so many equal blocks for MPI to write. */
    static InterArguments received(CallFrame call, @Nullable MpiBuffer<?> buffer, int blocks) {
        BufferView<?> view = BufferView.of(buffer);
        int each = each(call, view, blocks);
        call.audit().receives(view, each);
        return new InterArguments(call.resources().out(view), each, 0, 0, TypeHandles.of(view.type()));
    }

    static InterArguments sent(CallFrame call, Blocks<?> blocks) {
        return varying(call, blocks, BlockArguments.in(call, blocks));
    }

    static InterArguments received(CallFrame call, Blocks<?> blocks) {
        return varying(call, blocks, BlockArguments.out(call, blocks));
    }

    private static InterArguments varying(CallFrame call, Blocks<?> blocks, long address) {
        BufferChecks.small(BlockArguments.total(blocks), call);
        return new InterArguments(
                address,
                0,
                BlockArguments.counts(call, blocks),
                BlockArguments.offsets(call, blocks),
                TypeHandles.of(BufferView.of(blocks.buffer()).type()));
    }

    private static int each(CallFrame call, BufferView<?> view, int blocks) {
        BufferChecks.small(view.count(), call);
        return (int) BufferChecks.perRank(view, blocks);
    }
}
