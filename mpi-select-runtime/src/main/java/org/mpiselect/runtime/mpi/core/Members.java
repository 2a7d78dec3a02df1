package org.mpiselect.runtime.mpi.core;

import static org.mpiselect.binding.Native.C;
import static org.mpiselect.binding.Native.MEMORY;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.mpiselect.binding.Bound;
import org.mpiselect.binding.Handle;
import org.mpiselect.binding.Scratch;

/** The ranks of a communicator as the world numbers them. Only diagnostics need them, and equal ones are shared. */
public final class Members {
    private static final Map<List<Long>, Members> KNOWN = new HashMap<>();

    private final int[] peers;
    private final int[] all;
    private final long key;
    private final int index;

    private Members(int[] own, int[] peers, boolean inter, int index) {
        this.peers = peers;
        this.index = index;
        all = IntStream.concat(Arrays.stream(own), Arrays.stream(peers))
                .sorted()
                .distinct()
                .toArray();
        key = hash(own) + (inter ? hash(peers) : 0);
    }

    /** Returns null if some belong to another job. */
    static @Nullable Members of(CallFrame call, long comm, boolean inter) {
        try (Scratch scratch = new Scratch()) {
            long group = scratch.cell();
            call.check(C.MPI_Comm_group(comm, group));
            int[] own = inWorld(call, scratch, group);
            if (inter) {
                call.check(C.MPI_Comm_remote_group(comm, group));
            }
            int[] peers = inter ? inWorld(call, scratch, group) : own;
            synchronized (KNOWN) {
                Members members = KNOWN.computeIfAbsent(
                        List.of(hash(own), hash(peers)), unknown -> new Members(own, peers, inter, KNOWN.size()));
                return members.all[0] < 0 ? null : members;
            }
        }
    }

    /** Frees the group in the cell. */
    private static int[] inWorld(CallFrame call, Scratch scratch, long groupCell) {
        long group = Bound.readHandle(groupCell);
        long cell = scratch.cell();
        call.check(C.MPI_Group_size(group, cell));
        int[] ranks = IntStream.range(0, MEMORY.getInt(cell)).toArray();
        long translated = scratch.ints(ranks);
        call.check(C.MPI_Comm_group(Handle.MPI_COMM_WORLD.value(), cell));
        call.check(C.MPI_Group_translate_ranks(
                group, ranks.length, scratch.ints(ranks), Bound.readHandle(cell), translated));
        MEMORY.copyToArray(translated, ranks, 0, ranks.length);
        C.MPI_Group_free(cell);
        C.MPI_Group_free(groupCell);
        return ranks;
    }

    private static long hash(int[] ranks) {
        long hash = 0;
        for (int rank : ranks) {
            hash = mix(hash + rank);
        }
        return hash;
    }

    /** Spreads a number over all 64 bits, in the same way on every rank. */
    public static long mix(long value) {
        long bits = (value + 1) * 0x9E3779B97F4A7C15L;
        bits = (bits ^ bits >>> 32) * 0xD6E8FEB86659FD93L;
        return bits ^ bits >>> 32;
    }

    /** Returns the ranks that can be addressed, by their ranks in the communicator. The array is not to be changed. */
    public int[] peers() {
        return peers;
    }

    /** Returns the ranks of both sides, in ascending order. The array is not to be changed. */
    public int[] all() {
        return all;
    }

    /** Returns a number that is the same on each of these ranks. */
    public long key() {
        return key;
    }

    /** Returns a small number that no other members have in this process. */
    public int index() {
        return index;
    }
}
