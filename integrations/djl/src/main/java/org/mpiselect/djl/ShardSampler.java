package org.mpiselect.djl;

import ai.djl.training.dataset.RandomAccessDataset;
import ai.djl.training.dataset.Sampler;
import java.util.Iterator;
import java.util.List;
import java.util.OptionalLong;
import java.util.Random;
import java.util.function.LongUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.mpiselect.Communicator;

/** Deals the rows of each batch of an epoch out to the ranks. Every rank works out the same deal by itself. */
final class ShardSampler implements Sampler {
    private final int rank;
    private final int ranks;
    private final long rows;
    private final int batchSize;
    private final int fewestRows;
    private final LongUnaryOperator rowAt;

    private ShardSampler(Communicator ranks, long rows, int batchSize, int fewestRows, LongUnaryOperator rowAt) {
        this.rank = ranks.rank();
        this.ranks = ranks.size();
        this.rows = rows;
        this.batchSize = batchSize;
        this.fewestRows = fewestRows;
        this.rowAt = rowAt;
    }

    /** Is collective. A short batch goes to so few ranks that each of them has {@code fewestRows}, if it can. */
    static ShardSampler agree(Communicator ranks, long rows, int batchSize, OptionalLong seed, int fewestRows) {
        String own = rows + (seed.isPresent() ? " shuffled" : "") + " rows in batches of " + batchSize;
        List<String> all = ranks.strings().allGather(own);
        for (int rank = 1; rank < all.size(); rank++) {
            if (!all.get(rank).equals(all.get(0))) {
                throw new IllegalArgumentException("Rank 0 shards " + all.get(0) + ", but rank " + rank + " shards "
                        + all.get(rank) + ". Give every rank the whole dataset. If each has data of its own, use"
                        + " step(rows) and finish() instead of shard.");
            }
        }
        if (batchSize < 1) {
            throw new IllegalArgumentException("The batch size is " + batchSize + ", but must be at least 1.");
        }
        LongUnaryOperator order =
                seed.isPresent() ? shuffled(rows, ranks.broadcast(seed.getAsLong(), 0)) : LongUnaryOperator.identity();
        return new ShardSampler(ranks, rows, batchSize, fewestRows, order);
    }

    /** {@link Random} gives the same numbers in every JVM. */
    private static LongUnaryOperator shuffled(long rows, long seed) {
        int[] order = IntStream.range(0, Math.toIntExact(rows)).toArray();
        Random random = new Random(seed);
        for (int last = order.length - 1; last > 0; last--) {
            int drawn = random.nextInt(last + 1);
            int row = order[drawn];
            order[drawn] = order[last];
            order[last] = row;
        }
        return place -> order[(int) place];
    }

    @Override
    public int getBatchSize() {
        return batchSize;
    }

    @Override
    public Iterator<List<Long>> sample(RandomAccessDataset dataset) {
        return LongStream.range(0, (rows + batchSize - 1) / batchSize)
                .mapToObj(batch -> rowsOf(batch, hasRowsIn(batch) ? rank : 0))
                .iterator();
    }

    /** Where this is false, {@link #sample} repeats the rows of rank 0, because few models run on an empty batch. */
    boolean hasRowsIn(long batch) {
        return rank < busyRanks(batch);
    }

    private List<Long> rowsOf(long batch, int owner) {
        long start = batch * batchSize;
        long size = sizeOf(batch);
        long busy = busyRanks(batch);
        return LongStream.range(start + size * owner / busy, start + size * (owner + 1) / busy)
                .map(rowAt)
                .boxed()
                .toList();
    }

    private long busyRanks(long batch) {
        return Math.max(1, Math.min(ranks, sizeOf(batch) / fewestRows));
    }

    private long sizeOf(long batch) {
        return Math.min(batchSize, rows - batch * batchSize);
    }
}
