import java.util.Arrays;
import java.util.Locale;
import org.mpiselect.Communicator;
import org.mpiselect.Datatype;
import org.mpiselect.Mpi;
import org.mpiselect.MpiBuffer;
import org.mpiselect.MpiRuntime;
import org.mpiselect.Op;

/**
 * Spreads heat over a plate of N by N points whose upper edge is hot: {@code mpi-select run -n 4 Jacobi.java N STEPS}.
 * Each rank has a strip of rows, and swaps its outer ones with its neighbours before each step.
 */
public class Jacobi {
    private static final int STEPS_PER_TIMING = 50;

    private final Communicator world;
    private final int rows;

    /** The points of a row, and the plate's edge on either side. */
    private final int width;

    /** The strip, with a neighbour's row or the plate's edge above and below it. */
    private MpiBuffer<Double> now;

    private MpiBuffer<Double> next;

    private Jacobi(Mpi mpi, int n) {
        world = mpi.world();
        rows = n / world.size() + (world.rank() < n % world.size() ? 1 : 0);
        width = n + 2;
        now = mpi.allocate(Datatype.DOUBLE, Math.multiplyExact(rows + 2, width));
        next = mpi.allocate(Datatype.DOUBLE, now.count());
        if (world.rank() == 0) {
            for (int column = 0; column < width; column++) {
                now.setDouble(column, 1);
                next.setDouble(column, 1);
            }
        }
    }

    public static void main(String[] arguments) {
        int n = arguments.length > 0 ? Integer.parseInt(arguments[0]) : 512;
        int steps = arguments.length > 1 ? Integer.parseInt(arguments[1]) : 1000;
        MpiRuntime.select().run(mpi -> {
            if (n < mpi.world().size() || steps < 1) {
                throw new IllegalArgumentException("Give at least one row for each rank, and at least one step.");
            }
            new Jacobi(mpi, n).solve(steps);
        });
    }

    private void solve(int steps) {
        double[] timings = new double[(steps - 1) / STEPS_PER_TIMING + 1];
        for (int i = 0; i < timings.length; i++) {
            int count = Math.min(STEPS_PER_TIMING, steps - i * STEPS_PER_TIMING);
            long start = System.nanoTime();
            for (int step = 0; step < count; step++) {
                step();
            }
            timings[i] = (System.nanoTime() - start) / 1e3 / count;
        }
        Arrays.sort(timings);
        double heat = world.allReduce(heat(), Op.SUM);
        if (world.rank() == 0) {
            System.out.printf(
                    Locale.ROOT,
                    "Heat %.6f after %d steps; the median step took %.1f microseconds%n",
                    heat,
                    steps,
                    timings[timings.length / 2]);
        }
        now.close();
        next.close();
    }

    private void step() {
        int above = world.rank() > 0 ? world.rank() - 1 : Communicator.PROC_NULL;
        int below = world.rank() < world.size() - 1 ? world.rank() + 1 : Communicator.PROC_NULL;
        world.sendReceive(row(1), above, 0, row(rows + 1), below, 0);
        world.sendReceive(row(rows), below, 0, row(0), above, 0);
        for (int i = 1; i <= rows; i++) {
            relax(now, next, i * width, width);
        }
        MpiBuffer<Double> old = now;
        now = next;
        next = old;
    }

    private MpiBuffer<Double> row(long number) {
        return now.slice(number * width, width);
    }

    /** Carries the row's last points along, which a C compiler does by itself and the JIT does not. */
    private static void relax(MpiBuffer<Double> from, MpiBuffer<Double> to, int row, int width) {
        double left = from.getDouble(row);
        double here = from.getDouble(row + 1);
        for (int at = row + 1; at < row + width - 1; at++) {
            double right = from.getDouble(at + 1);
            to.setDouble(at, 0.25 * (from.getDouble(at - width) + from.getDouble(at + width) + left + right));
            left = here;
            here = right;
        }
    }

    private double heat() {
        double sum = 0;
        for (int at = width; at < (rows + 1) * width; at++) {
            sum += now.getDouble(at);
        }
        return sum;
    }
}
