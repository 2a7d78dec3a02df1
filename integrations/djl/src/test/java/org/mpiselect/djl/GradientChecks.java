package org.mpiselect.djl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.mpiselect.djl.Learner.FEATURES;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.NDScope;
import ai.djl.ndarray.types.DataType;
import ai.djl.ndarray.types.Shape;
import ai.djl.ndarray.types.SparseFormat;
import ai.djl.nn.Block;
import ai.djl.nn.SequentialBlock;
import ai.djl.nn.core.Embedding;
import ai.djl.nn.core.Linear;
import ai.djl.nn.norm.BatchNorm;
import ai.djl.training.GradientCollector;
import ai.djl.training.optimizer.Optimizer;
import ai.djl.training.tracker.Tracker;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.mpiselect.Communicator;

/** Each rank also trains a model alone on the whole batches, with rank 0's seed, and compares. */
interface GradientChecks {
    int ROWS = 4;

    @Test
    default void ranksMatchOneProcessAfter100StepsAndStayBitIdentical(Communicator world) {
        try (Learner own = new Learner(world.rank(), 16, 8);
                Learner alone = new Learner(0, 16, 8)) {
            double[] start = alone.values();
            DataParallel parallel = DataParallel.of(world, own.trainer);
            assertThat(own.values()).isEqualTo(start);
            for (int step = 0; step < 100; step++) {
                stepBoth(world, parallel, own, alone, step);
                own.assertSameOnAllRanks(world);
            }
            own.assertMatches(world, alone);
            assertThat(Math.abs(own.values()[0] - start[0])).isGreaterThan(1e-3);
        }
    }

    @Test
    default void tensorsLargerThanABucketAndSmallOnesThatFillSeveral(Communicator world) {
        int smallWidth = Buckets.SMALL_BYTES / (Float.BYTES * FEATURES) - 1;
        int largeWidth = Buckets.BUCKET_BYTES / (Float.BYTES * FEATURES) + 100;
        int count = Buckets.BUCKET_BYTES / Buckets.SMALL_BYTES + 4;
        Function<NDManager, Block> block = manager -> new Formula(
                (x, p) -> p.stream()
                        .map(weights -> x.matMul(weights).sum(new int[] {1}, true))
                        .reduce(NDArray::add)
                        .orElseThrow(),
                IntStream.range(0, count)
                        .mapToObj(i -> manager.zeros(new Shape(FEATURES, i == 2 ? largeWidth : smallWidth)))
                        .toArray(NDArray[]::new));
        try (Learner own = new Learner(0, block);
                Learner alone = new Learner(0, block)) {
            stepBoth(world, DataParallel.of(world, own.trainer), own, alone, 0);
            own.assertMatches(world, alone);
        }
    }

    @Test
    default void tensorsThatAreNotContiguous(Communicator world) {
        int wide = Buckets.SMALL_BYTES / 4;
        trainsAsOneProcess(
                world,
                manager -> new Formula(
                        (x, p) -> x.matMul(p.get(0)).matMul(p.get(1)).tanh().mean(new int[] {1}, true),
                        manager.randomNormal(new Shape(3, FEATURES)).transpose(),
                        manager.randomNormal(new Shape(wide, 3)).transpose()));
    }

    @Test
    default void aLayoutThatOnlyOneRankHas(Communicator world) {
        trainsAsOneProcess(world, manager -> {
            NDArray weights = manager.randomNormal(new Shape(FEATURES, 3));
            NDArray byColumns = manager.create(weights.transpose().toFloatArray(), new Shape(3, FEATURES));
            return new Formula(
                    (x, p) -> x.matMul(p.get(0)).mean(new int[] {1}, true),
                    world.rank() == 1 ? byColumns.transpose() : weights);
        });
    }

    @Test
    default void scalarEmptyIntegerAndUnusedParameters(Communicator world) {
        trainsAsOneProcess(
                world,
                manager -> new Formula(
                        (x, p) -> x.mul(p.get(0)).mean(new int[] {1}, true),
                        manager.randomNormal(new Shape()),
                        manager.zeros(new Shape(0)),
                        manager.randomInteger(0, 1000, new Shape(5), DataType.INT64),
                        manager.randomNormal(new Shape(5))));
    }

    @Test
    default void aParameterThatTwoLayersShare(Communicator world) {
        trainsAsOneProcess(world, manager -> {
            Block shared = Linear.builder().setUnits(FEATURES).build();
            return new SequentialBlock().add(shared).add(shared).add(Learner.layers());
        });
    }

