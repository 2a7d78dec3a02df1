package org.mpiselect.tests.launch;

import java.io.IOException;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.TreeSet;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.zip.CRC32;
import org.mpiselect.JobFailedException;
import org.mpiselect.Launcher;
import org.mpiselect.Mpi;
import org.mpiselect.MpiRuntime;
import org.mpiselect.RankTask;
import org.mpiselect.Starter;

/** The tasks of the driver's tests, and a driver that runs on another host than the tests. */
@SuppressWarnings("ArrayRecordComponent") // They are never compared.
public final class Tasks {
    static final int LARGE_RESULT = 100_000_000;

    private Tasks() {}

    record Plan(double rate, List<String> words, byte[] ballast, int resultBytes) {}

    record Answer(int rank, String host, List<String> words, long ballastSum, byte[] data) {}

    static Plan plan(int ballastBytes, int resultBytes) {
        return new Plan(0.25, Jobs.AWKWARD, noise(-1, ballastBytes), resultBytes);
    }

    static byte[] noise(int seed, int length) {
        byte[] bytes = new byte[length];
        new SplittableRandom(seed).nextBytes(bytes);
        return bytes;
    }

    static long sum(byte[] bytes) {
        CRC32 sum = new CRC32();
        sum.update(bytes);
        return sum.getValue();
    }

    static class Echo implements RankTask<Plan, Answer> {
        @Override
        public Answer call(Mpi mpi, Plan plan) {
            int rank = mpi.world().rank();
            System.out.print("begun ");
            System.err.print("begun ");
            mpi.report("rate é\n<", plan.rate() * rank);
            System.out.println(rank);
            System.err.println(rank);
            byte[] data = noise(rank, mpi.processorName().equals("alpha") ? 1000 : plan.resultBytes());
            return new Answer(rank, mpi.processorName(), plan.words(), sum(plan.ballast()), data);
        }
    }

    /** Its last rank fails in the named way, in as many attempts as are given. */
    static class Fail implements RankTask<Fail.How, Integer> {
        record How(String way, int attempts) {}

        static class OnlyHere extends Exception {
            OnlyHere(String message, Throwable cause) {
                super(message, cause);
            }
        }

        @Override
        public Integer call(Mpi mpi, How how) throws Exception {
            mpi.report("attempt", mpi.attempt());
            if (mpi.world().rank() == mpi.world().size() - 1 && mpi.attempt() < how.attempts()) {
                switch (how.way()) {
                    case "throw" -> {
                        Exception thrown = new OnlyHere("bad é\nrow " + mpi.attempt(), new IOException("disk"));
                        thrown.addSuppressed(new IllegalStateException());
                        throw thrown;
                    }
                    case "close" -> {
                        System.err.close();
                        throw new IOException("after closing");
                    }
                    case "halt" -> Runtime.getRuntime().halt(9);
                    case "exit" -> System.exit(0);
                    case "sleep" -> Thread.sleep(Long.MAX_VALUE);
                    default -> throw new AssertionError(how);
                }
            }
            mpi.world().barrier();
            return mpi.attempt();
        }
    }

    /** Prints whether large values have crossed whole, and then the cause of a failure and the attempt after one. */
    public static void main(String[] arguments) {
        List<String> reports = new CopyOnWriteArrayList<>();
        Launcher launcher = MpiRuntime.selector()
                .launcher()
                .timeout(Duration.ofMinutes(2))
                .onLine(line -> {})
                .onReport(report -> reports.add(report.rank() + "=" + report.value()));
        launcher = arguments[0].equals("srun")
                ? launcher.starter(Starter.SRUN).ranks(2).ranksPerHost(1)
                : launcher.hosts("beta", "alpha").remoteShell(arguments[0]).allowRoot(true);
        Plan plan = plan(3_000_000, Integer.parseInt(arguments[1]));
        Answer far = launcher.call(Echo.class, plan).stream()
                .filter(answer -> answer.host().equals("beta"))
                .findFirst()
                .orElseThrow();
        System.out.println((far.ballastSum() == sum(plan.ballast())) + " "
                + Arrays.equals(far.data(), noise(far.rank(), plan.resultBytes())) + " " + new TreeSet<>(reports));
        try {
            launcher.restarts(1).call(Fail.class, new Fail.How("throw", 2));
        } catch (JobFailedException e) {
            System.out.println(e.getCause().getMessage().replace("é\n", ""));
        }
    }
}
