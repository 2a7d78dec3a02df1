import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.mpiselect.Communicator;
import org.mpiselect.Launcher;
import org.mpiselect.Mpi;
import org.mpiselect.MpiBuffer;
import org.mpiselect.MpiRuntime;
import org.mpiselect.MpiSelector;
import org.mpiselect.Op;
import org.mpiselect.RankTask;
import org.mpiselect.Request;

/**
 * A driver that launches its own workers. They train a neural network with one hidden layer to tell a ring from its
 * surroundings, by data-parallel gradient descent, and reach the same loss however many they are.
 *
 * <p>{@code java -cp "$(mpi-select classpath)" Train.java 1 2 4} trains on 1, 2 and 4 ranks.
 */
public class Train {

    private static final int SAMPLES = 512;
    private static final int HIDDEN = 16;

    record Plan(int steps, double rate) {}

    record Losses(double first, double last) {}

    /** What each rank runs. */
    static class Fit implements RankTask<Plan, Losses> {
        @Override
        public Losses call(Mpi mpi, Plan plan) {
            Train network = new Train(mpi.world());
            double first = network.step(mpi.world(), plan.rate());
            double last = first;
            for (int step = 2; step <= plan.steps(); step++) {
                last = network.step(mpi.world(), plan.rate());
                if (step % 200 == 0 && mpi.world().rank() == 0) {
                    mpi.report("loss", last);
                }
            }
            return new Losses(first, last);
        }
    }

    /** This rank's share of the data. A point is x, y and a constant 1 for the bias. */
    private final List<double[]> points = new ArrayList<>();

    private final double[] inner = new double[HIDDEN * 3];
    private final double[] outer = new double[HIDDEN + 1];

    public static void main(String[] args) {
        MpiSelector selector = MpiRuntime.selector();
        System.out.println("Training with " + selector.identify().name());
        Launcher workers = selector.launcher()
                .timeout(Duration.ofMinutes(5))
                .onReport(report -> System.out.printf(Locale.ROOT, "  %s %.4f%n", report.name(), report.value()));
        for (String ranks : args.length == 0 ? new String[] {"2"} : args) {
            Losses losses = workers.ranks(Integer.parseInt(ranks))
                    .call(Fit.class, new Plan(600, 1.0))
                    .get(0);
            System.out.printf(Locale.ROOT, "%s ranks: loss %.9f -> %.9f%n", ranks, losses.first(), losses.last());
        }
    }

    /** Every rank draws the same weights and points, and keeps its share of the points. */
    private Train(Communicator world) {
        Random random = new Random(1);
        Arrays.setAll(inner, i -> random.nextGaussian());
        Arrays.setAll(outer, i -> random.nextGaussian() / HIDDEN);
        for (int i = 0; i < SAMPLES; i++) {
            double[] point = {random.nextGaussian(), random.nextGaussian(), 1};
            if (i % world.size() == world.rank()) {
                points.add(point);
            }
        }
    }

    /** Takes one step, and returns the mean cross-entropy before it. */
    private double step(Communicator world, double rate) {
        double[][] hidden = new double[points.size()][];
        double[] errors = new double[points.size()];
        double[] outerGradient = new double[outer.length];
        double loss = 0;
        for (int n = 0; n < points.size(); n++) {
            double[] point = points.get(n);
            hidden[n] = activations(point);
            double predicted = 1 / (1 + Math.exp(-dot(outer, 0, hidden[n])));
            double radius = Math.hypot(point[0], point[1]);
            boolean inRing = radius > 0.7 && radius < 1.6;
            loss -= Math.log(inRing ? predicted : 1 - predicted);
            errors[n] = predicted - (inRing ? 1 : 0);
            add(outerGradient, 0, errors[n], hidden[n]);
        }
        // The last layer's gradient is summed while back-propagation goes on.
        Request outerSum = world.iAllReduce(MpiBuffer.of(outerGradient), Op.SUM);

        double[] innerGradient = new double[inner.length];
        for (int h = 0; h < HIDDEN; h++) {
            for (int n = 0; n < points.size(); n++) {
                add(innerGradient, 3 * h, errors[n] * outer[h] * (1 - hidden[n][h] * hidden[n][h]), points.get(n));
            }
            if (h == HIDDEN / 2) {
                outerSum.test(); // most libraries move data only inside a call
            }
        }
        Request innerSum = world.iAllReduce(MpiBuffer.of(innerGradient), Op.SUM);
        double totalLoss = world.allReduce(loss, Op.SUM);
        Request.awaitAll(outerSum, innerSum);

        add(outer, 0, -rate / SAMPLES, outerGradient);
        add(inner, 0, -rate / SAMPLES, innerGradient);
        return totalLoss / SAMPLES;
    }

    private double[] activations(double[] point) {
        double[] values = new double[HIDDEN + 1];
        Arrays.setAll(values, h -> h == HIDDEN ? 1 : Math.tanh(dot(inner, 3 * h, point)));
        return values;
    }

    private static double dot(double[] weights, int offset, double[] values) {
        double sum = 0;
        for (int i = 0; i < values.length; i++) {
            sum += weights[offset + i] * values[i];
        }
        return sum;
    }

    private static void add(double[] target, int offset, double factor, double[] values) {
        for (int i = 0; i < values.length; i++) {
            target[offset + i] += factor * values[i];
        }
    }
}