    @Test
    default void sparseGradientsTrainAsDenseOnes(Communicator world) {
        Function<SparseFormat, Function<NDManager, Block>> embedding = format -> manager -> new Formula(
                (x, p) -> Embedding.embedding(x.argMax(1), p.get(0), format).head(),
                manager.randomNormal(new Shape(FEATURES, 1)));
        trainsAsOneProcess(world, embedding.apply(SparseFormat.COO), embedding.apply(SparseFormat.DENSE));
    }

    @Test
    default void aGradientThatOnlyTheLastRankHas(Communicator world) {
        int[] branch = {0};
        Function<NDManager, Block> block = manager -> new Formula(
                (x, p) -> x.matMul(p.get(branch[0])),
                manager.randomNormal(new Shape(FEATURES, 1)),
                manager.randomNormal(new Shape(FEATURES, 1)));
        try (Learner own = new Learner(world.rank(), block);
                Learner alone = new Learner(0, block)) {
            DataParallel parallel = DataParallel.of(world, own.trainer);
            for (int step = 0; step < 3; step++) {
                for (int rank = 0; rank < world.size(); rank++) {
                    branch[0] = rank == world.size() - 1 ? 1 : 0;
                    alone.backward(rank * ROWS, (rank + 1) * ROWS, 1.0 / world.size());
                    if (rank == world.rank()) {
                        own.backward(rank * ROWS, (rank + 1) * ROWS);
                    }
                }
                alone.trainer.step();
                parallel.step();
            }
            own.assertMatches(world, alone);
        }
    }

    @Test
    default void frozenParametersAreBroadcastAndStayUntilTheyAreUnfrozen(Communicator world) {
        try (Learner own = new Learner(world.rank(), 5);
                Learner alone = new Learner(0, 5)) {
            double[] start = alone.values(0);
            List.of(own, alone).forEach(learner -> learner.parameter(0).freeze(true));
            DataParallel parallel = DataParallel.of(world, own.trainer);
            stepBoth(world, parallel, own, alone, 0);
            assertThat(own.values(0)).isEqualTo(start);

            List.of(own, alone).forEach(learner -> learner.parameter(0).freeze(false));
            List.of(own, alone).forEach(learner -> learner.parameter(2).freeze(true));
            stepBoth(world, parallel, own, alone, 1);
            stepBoth(world, parallel, own, alone, 2);
            assertThat(own.values(0)).isNotEqualTo(start);
            own.assertMatches(world, alone);
        }
    }

    /** Which parameters Adam updates first is chance, so there are many unfrozen ones, and several tries. */
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    default void ranksStayIdenticalUnderAdamAfterUnfreezing(boolean newInstance, Communicator world) {
        for (int attempt = 0; attempt < 3; attempt++) {
            Optimizer adam = Optimizer.adam()
                    .optLearningRateTracker(Tracker.fixed(0.01f))
                    .build();
            try (Learner own =
                    new Learner(world.rank(), manager -> Learner.layers(3, 3, 3, 3), DataType.FLOAT32, adam)) {
                own.model.getBlock().freezeParameters(true);
                own.parameter(0).freeze(false);
                DataParallel parallel = DataParallel.of(world, own.trainer);
                for (int step = 0; step < 4; step++) {
                    own.backward(world.rank(), world.rank() + ROWS);
                    parallel.step();
                    if (step == 1) {
                        own.model.getBlock().freezeParameters(false);
                        parallel = newInstance ? DataParallel.of(world, own.trainer) : parallel;
                    }
                }
                own.assertSameOnAllRanks(world);
            }
        }
    }

    @Test
    default void batchNormStatisticsAreAveraged(Communicator world) {
        Function<NDManager, Block> block = manager ->
                new SequentialBlock().add(BatchNorm.builder().build()).add(Learner.layers());
        try (Learner own = new Learner(world.rank(), block);
                Learner alone = new Learner(0, block)) {
            DataParallel parallel = DataParallel.of(world, own.trainer);
            for (int step = 0; step < 3; step++) {
                stepBoth(world, parallel, own, alone, step);
            }
            own.assertSameOnAllRanks(world);
            assertThat(own.parameter(2).getName()).isEqualTo("runningMean");
            assertThat(own.values(2)).containsExactly(alone.values(2), within(1e-6));
            assertThat(own.values(3)).as("the running variance").doesNotContain(1.0);
        }
    }

    @Test
    default void float16(Communicator world) {
        try (Learner own = new Learner(world.rank(), manager -> Learner.layers(5), DataType.FLOAT16, Learner.sgd());
                Learner alone = new Learner(0, manager -> Learner.layers(5), DataType.FLOAT16, Learner.sgd())) {
            DataParallel parallel = DataParallel.of(world, own.trainer);
            for (int step = 0; step < 5; step++) {
                stepBoth(world, parallel, own, alone, step);
            }
            own.assertMatches(world, alone, 2e-3);
        }
    }

