import java.io.Serializable;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.mpiselect.Communicator;
import org.mpiselect.Mpi;
import org.mpiselect.Op;
import org.mpiselect.spark.MpiSpark;
import org.mpiselect.spark.PartitionTask;

/**
 * Spark prepares points near a line, and one MPI rank for each partition fits the line by gradient descent.
 *
 * <p>{@code mvn -q compile exec:exec} runs it on this machine, with Java 17 or 21. For a cluster, run {@code mvn package}
 * and then {@code spark-submit --jars 'target/lib/*' --class Regression target/regression.jar}.
 */
public class Regression {
    public record Point(double x, double y) {}

    public record Plan(double rate, int steps) {}

    /** Spark can collect only what is serializable. */
    public record Outcome(int rank, int points, double slope, double intercept) implements Serializable {}

    public static class Fit implements PartitionTask<Plan, Point, Outcome> {
        @Override
        public void run(Mpi mpi, Plan plan, Iterator<Point> rows, Consumer<Outcome> out) {
            Communicator world = mpi.world();
            List<Point> points = new ArrayList<>();
            rows.forEachRemaining(points::add);
            int total = world.allReduce(points.size(), Op.SUM);
            double slope = 0;
            double intercept = 0;
            for (int step = 0; step < plan.steps(); step++) {
                double[] gradient = new double[2];
                for (Point point : points) {
                    double error = slope * point.x() + intercept - point.y();
                    gradient[0] += error * point.x();
                    gradient[1] += error;
                }
                world.allReduce(gradient, Op.SUM);
                slope -= plan.rate() * gradient[0] / total;
                intercept -= plan.rate() * gradient[1] / total;
            }
            out.accept(new Outcome(world.rank(), points.size(), slope, intercept));
        }
    }

    public static void main(String[] args) {
        try (JavaSparkContext spark = new JavaSparkContext(new SparkConf().setAppName("Regression"))) {
            JavaRDD<Point> rows = spark.parallelize(
                            IntStream.range(0, 10_000).boxed().toList(), 2)
                    .map(i -> i / 5_000.0 - 1)
                    .map(x -> new Point(x, 3 * x + 2 + Math.sin(1000 * x) / 10));

            JavaRDD<Outcome> out = MpiSpark.mapPartitions(rows, Fit.class, new Plan(1.0, 50));

            for (Outcome each : out.collect()) {
                System.out.printf(
                        Locale.ROOT,
                        "Rank %d had %d points: y = %.2f x + %.2f%n",
                        each.rank(),
                        each.points(),
                        each.slope(),
                        each.intercept());
            }
        }
    }
}
