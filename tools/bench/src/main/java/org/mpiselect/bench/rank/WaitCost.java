package org.mpiselect.bench.rank;

import static org.mpiselect.binding.Native.C;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.mpiselect.Communicator;
import org.mpiselect.Datatype;
import org.mpiselect.Mpi;
import org.mpiselect.MpiBuffer;
import org.mpiselect.MpiRuntime;
import org.mpiselect.Request;
import org.mpiselect.Status;
import org.mpiselect.binding.Allocator;
import org.mpiselect.binding.Bound;
import org.mpiselect.binding.Handle;
import org.mpiselect.runtime.mpi.core.CallsInProgress;

/** Times many waits at once on rank 0, to which rank 1 sends. Rank 0 reads the compiled C loops from its input. The argument is the number of messages that are sent one at a time. */
public final class WaitCost {
    private static final int REQUESTS = 10_000;
    private static final int ROUNDS = 6;
    private static final int IDLE_MILLIS = 2000;

    private final Mpi mpi;
    private final Communicator world;
    private final MpiBuffer<Double> nothing = MpiBuffer.of(new double[0]);
    private final long values = Allocator.allocate((long) REQUESTS * Double.BYTES);
    private final long handles = Allocator.allocate((long) REQUESTS * Long.BYTES);
    private final long type = Handle.MPI_DOUBLE.value();
    private final long comm = Handle.MPI_COMM_WORLD.value();

    private WaitCost(Mpi mpi) {
        this.mpi = mpi;
        world = mpi.world();
    }

    public static void main(String[] arguments) {
        MpiRuntime.select().run(mpi -> {
            NativeLoop.load(mpi.world());
            WaitCost cost = new WaitCost(mpi);
            Figures.print(mpi, "awaitAny, streaming", cost.draining(REQUESTS, false));
            Figures.print(
                    mpi,
                    "awaitAny, one at a time",
                    cost.draining(Math.min(REQUESTS, Integer.parseInt(arguments[0])), true));
            cost.virtualThreads();
        });
    }

    private double draining(int count, boolean paced) {
        if (world.rank() == 0) {
            return Figures.ratio(ROUNDS, () -> drainInJava(count, paced), () -> drainInC(count, paced));
        }
        for (int drain = 0; drain < 2 * ROUNDS; drain++) {
            send(count, paced);
        }
        return 0;
    }

    private void send(int count, boolean paced) {
        for (int i = 0; i < count; i++) {
            if (paced || i == 0) {
                world.receive(nothing, 0, 0);
            }
            world.send(new double[] {i}, 0, 1);
        }
    }

    private long drainInJava(int count, boolean paced) {
        MpiBuffer<Double> all = MpiBuffer.ofAddress(values, Datatype.DOUBLE, REQUESTS);
        List<Request> requests = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            requests.add(world.iReceive(all.slice(i, 1), 1, 1));
        }
        return Figures.nanos(() -> {
            for (int i = 0; i < count; i++) {
                if (paced || i == 0) {
                    world.send(nothing, 1, 0);
                }
                Request.awaitAny(requests);
            }
        });
    }

    private long drainInC(int count, boolean paced) {
        for (long i = 0; i < count; i++) {
            require(C.MPI_Irecv(
                    values + i * Double.BYTES, 1, type, 1, 1, comm, handles + i * Bound.LAYOUT.handleBytes()));
        }
        return Figures.nanos(() -> require(drain(count, handles, paced, comm, type)));
    }

    private static native int drain(int count, long requests, boolean paced, long world, long type);

    private static void require(int code) {
        if (code != 0) {
            throw new IllegalStateException("The C loop got MPI error " + code + ".");
        }
    }

    private void virtualThreads() throws Exception {
        for (int count : new int[] {REQUESTS, REQUESTS, 4 * REQUESTS}) {
            if (world.rank() == 0) {
                serve(count);
            } else {
                // Waiting inside MPI would take a core from the threads that are starting.
                while (world.iProbe(0, 0).isEmpty()) {
                    Thread.sleep(1);
                }
                send(count, false);
            }
        }
    }

    /** Prints what the threads cost while they wait, and the time from the first message until all have ended. */
    private void serve(int count) throws Exception {
        ExecutorService threads = (ExecutorService)
                Executors.class.getMethod("newVirtualThreadPerTaskExecutor").invoke(null);
        List<Future<Status>> receives = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            receives.add(threads.submit(() -> world.receive(new double[1], 1, 1)));
        }
        while (CallsInProgress.all().size() < count) {
            Thread.sleep(100);
        }
        // Each thread polls for itself at first, and the JIT is still at work.
        Thread.sleep(IDLE_MILLIS + count / 3);
        long before = processorMillis();
        Thread.sleep(IDLE_MILLIS);
        Figures.print(
                mpi,
                count + " virtual threads, idle, percent of a core",
                100.0 * (processorMillis() - before) / IDLE_MILLIS);
        long start = System.nanoTime();
        world.send(nothing, 1, 0);
        for (Future<Status> receive : receives) {
            receive.get();
        }
        Figures.print(mpi, count + " virtual threads, microseconds each", (System.nanoTime() - start) / 1e3 / count);
        threads.shutdown();
    }

    private static long processorMillis() {
        return ProcessHandle.current().info().totalCpuDuration().orElseThrow().toMillis();
    }
}
