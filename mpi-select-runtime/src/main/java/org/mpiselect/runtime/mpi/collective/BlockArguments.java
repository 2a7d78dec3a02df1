package org.mpiselect.runtime.mpi.collective;

import static org.mpiselect.binding.Native.MEMORY;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.mpiselect.Blocks;
import org.mpiselect.runtime.mpi.core.BufferChecks;
import org.mpiselect.runtime.mpi.core.CallFrame;
import org.mpiselect.runtime.mpi.data.BufferView;
import org.mpiselect.runtime.platform.Diagnostics;

/** Turns {@link Blocks} into the arguments of a V form. */
public final class BlockArguments {
    private BlockArguments() {}

    public static long counts(CallFrame call, Blocks<?> blocks) {
        long counts = call.resources().scratch().bytes(4L * blocks.size());
        for (int i = 0; i < blocks.size(); i++) {
            MEMORY.putInt(counts + 4L * i, BufferChecks.small(blocks.count(i), call));
        }
        return counts;
    }

    public static long offsets(CallFrame call, Blocks<?> blocks) {
        long offsets = call.resources().scratch().bytes(4L * blocks.size());
        for (int i = 0; i < blocks.size(); i++) {
            MEMORY.putInt(offsets + 4L * i, BufferChecks.small(blocks.offset(i), call));
        }
        return offsets;
    }

    static boolean fitInts(Blocks<?> blocks) {
        for (int i = 0; i < blocks.size(); i++) {
            if (blocks.count(i) > Integer.MAX_VALUE || blocks.offset(i) > Integer.MAX_VALUE) {
                return false;
            }
        }
        return true;
    }

    public static long total(Blocks<?> blocks) {
        long total = 0;
        for (int i = 0; i < blocks.size(); i++) {
            total += blocks.count(i);
        }
        return total;
    }

    /** Returns the address of blocks that MPI reads. */
    public static long in(CallFrame call, Blocks<?> blocks) {
        call.audit().sends(blocks);
        long address = call.resources().hold(BufferView.of(blocks.buffer()));
        for (int i = 0; i < blocks.size(); i++) {
            reads(call, blocks, address, i);
        }
        return address;
    }

    /** Returns the address of blocks that MPI writes. What lies between them is left alone. */
    public static long out(CallFrame call, Blocks<?> blocks) {
        BufferView<?> whole = BufferView.of(blocks.buffer());
        requireReceivable(blocks);
        long address = call.resources().hold(whole);
        call.audit().receives(blocks);
        for (int i = 0; needsEachBlock(call) && i < blocks.size(); i++) {
            call.resources().writes(BufferView.of(blocks.block(i)), address + start(blocks, i));
        }
        return address;
    }

    /** Declares that MPI reads one of the blocks that were held last. */
    static void reads(CallFrame call, Blocks<?> blocks, long address, int index) {
        if (needsEachBlock(call)) {
            call.resources().reads(BufferView.of(blocks.block(index)), address + start(blocks, index));
        }
    }

    private static boolean needsEachBlock(CallFrame call) {
        return Diagnostics.TIMED || call.resources().lastIsStaged();
    }

    static long start(Blocks<?> blocks, int index) {
        return blocks.offset(index) * blocks.buffer().type().extent();
    }

    /** Refuses blocks that overlap, as the order in which they are written is not defined. */
    static void requireReceivable(Blocks<?> blocks) {
        BufferView.of(blocks.buffer()).requireWritable();
        boolean ascending = true;
        for (int i = 1; i < blocks.size(); i++) {
            ascending &= blocks.offset(i) >= blocks.offset(i - 1) + blocks.count(i - 1);
        }
        if (!ascending) {
            requireDisjoint(blocks);
        }
    }

    private static void requireDisjoint(Blocks<?> blocks) {
        List<Integer> byOffset = IntStream.range(0, blocks.size())
                .filter(i -> blocks.count(i) > 0)
                .boxed()
                .sorted(Comparator.comparingLong(blocks::offset))
                .toList();
        for (int i = 1; i < byOffset.size(); i++) {
            int first = byOffset.get(i - 1);
            if (blocks.offset(byOffset.get(i)) < blocks.offset(first) + blocks.count(first)) {
                throw new IllegalArgumentException("Blocks " + first + " and " + byOffset.get(i) + " overlap, so they"
                        + " cannot be received into: " + blocks + ". Give each its own elements.");
            }
        }
    }

    /** Checks the buffers of a V form, block by block: one may lie between the blocks of the other. */
    static void disjoint(BufferView<?> single, Blocks<?> blocks) {
        for (int i = 0; single.overlaps(BufferView.of(blocks.buffer())) && i < blocks.size(); i++) {
            BufferChecks.disjoint(single, BufferView.of(blocks.block(i)));
        }
    }
}
