package org.mpiselect.djl;

import ai.djl.Model;
import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.types.Shape;
import ai.djl.training.DefaultTrainingConfig;
import ai.djl.training.Trainer;
import ai.djl.training.loss.Loss;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.mpiselect.Communicator;
import org.mpiselect.MpiBuffer;
import org.mpiselect.MpiRuntime;
import org.mpiselect.Op;

/**
 * The ranks of {@code scripts/bench-djl}. They time {@link DataParallel#step()} with a trainer whose own step does
 * nothing, in turn with one in-place allReduce of as many floats in native memory.
 */
public final class StepBenchmark {
    private StepBenchmark() {}

    /** Takes the seconds to measure each model for. It warms up for as long again. */
    public static void main(String[] arguments) {
        System.setProperty("OPT_OUT_TRACKING", "true");
        System.setProperty("ai.djl.offline", "true");
        double seconds = Double.parseDouble(arguments[0]);
        MpiRuntime.select().run(mpi -> {
            Communicator world = mpi.world();
            if (world.rank() == 0) {
                System.out.printf(
                        "%s %s, %d ranks, Java %d%n",
                        mpi.identity().vendor(),
                        mpi.identity().version(),
                        world.size(),
                        Runtime.version().feature());
                System.out.println("model                   tensors      MiB  allReduce us    step us   ratio");
            }
            measure(world, "MLP 784-128-64-10", layers(784, 128, 64, 10), seconds);
            measure(world, "MLP 784-1024-1024-10", layers(784, 1024, 1024, 10), seconds);
            measure(world, "shapes of ResNet-18", resNet18(), seconds);
            int[] narrow = new int[101];
            Arrays.fill(narrow, 64);
            measure(world, "100 layers of 64", layers(narrow), seconds);
        });
    }

    private static List<Integer> layers(int... widths) {
        List<Integer> sizes = new ArrayList<>();
        for (int i = 1; i < widths.length; i++) {
            sizes.addAll(List.of(widths[i - 1] * widths[i], widths[i]));
        }
        return sizes;
    }

    private static List<Integer> resNet18() {
        List<Integer> sizes = new ArrayList<>(List.of(3 * 64 * 7 * 7, 64, 64));
        for (int in = 64, out = 64; out <= 512; in = out, out *= 2) {
            for (int convolution = 0; convolution < 4; convolution++) {
                sizes.addAll(List.of((convolution == 0 ? in : out) * out * 3 * 3, out, out));
            }
            if (in != out) {
                sizes.addAll(List.of(in * out, out, out));
            }
        }
        sizes.addAll(layers(512, 1000));
        return sizes;
    }

    private static void measure(Communicator world, String name, List<Integer> sizes, double seconds) {
        try (Model model = Model.newInstance(name)) {
            NDArray[] tensors = sizes.stream()
                    .map(size -> model.getNDManager().zeros(new Shape(size)))
                    .toArray(NDArray[]::new);
            model.setBlock(new Formula((input, parameters) -> input, tensors));
            try (Trainer trainer = new Trainer(model, new DefaultTrainingConfig(Loss.l2Loss())) {
                @Override
                public void step() {}
            }) {
                trainer.initialize(new Shape(1));
                DataParallel parallel = DataParallel.of(world, trainer);
                int bytes =
                        Float.BYTES * sizes.stream().mapToInt(Integer::intValue).sum();
                MpiBuffer<Float> bare = MpiBuffer.of(ByteBuffer.allocateDirect(bytes)
                        .order(ByteOrder.nativeOrder())
                        .asFloatBuffer());
                Runnable[] rivals = {() -> world.allReduce(bare, Op.SUM), parallel::step};
                medianMicroseconds(world, rivals, seconds);
                double[] medians = medianMicroseconds(world, rivals, seconds);
                if (world.rank() == 0) {
                    System.out.printf(
                            Locale.ROOT,
                            "%-23s %7d %8.1f %13.0f %10.0f %7.2f%n",
                            name,
                            sizes.size(),
                            bytes / 1048576.0,
                            medians[0],
                            medians[1],
                            medians[1] / medians[0]);
                }
            }
        }
    }

    /** A call counts with its slowest rank. */
    private static double[] medianMicroseconds(Communicator world, Runnable[] rivals, double seconds) {
        List<double[]> rounds = new ArrayList<>();
        long end = System.nanoTime() + (long) (seconds * 1e9);
        do {
            double[] times = new double[rivals.length];
            for (int i = 0; i < rivals.length; i++) {
                world.barrier();
                long start = System.nanoTime();
                rivals[i].run();
                times[i] = (System.nanoTime() - start) / 1e3;
            }
            world.allReduce(times, Op.MAX);
            rounds.add(times);
        } while (world.broadcast(System.nanoTime() < end, 0));
        double[] medians = new double[rivals.length];
        Arrays.setAll(
                medians,
                i -> rounds.stream().mapToDouble(times -> times[i]).sorted().toArray()[rounds.size() / 2]);
        return medians;
    }
}
