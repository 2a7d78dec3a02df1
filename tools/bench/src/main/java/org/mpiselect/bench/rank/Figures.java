package org.mpiselect.bench.rank;

import com.google.gson.Gson;
import java.util.Arrays;
import java.util.Map;
import java.util.function.LongSupplier;
import org.mpiselect.Mpi;

/** How the programs of {@code scripts/bench-compare} that have no sizes measure and report. */
final class Figures {
    private Figures() {}

    /** Runs two timings in turns, and returns the median ratio of the later half. The first half lets the JIT compile. */
    static double ratio(int rounds, LongSupplier ours, LongSupplier reference) {
        double[] ratios = new double[rounds];
        Arrays.setAll(ratios, round -> (double) ours.getAsLong() / reference.getAsLong());
        Arrays.sort(ratios, rounds / 2, rounds);
        return ratios[rounds * 3 / 4];
    }

    static long nanos(Runnable work) {
        long start = System.nanoTime();
        work.run();
        return System.nanoTime() - start;
    }

    /** Prints a line of JSON on rank 0. */
    static void print(Mpi mpi, String figure, double value) {
        if (mpi.world().rank() == 0) {
            System.out.println(new Gson()
                    .toJson(Map.of(
                            "figure",
                            figure,
                            "value",
                            value,
                            "label",
                            mpi.identity().name(),
                            "java",
                            Runtime.version().feature())));
        }
    }
}
