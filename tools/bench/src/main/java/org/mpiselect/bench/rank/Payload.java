package org.mpiselect.bench.rank;

import java.util.Arrays;
import java.util.function.BiConsumer;
import java.util.function.LongToDoubleFunction;
import org.mpiselect.runtime.platform.Spelling;

/** The values that are sent, and the check that they arrive. They are whole numbers, so sums are exact. */
final class Payload {
    private static final int CHUNK = 8192;
    private static final double NOTHING = -1;

    private Payload() {}

    static void prepare(Exchange exchange) {
        int rank = exchange.world().rank();
        fill(exchange.send(), index -> value(rank, index));
        clear(exchange);
    }

    /** Wipes what earlier iterations delivered, runs the loop again, and compares every element. Collective. */
    static void check(Exchange exchange, Loop loop, BenchCase benchCase) {
        clear(exchange);
        loop.run(1);
        if (exchange.isIdle()) {
            return;
        }
        boolean onlyReceipt =
                exchange.operation() == Operation.BANDWIDTH && exchange.world().rank() == 0;
        long count = onlyReceipt ? 1 : exchange.receive().buffer().count();
        LongToDoubleFunction expected = expected(exchange);
        inChunks(count, (start, values) -> {
            exchange.receive().read(start, values);
            for (int i = 0; i < values.length; i++) {
                if (values[i] != expected.applyAsDouble(start + i)) {
                    throw new IllegalStateException("Wrong data from " + Spelling.of(exchange.operation()) + " of "
                            + (long) exchange.count() * Double.BYTES + " bytes by " + benchCase + ": element "
                            + (start + i) + " is " + values[i] + ", not " + expected.applyAsDouble(start + i)
                            + ". Do not trust this MPI with these settings.");
                }
            }
        });
    }

    private static double value(int rank, long index) {
        return (double) (index + 1 + rank);
    }

    private static LongToDoubleFunction expected(Exchange exchange) {
        double ranks = exchange.world().size();
        int peer = exchange.peer();
        return switch (exchange.operation()) {
            case LATENCY, BANDWIDTH, SEND_RECEIVE, NONBLOCKING -> index -> value(peer, index);
            case ALL_REDUCE -> index -> ranks * value(0, index) + ranks * (ranks - 1) / 2;
            case BROADCAST -> index -> value(0, index);
        };
    }

    private static void clear(Exchange exchange) {
        boolean isRoot =
                exchange.operation() == Operation.BROADCAST && exchange.world().rank() == 0;
        fill(exchange.receive(), index -> isRoot ? value(0, index) : NOTHING);
    }

    private static void fill(Region region, LongToDoubleFunction content) {
        inChunks(region.buffer().count(), (start, values) -> {
            Arrays.setAll(values, i -> content.applyAsDouble(start + i));
            region.write(start, values);
        });
    }

    private static void inChunks(long count, BiConsumer<Long, double[]> action) {
        double[] chunk = new double[0];
        for (long start = 0; start < count; start += CHUNK) {
            int length = (int) Math.min(CHUNK, count - start);
            chunk = chunk.length == length ? chunk : new double[length];
            action.accept(start, chunk);
        }
    }
}
