package org.mpiselect.tests.diagnosis;

import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.stream.Stream;
import org.mpiselect.Communicator;
import org.mpiselect.Datatype;
import org.mpiselect.Mpi;
import org.mpiselect.MpiBuffer;
import org.mpiselect.MpiRuntime;
import org.mpiselect.Op;
import org.mpiselect.Request;
import org.mpiselect.runtime.platform.FileAccess;

/** Right programs that strain a rank's memory, stack or threads. Each prints what it has measured. */
final class Strain {
    private Strain() {}

    public static void main(String[] arguments) {
        int scale = Integer.parseInt(arguments[1]);
        MpiRuntime.select()
                .run(mpi -> System.out.println(
                        switch (arguments[0]) {
                            case "drop" -> drop(mpi, scale);
                            case "buffers" -> hold(mpi, 500 * scale);
                            case "sends" -> send(mpi.self(), 600 * scale);
                            case "stages" -> block(mpi.self(), 3000 * scale);
                            case "overflow" -> overflow(mpi);
                            default -> throw new IllegalArgumentException(arguments[0]);
                        }));
    }

    /** Returns the peak in MiB, after dropping 3 GiB. */
    private static long drop(Mpi mpi, int scale) {
        try (MpiBuffer<Byte> data = mpi.allocate(Datatype.BYTE, 1 << 20)) {
            for (int i = 0; i < 1536 * scale; i++) {
                mpi.allocate(Datatype.BYTE, 1 << 20).copyFrom(data);
                mpi.self().allGatherNew(data);
            }
        }
        return kibibytes("VmHWM") >> 10;
    }

    /** Returns the growth in percent of the need. */
    private static long hold(Mpi mpi, int count) {
        byte[] data = new byte[256 << 10];
        List<MpiBuffer<Byte>> buffers = new ArrayList<>();
        long before = kibibytes("VmRSS");
        for (int i = 0; i < count; i++) {
            buffers.add(mpi.allocate(Datatype.BYTE, data.length));
            buffers.get(i).copyFrom(data);
        }
        long grown = kibibytes("VmRSS") - before;
        buffers.forEach(MpiBuffer::close);
        return 100 * grown / (256L * count);
    }

    /** Likewise. Rows are always copied, where a plain array may be pinned. */
    private static long send(Communicator self, int count) {
        byte[][] data = new byte[1][140_000];
        self.sendReceive(MpiBuffer.of(data), 0, 0, 0, 0);
        long before = kibibytes("VmRSS");
        List<Request> sends = Stream.generate(() -> self.iSend(MpiBuffer.of(data), 0, 0))
                .limit(count)
                .toList();
        long grown = kibibytes("VmRSS") - before;
        sends.forEach(send -> self.receive(new byte[140_000], 0, 0));
        Request.awaitAll(sends);
        return 100 * grown * 1024 / (140_000L * count);
    }

    /** Returns the peak number of platform threads. */
    private static long block(Communicator self, int count) throws InterruptedException {
        CompletableFuture<Void> gate = new CompletableFuture<>();
        CountDownLatch entered = new CountDownLatch(Runtime.version().feature() >= 21 ? count : 100);
        List<CompletableFuture<Void>> stages = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            stages.add(self.iReceive(new int[1], 0, 0).future().thenRun(() -> {
                entered.countDown();
                gate.join();
            }));
        }
        stages.forEach(stage -> self.send(1, 0, 0));
        entered.await();
        gate.complete(null);
        stages.forEach(CompletableFuture::join);
        return ManagementFactory.getThreadMXBean().getPeakThreadCount();
    }

    /** Makes calls at every depth around the end of the stack, and returns how many overflowed. */
    private static long overflow(Mpi mpi) {
        try (Communicator alone = mpi.self().duplicate();
                MpiBuffer<Long> data = mpi.allocate(Datatype.LONG, 1)) {
            List<Runnable> calls =
                    List.of(() -> alone.allReduce(data, Op.SUM), () -> alone.allGather(1), alone::barrier);
            long overflows = 0;
            for (int round = 0; round < 60; round++) {
                calls.forEach(Runnable::run);
                overflows += descend(calls.get(round % calls.size()));
                overflows += unwind(calls.get(round % calls.size()))[0];
            }
            return overflows;
        }
    }

    @SuppressWarnings("InfiniteRecursion")
    private static int descend(Runnable call) {
        try {
            call.run();
            return descend(call);
        } catch (StackOverflowError full) {
            return 1;
        }
    }

    /** Tries the call on the way back up, until it fits. The second number is 1 from then on. */
    @SuppressWarnings("InfiniteRecursion")
    private static int[] unwind(Runnable call) {
        int[] state;
        try {
            state = unwind(call);
        } catch (StackOverflowError full) {
            state = new int[2];
        }
        if (state[1] == 0) {
            try {
                call.run();
                state[1] = 1;
            } catch (StackOverflowError full) {
                state[0]++;
            }
        }
        return state;
    }

    private static long kibibytes(String field) {
        return FileAccess.text(Path.of("/proc/self/status"))
                .orElseThrow()
                .lines()
                .filter(line -> line.startsWith(field))
                .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
                .sum();
    }
}
