package org.mpiselect.djl;

import static org.assertj.core.api.Assertions.assertThat;

import ai.djl.Model;
import ai.djl.engine.Engine;
import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDList;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.types.DataType;
import ai.djl.ndarray.types.Shape;
import ai.djl.nn.Activation;
import ai.djl.nn.Block;
import ai.djl.nn.Parameter;
import ai.djl.nn.SequentialBlock;
import ai.djl.nn.core.Linear;
import ai.djl.training.DefaultTrainingConfig;
import ai.djl.training.GradientCollector;
import ai.djl.training.Trainer;
import ai.djl.training.loss.Loss;
import ai.djl.training.optimizer.Optimizer;
import ai.djl.training.tracker.Tracker;
import java.util.Arrays;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.mpiselect.Communicator;
import org.mpiselect.MpiBuffer;

/** A model with its trainer, on rows that depend only on their number. */
final class Learner implements AutoCloseable {
    static final int FEATURES = 6;

    /**
     * DJL's own calls {@code mul(Number)}, which leaves its factor to the garbage collector although the backward pass
     * needs it. A collection in between gives a random gradient.
     */
    private static final class SquaredError extends Loss {
        SquaredError() {
            super("squared error");
        }

        @Override
        public NDArray evaluate(NDList labels, NDList predictions) {
            return labels.head().sub(predictions.head()).square().mean();
        }
    }

    final Model model = Model.newInstance("test");
    final Trainer trainer;

    Learner(int seed, Function<NDManager, Block> block, DataType type, Optimizer optimizer) {
        Engine.getInstance().setRandomSeed(seed);
        model.setDataType(type);
        model.setBlock(block.apply(model.getNDManager()));
        trainer = model.newTrainer(new DefaultTrainingConfig(new SquaredError()).optOptimizer(optimizer));
        trainer.initialize(new Shape(1, FEATURES));
    }

    Learner(int seed, Function<NDManager, Block> block) {
        this(seed, block, DataType.FLOAT32, sgd());
    }

    Learner(int seed, int... widths) {
        this(seed, manager -> layers(widths));
    }

    /** Unlike Adam, it shows a gradient that is wrong by a factor. */
    static Optimizer sgd() {
        return Optimizer.sgd()
                .setLearningRateTracker(Tracker.fixed(0.01f))
                .optMomentum(0.5f)
                .optWeightDecays(0.01f)
                .build();
    }

    static SequentialBlock layers(int... widths) {
        SequentialBlock block = new SequentialBlock();
        for (int width : widths) {
            block.add(Linear.builder().setUnits(width).build()).add(Activation::tanh);
        }
        return block.add(Linear.builder().setUnits(1).build());
    }

    static NDArray features(NDManager manager, int from, int to) {
        float[] values = new float[(to - from) * FEATURES];
        for (int row = from; row < to; row++) {
            Random random = new Random(row * 1_000_003L);
            for (int i = 0; i < FEATURES; i++) {
                values[(row - from) * FEATURES + i] = (float) random.nextGaussian();
            }
        }
        return manager.create(values, new Shape(to - from, FEATURES));
    }

    static NDArray labels(NDArray features) {
        return features.sum(new int[] {1}, true).sin();
    }

    void backward(int from, int to) {
        backward(from, to, 1);
    }

    void backward(int from, int to, double lossFactor) {
        try (NDManager scope = trainer.getManager().newSubManager();
                GradientCollector collector = trainer.newGradientCollector()) {
            NDArray features = features(scope, from, to).toType(model.getDataType(), false);
            NDList predictions = trainer.forward(new NDList(features));
            NDArray loss = trainer.getLoss().evaluate(new NDList(labels(features)), predictions);
            collector.backward(loss.mul(scope.create(lossFactor)));
        }
    }

    /** Takes a step as plain DJL does, without other ranks. */
    void stepAlone(int from, int to) {
        backward(from, to);
        trainer.step();
    }

    Parameter parameter(int index) {
        return model.getBlock().getParameters().valueAt(index);
    }

    double[] values(int index) {
        try (NDArray copy = parameter(index).getArray().toType(DataType.FLOAT64, true)) {
            return copy.toDoubleArray();
        }
    }

    double[] values() {
        return IntStream.range(0, model.getBlock().getParameters().size())
                .mapToObj(this::values)
                .flatMapToDouble(Arrays::stream)
                .toArray();
    }

    void assertSameOnAllRanks(Communicator world) {
        long[] own =
                Arrays.stream(values()).mapToLong(Double::doubleToRawLongBits).toArray();
        long[] first = own.clone();
        world.broadcast(MpiBuffer.of(first), 0);
        assertThat(Arrays.mismatch(own, first))
                .as("the first value that differs from rank 0's")
                .isEqualTo(-1);
    }

    void assertMatches(Communicator world, Learner alone) {
        assertMatches(world, alone, 1e-5);
    }

    void assertMatches(Communicator world, Learner alone, double tolerance) {
        assertSameOnAllRanks(world);
        assertThat(largestDifference(values(), alone.values())).isLessThan(tolerance);
    }

    private static double largestDifference(double[] one, double[] other) {
        assertThat(one.length).isEqualTo(other.length);
        return IntStream.range(0, one.length)
                .mapToDouble(i -> Math.abs(one[i] - other[i]))
                .max()
                .orElseThrow();
    }

    @Override
    public void close() {
        trainer.close();
        model.close();
    }
}
