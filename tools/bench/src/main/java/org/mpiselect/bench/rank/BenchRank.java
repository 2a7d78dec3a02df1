package org.mpiselect.bench.rank;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.concurrent.FutureTask;
import org.mpiselect.Communicator;
import org.mpiselect.Mpi;
import org.mpiselect.MpiRuntime;
import org.mpiselect.binding.Native;
import org.mpiselect.runtime.platform.FileAccess;
import org.mpiselect.runtime.platform.Spelling;

/** The program of each rank. Its argument is the {@link Workload}, and rank 0 prints the results. */
public final class BenchRank {
    private static final Path HUGE_PAGE_MODE = Path.of("/sys/kernel/mm/transparent_hugepage/enabled");

    private BenchRank() {}

    public static void main(String[] arguments) {
        Workload workload = JsonLines.decode(arguments[0], Workload.class).orElseThrow();
        if (workload.usesDevice()) {
            DeviceRegion.useGpu();
        }
        MpiRuntime.select().run(workload.threadLevel(), mpi -> {
            Communicator world = mpi.world();
            report(world, conditions(mpi));
            if (world.size() == 1) {
                // The command sees this in the conditions, and explains.
                return;
            }
            if (workload.baselines().contains(Binding.C)) {
                NativeLoop.load(world);
            }
            if (workload.onWorkerThread()) {
                FutureTask<Boolean> sweeps = new FutureTask<>(() -> measure(mpi, workload), true);
                new Thread(sweeps, "worker").start();
                sweeps.get();
            } else {
                measure(mpi, workload);
            }
        });
    }

    private static void measure(Mpi mpi, Workload workload) {
        for (Operation operation : workload.operations()) {
            new SizeSweep(mpi, workload, operation).measure(timing -> report(mpi.world(), timing));
        }
    }

    private static RunConditions conditions(Mpi mpi) {
        int[] hosts = mpi.world().allGather(mpi.processorName().hashCode());
        return new RunConditions(
                mpi.world().size(),
                (int) Arrays.stream(hosts).distinct().count(),
                System.getProperty("java.version", "unknown"),
                Native.BACKEND.name(),
                Spelling.of(mpi.threadLevel()),
                FileAccess.text(HUGE_PAGE_MODE)
                        .map(modes -> modes.replaceAll("(?s).*\\[|].*", ""))
                        .orElse(null));
    }

    private static void report(Communicator world, Object value) {
        if (world.rank() == 0) {
            System.out.println(JsonLines.encode(value));
        }
    }
}
