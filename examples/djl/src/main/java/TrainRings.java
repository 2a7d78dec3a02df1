import ai.djl.Model;
import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDList;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.types.Shape;
import ai.djl.nn.Activation;
import ai.djl.nn.SequentialBlock;
import ai.djl.nn.core.Linear;
import ai.djl.training.DefaultTrainingConfig;
import ai.djl.training.EasyTrain;
import ai.djl.training.Trainer;
import ai.djl.training.dataset.ArrayDataset;
import ai.djl.training.dataset.Batch;
import ai.djl.training.loss.Loss;
import ai.djl.training.optimizer.Optimizer;
import ai.djl.training.tracker.Tracker;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.mpiselect.Mpi;
import org.mpiselect.MpiRuntime;
import org.mpiselect.RankTask;
import org.mpiselect.djl.DataParallel;

/** Trains a network on two ranks to tell the points of an inner ring from those of an outer one. */
public class TrainRings implements RankTask<TrainRings.Plan, TrainRings.Outcome> {
    public record Plan(int points, int epochs, int batchSize, float rate) {}

    public record Outcome(int rank, int rows, double accuracy) {}

    public static void main(String[] arguments) {
        List<Outcome> outcomes = MpiRuntime.selector()
                .launcher()
                .ranks(2)
                .environment("OPT_OUT_TRACKING", "true") // DJL's telemetry would ask a cloud metadata address.
                .environment("DJL_OFFLINE", "true")
                .onReport(report -> System.out.printf(Locale.ROOT, "%s %.3f%n", report.name(), report.value()))
                .call(TrainRings.class, new Plan(1000, 5, 64, 0.02f));
        outcomes.forEach(System.out::println);
    }

    @Override
    public Outcome call(Mpi mpi, Plan plan) throws Exception {
        DefaultTrainingConfig config = new DefaultTrainingConfig(Loss.softmaxCrossEntropyLoss())
                .optOptimizer(Optimizer.adam()
                        .optLearningRateTracker(Tracker.fixed(plan.rate()))
                        .build());
        try (Model model = Model.newInstance("rings")) {
            model.setBlock(new SequentialBlock()
                    .add(Linear.builder().setUnits(32).build())
                    .add(Activation::relu)
                    .add(Linear.builder().setUnits(2).build()));
            NDList rings = rings(model.getNDManager(), plan.points());
            ArrayDataset dataset = new ArrayDataset.Builder()
                    .setData(rings.get(0))
                    .optLabels(rings.get(1))
                    .setSampling(plan.batchSize(), true)
                    .build();
            try (Trainer trainer = model.newTrainer(config)) {
                trainer.initialize(new Shape(1, 2));
                DataParallel parallel = DataParallel.of(mpi.world(), trainer);
                int rows = 0;
                for (int epoch = 0; epoch < plan.epochs(); epoch++) {
                    for (Batch batch : parallel.shard(dataset, plan.batchSize(), epoch)) {
                        EasyTrain.trainBatch(trainer, batch);
                        parallel.step();
                        rows += batch.getSize();
                        batch.close();
                    }
                    if (mpi.world().rank() == 0) {
                        mpi.report("accuracy", accuracy(trainer, rings));
                    }
                }
                return new Outcome(mpi.world().rank(), rows, accuracy(trainer, rings));
            }
        }
    }

    /** Returns points and their labels, which are the same on every rank. */
    private static NDList rings(NDManager manager, int count) {
        Random random = new Random(1);
        float[][] points = new float[count][];
        long[] labels = new long[count];
        for (int i = 0; i < count; i++) {
            labels[i] = i % 2;
            double radius = 1 + i % 2 + 0.2 * random.nextGaussian();
            double angle = 2 * Math.PI * random.nextDouble();
            points[i] = new float[] {(float) (radius * Math.cos(angle)), (float) (radius * Math.sin(angle))};
        }
        return new NDList(manager.create(points), manager.create(labels));
    }

    private static double accuracy(Trainer trainer, NDList rings) {
        NDArray guesses = trainer.evaluate(new NDList(rings.get(0))).head().argMax(1);
        return (double) guesses.eq(rings.get(1)).countNonzero().getLong() / guesses.size();
    }
}
