package org.mpiselect.tests.diagnosis;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import org.mpiselect.Communicator;
import org.mpiselect.Datatype;
import org.mpiselect.Mpi;
import org.mpiselect.MpiBuffer;
import org.mpiselect.MpiRuntime;
import org.mpiselect.Op;
import org.mpiselect.ThreadLevel;

/** Programs in which rank 1 hangs, crashes or leaves, while the others wait for it. */
final class Ending {
    private static final List<long[]> HOARD = new ArrayList<>();

    private Ending() {}

    public static void main(String[] arguments) throws Exception {
        if (arguments[0].equals("pool")) {
            throwBesideAPool();
        }
        MpiRuntime.select().run(mpi -> {
            Communicator world = mpi.world();
            if (world.rank() == 1) {
                end(arguments[0], world);
            } else {
                System.out.println("waits as " + world.rank());
            }
            world.barrier();
        });
    }

    private static void end(String how, Communicator world) throws Exception {
        switch (how) {
            case "hang" -> {
                Thread.class.getMethod("startVirtualThread", Runnable.class).invoke(null, (Runnable)
                        Ending::parkForGood);
                System.out.println("waits as 1");
                world.iReceive(new int[1], 0, 42).await();
            }
            case "crash" ->
                world.reduceLocal(MpiBuffer.ofAddress(8, Datatype.INT, 1), MpiBuffer.of(new int[1]), Op.SUM);
            case "heap" -> {
                while (HOARD.add(new long[16])) {
                    Thread.onSpinWait();
                }
            }
            case "exit" -> exit();
            default -> throw new IllegalArgumentException(how);
        }
    }

    @SuppressWarnings("SystemExitOutsideMain")
    private static void exit() {
        System.exit(0);
    }

    private static void parkForGood() {
        new CompletableFuture<>().join();
    }

    private static void throwBesideAPool() throws Exception {
        Mpi mpi = MpiRuntime.select().init(ThreadLevel.MULTIPLE);
        Executors.newFixedThreadPool(1).submit(() -> {}).get();
        if (mpi.world().rank() == 1) {
            throw new IllegalStateException("no input");
        }
        mpi.world().barrier();
    }
}
