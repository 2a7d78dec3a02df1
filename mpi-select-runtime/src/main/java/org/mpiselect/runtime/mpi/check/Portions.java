package org.mpiselect.runtime.mpi.check;

import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.mpiselect.Blocks;
import org.mpiselect.Datatype;
import org.mpiselect.MpiBuffer;
import org.mpiselect.runtime.mpi.core.Members;
import org.mpiselect.runtime.mpi.data.Scalar;
import org.mpiselect.runtime.mpi.data.Signature;
import org.mpiselect.runtime.mpi.data.Type;

/** What a collective sends to each of its peers, or expects from each. */
record Portions(IntFunction<Datatype<?>> types, IntToLongFunction counts, int listed) {
    private static final int SAME_FOR_ALL = -1;
    private static final int SHOWN_AT_MOST = 8;

    static Portions of(MpiBuffer<?> data, long each) {
        Datatype<?> type = data.type();
        return new Portions(peer -> type, peer -> each, SAME_FOR_ALL);
    }

    static Portions of(Blocks<?> blocks) {
        return new Portions(peer -> blocks.buffer().type(), blocks::count, blocks.size());
    }

    static Portions of(List<? extends MpiBuffer<?>> given) {
        List<MpiBuffer<?>> buffers = List.copyOf(given);
        return new Portions(
                peer -> buffers.get(peer).type(), peer -> buffers.get(peer).count(), buffers.size());
    }

    /**
     * Adds each portion to a balance, or takes it off. Every portion counts once at each end, with a weight for its pair
     * of ranks, so the balances of all ranks cancel out exactly if they agree.
     *
     * @param peers ranks of the world, and a negative number for none
     */
    void enter(Balance balance, int rank, int[] peers, boolean sent) {
        long amount = 0;
        long values = 0;
        for (int i = 0; i < peers.length; i++) {
            if (i == 0 || listed != SAME_FOR_ALL) {
                Type<?> type = Type.of(types.apply(i));
                long bytes = counts.applyAsLong(i) * type.size();
                amount = Members.mix(bytes);
                values = Members.mix(Signature.of(type, bytes));
                balance.untyped |= bytes > 0 && isUntyped(type);
            }
            if (peers[i] >= 0 && peers[i] != rank) {
                long weight = sent ? weight(rank, peers[i]) : -weight(peers[i], rank);
                balance.amounts += weight * amount;
                balance.values += weight * values;
            }
        }
    }

    /** Returns a number that tells most calls with other data apart. */
    long summary() {
        return listed == 0 ? 0 : (long) types.apply(0).hashCode() << 32 ^ counts.applyAsLong(0);
    }

    /** Bytes stand for packed data too, so they match any type. */
    static boolean isUntyped(Type<?> type) {
        return type.scalar() == Scalar.BYTE;
    }

    private static long weight(int from, int to) {
        return Members.mix((long) from << 32 | to) | 1;
    }

    static final class Balance {
        long amounts;
        long values;
        boolean untyped;
    }

    @Override
    public String toString() {
        if (listed == SAME_FOR_ALL) {
            return portion(0);
        }
        return IntStream.range(0, Math.min(listed, SHOWN_AT_MOST))
                .mapToObj(this::portion)
                .collect(Collectors.joining(", ", "[", listed > SHOWN_AT_MOST ? ", ...]" : "]"));
    }

    private String portion(int peer) {
        return counts.applyAsLong(peer) + " " + types.apply(peer);
    }
}
