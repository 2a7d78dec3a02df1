package org.mpiselect.tests.launch;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.mpiselect.ChildProcesses;
import org.mpiselect.Communicator;
import org.mpiselect.Datatype;
import org.mpiselect.Mpi;
import org.mpiselect.MpiBuffer;
import org.mpiselect.MpiRuntime;
import org.mpiselect.Op;
import org.mpiselect.runtime.platform.Host;
import org.mpiselect.tests.support.Command;

/** The program of the launcher's tests. Its first argument says what to do. */
public final class Rank {
    private Rank() {}

    public static void main(String[] arguments) {
        List<String> rest = List.of(arguments).subList(1, arguments.length);
        MpiRuntime runtime = MpiRuntime.select();
        runtime.run(mpi -> {
            Communicator world = mpi.world();
            switch (arguments[0]) {
                case "world" -> say(world, "of " + world.allReduce(1, Op.SUM));
                case "host" -> say(world, "of " + world.allReduce(1, Op.SUM) + " on " + host());
                case "echo" -> say(world, rest + " " + System.getProperty("text") + " " + System.getenv("TEXT"));
                case "jvm" -> say(world, jvm());
                case "large" -> exchange(mpi);
                case "lines" -> printInPieces(world);
                case "count" -> say(world, rest.size() + " " + rest.get(rest.size() - 1));
                case "load" -> System.load(rest.get(0));
                case "hook" -> hangWithSlowHook(world);
                case "catch" -> workUntilStopped(mpi, !rest.isEmpty());
                case "hang" -> hang(world);
                case "throw" -> throwOnRankOne(world);
                case "nest" -> nest(runtime, world);
                default -> throw new IllegalArgumentException(arguments[0]);
            }
            world.barrier();
        });
    }

    private static void say(Communicator world, String text) {
        System.out.print(world.rank() + " " + text + "\n");
    }

    /** Does what a library would use cross-process copy for. */
    private static void exchange(Mpi mpi) {
        Communicator world = mpi.world();
        int[] received = new int[1 << 20];
        int[] sent = new int[received.length];
        sent[sent.length - 1] = 1;
        int other = 1 - world.rank();
        world.sendReceive(MpiBuffer.of(sent), other, 0, MpiBuffer.of(received), other, 0);
        try (MpiBuffer<Integer> exposed = mpi.allocate(Datatype.INT, 1)) {
            if (mpi.identity().vendor().isOpenMpi()) {
                world.createWindow(exposed).free();
            }
        }
        say(world, "of " + world.allReduce(received[received.length - 1], Op.SUM));
    }

    /** Java writes each part of a format on its own. */
    private static void printInPieces(Communicator world) {
        for (int line = 0; line < 5000; line++) {
            System.out.printf("rank %d says %d%n", world.rank(), line);
        }
    }

    /** Rank 0 is gone at once, which a starter would answer by killing the others. */
    private static void hangWithSlowHook(Communicator world) throws IOException {
        int rank = world.rank();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            LockSupport.parkNanos(TimeUnit.SECONDS.toNanos(rank == 0 ? 0 : 3));
            System.out.println(rank + " has saved");
        }));
        hang(world);
    }

    private static void workUntilStopped(Mpi mpi, boolean stubborn) throws InterruptedException {
        Communicator world = mpi.world();
        mpi.catchStopSignals();
        world.barrier();
        say(world, "waits as " + ProcessHandle.current().pid());
        int step = 0;
        while (!world.stopRequested() || stubborn) {
            Thread.sleep(20);
            step++;
        }
        say(world, "stops with the others: " + (world.allReduce(step, Op.MIN) == world.allReduce(step, Op.MAX)));
    }

    private static String host() {
        return Host.current().name();
    }

    private static String jvm() {
        Runtime runtime = Runtime.getRuntime();
        String collector = ManagementFactory.getGarbageCollectorMXBeans().get(0).getName();
        return runtime.availableProcessors() + " " + (runtime.maxMemory() >> 20) + " " + collector;
    }

    /** Waits for a message that never comes. It has a child, which must end with it. */
    private static void hang(Communicator world) throws IOException {
        ChildProcesses.builder("sleep", "600").start();
        world.barrier();
        say(world, "waits as " + ProcessHandle.current().pid());
        world.receive(MpiBuffer.of(new int[1]), (world.rank() + 1) % world.size(), 0);
    }

    private static void throwOnRankOne(Communicator world) throws IOException {
        if (world.rank() == 1) {
            throw new IOException("no such data set");
        }
        world.receive(MpiBuffer.of(new int[1]), 1, 0);
    }

    private static void nest(MpiRuntime runtime, Communicator world) throws IOException, InterruptedException {
        if (world.rank() == 1) {
            Process child = ChildProcesses.builder(
                            Command.java(Rank.class, "world").builder().command())
                    .start();
            say(world, "has a child: " + child.inputReader().readLine() + ", status " + child.waitFor());
            MpiRuntime.selector()
                    .require(runtime.identity().library().toString())
                    .launcher()
                    .ranks(2)
                    .mainClass(Rank.class)
                    .arguments("world")
                    .onOutput(line -> say(world, "has a job: " + line))
                    .timeout(Jobs.LIMIT)
                    .start()
                    .await();
        }
    }
}