    @Test
    default void float64IsRefusedByDjlItself(Communicator world) {
        try (Learner own = new Learner(0, manager -> Learner.layers(), DataType.FLOAT64, Learner.sgd())) {
            own.backward(0, ROWS);
            assertThatThrownBy(own.trainer::step).hasMessageContaining("float64");
            assertThatThrownBy(DataParallel.of(world, own.trainer)::step).hasMessageContaining("float64");
        }
    }

    /** A subclass of DJL's trainer can train in float64. */
    @Test
    default void float64KeepsItsPrecisionBesideOtherTypes(Communicator world) {
        try (NDManager manager = NDManager.newBaseManager()) {
            NDArray doubles = manager.create(new double[] {1 + 1e-12 * world.rank(), 2});
            NDArray floats = manager.create(new float[] {world.rank()});
            NDArray scalar = manager.create(3.0 * world.rank());
            Weight weight = new Weight(manager);
            weight.set(1.0 / world.size());
            new Buckets(world, List.of(doubles, floats, scalar)).sumWeighted(weight);
            double meanRank = (world.size() - 1) / 2.0;
            assertThat(doubles.toDoubleArray()).containsExactly(new double[] {1 + 1e-12 * meanRank, 2}, within(1e-15));
            assertThat(floats.getFloat()).isEqualTo((float) meanRank);
            assertThat(scalar.getDouble()).isEqualTo(3 * meanRank);
        }
    }

    @Test
    default void aGradientThatTheUserHasMovedToOtherMemory(Communicator world) {
        try (Learner own = new Learner(world.rank(), 5);
                Learner alone = new Learner(0, 5)) {
            DataParallel parallel = DataParallel.of(world, own.trainer);
            own.backward(world.rank() * ROWS, (world.rank() + 1) * ROWS);
            NDArray gradient = own.parameter(0).getArray().getGradient();
            gradient.set(gradient.toFloatArray());
            parallel.step();
            alone.stepAlone(0, world.size() * ROWS);
            own.assertMatches(world, alone);
        }
    }

    @Test
    @SuppressWarnings("try") // Opening them is the point.
    default void insideAScopeAndAnOpenCollector(Communicator world) {
        try (Learner own = new Learner(world.rank(), 5);
                Learner alone = new Learner(0, 5)) {
            DataParallel parallel;
            try (NDScope scope = new NDScope()) {
                parallel = DataParallel.of(world, own.trainer);
            }
            own.backward(world.rank() * ROWS, (world.rank() + 1) * ROWS);
            try (GradientCollector collector = own.trainer.newGradientCollector()) {
                parallel.step();
            }
            alone.stepAlone(0, world.size() * ROWS);
            own.assertMatches(world, alone);
        }
    }

    @Test
    default void aContiguousTensorIsNotCopiedAndNoCopyIsKept() {
        try (NDManager manager = NDManager.newBaseManager()) {
            NDArray contiguous = manager.zeros(new Shape(2, 3));
            NDArray transposed = manager.zeros(new Shape(3, 2)).transpose();
            int arrays = manager.getManagedArrays().size();
            HostTensor.Loan own = new HostTensor(contiguous).borrow();
            HostTensor.Loan copy = new HostTensor(transposed).borrow();

            own.bytes.putFloat(4, 5);
            copy.bytes.putFloat(4, 7);

            assertThat(contiguous.toFloatArray()).containsExactly(0, 5, 0, 0, 0, 0);
            copy.giveBack();
            assertThat(manager.getManagedArrays().size()).isEqualTo(arrays);
            assertThat(transposed.toFloatArray()).containsExactly(0, 7, 0, 0, 0, 0);
        }
    }

    private static void trainsAsOneProcess(Communicator world, Function<NDManager, Block> block) {
        trainsAsOneProcess(world, block, block);
    }

    private static void trainsAsOneProcess(
            Communicator world, Function<NDManager, Block> block, Function<NDManager, Block> blockAlone) {
        try (Learner own = new Learner(world.rank(), block);
                Learner alone = new Learner(0, blockAlone)) {
            DataParallel parallel = DataParallel.of(world, own.trainer);
            for (int step = 0; step < 3; step++) {
                stepBoth(world, parallel, own, alone, step);
            }
            own.assertMatches(world, alone);
        }
    }

    private static void stepBoth(Communicator world, DataParallel parallel, Learner own, Learner alone, int step) {
        int start = step * ROWS * world.size();
        own.backward(start + ROWS * world.rank(), start + ROWS * (world.rank() + 1));
        parallel.step();
        alone.stepAlone(start, start + ROWS * world.size());
    }
}
