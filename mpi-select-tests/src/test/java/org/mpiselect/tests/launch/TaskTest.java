package org.mpiselect.tests.launch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Timer;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.mpiselect.Job;
import org.mpiselect.JobFailedException;
import org.mpiselect.Launcher;
import org.mpiselect.Mpi;
import org.mpiselect.MpiRuntime;
import org.mpiselect.RankException;
import org.mpiselect.RankReport;
import org.mpiselect.RankTask;
import org.mpiselect.TaskJob;
import org.mpiselect.tests.support.Await;
import org.mpiselect.tests.support.Command;
import org.mpiselect.tests.support.Outcome;
import org.mpiselect.tests.support.Slow;
import org.mpiselect.tests.support.TestLibrary;

/** A driver that gives its ranks a parameter, and gets their reports, results and exceptions. */
class TaskTest {
    private final List<String> lines = new CopyOnWriteArrayList<>();
    private final List<RankReport> reports = new CopyOnWriteArrayList<>();

    private Launcher launcher(TestLibrary library) {
        return Jobs.launcher(library)
                .jvmOptions(Command.QUICK_START)
                .onLine(line -> lines.add(line.text()))
                .onReport(reports::add);
    }

    private Launcher launcher() {
        return launcher(TestLibrary.MPICH_5);
    }

    @Test
    void resultsAndReportsArriveBesideTheOutput() throws Exception {
        Tasks.Plan plan = Tasks.plan(100_000, 100_000);

        List<Tasks.Answer> answers =
                launcher().start(Tasks.Echo.class, plan).future().get();

        assertWhole(plan, answers);
    }

    @Slow
    @Test
    void aLargeParameterAndAHundredMegabytesOfResultArriveWhole() {
        Tasks.Plan plan = Tasks.plan(10_000_000, Tasks.LARGE_RESULT);

        assertWhole(plan, launcher().call(Tasks.Echo.class, plan));
    }

    private void assertWhole(Tasks.Plan plan, List<Tasks.Answer> answers) {
        assertThat(answers).extracting(Tasks.Answer::rank).containsExactly(0, 1);
        assertThat(answers).extracting(Tasks.Answer::words).containsOnly(Jobs.AWKWARD);
        assertThat(answers).extracting(Tasks.Answer::ballastSum).containsOnly(Tasks.sum(plan.ballast()));
        assertThat(Arrays.mismatch(answers.get(1).data(), Tasks.noise(1, plan.resultBytes())))
                .isEqualTo(-1);
        assertThat(reports)
                .extracting(report -> report.rank() + " " + report.name() + " " + report.value())
                .containsExactlyInAnyOrder("0 rate é\n< 0.0", "1 rate é\n< 0.25");
        assertThat(lines).containsExactlyInAnyOrder("begun 0", "begun 0", "begun 1", "begun 1");
    }

    @Slow
    @ParameterizedTest
    @CsvSource({"MPICH_5, 1", "MPICH_5, 2", "OPEN_MPI_4, 2", "OPEN_MPI_5, 2", "INTEL, 2"})
    void aRanksExceptionIsTheCause(TestLibrary library, int ranks) {
        TaskJob<Integer> job = launcher(library).ranks(ranks).start(Tasks.Fail.class, new Tasks.Fail.How("throw", 1));

        JobFailedException failure = catchThrowableOfType(JobFailedException.class, job::results);

        assertThat(failure.failedRank()).hasValue(ranks - 1);
        RankException cause = (RankException) failure.getCause();
        assertThat(cause).hasToString(Tasks.Fail.OnlyHere.class.getName() + ": bad é\nrow 0");
        assertThat(cause.getStackTrace()[0].toString()).startsWith(Tasks.Fail.class.getName() + ".call(Tasks.java:");
        assertThat(cause.getCause()).hasToString("java.io.IOException: disk");
        assertThat(cause.getSuppressed()).singleElement().hasToString("java.lang.IllegalStateException");
        assertThatThrownBy(job.future()::get).cause().isInstanceOf(JobFailedException.class);
    }

    @Slow
    @Test
    void aPlainProgramsExceptionIsTheCauseToo() {
        Job job = launcher().mainClass(Throwing.class).start();

        assertThatThrownBy(job::await)
                .cause()
                .hasToString("java.lang.ArithmeticException: round")
                .hasNoCause();
    }

    static final class Throwing {
        public static void main(String[] arguments) {
            MpiRuntime.select().init();
            Exception thrown = new ArithmeticException("round");
            thrown.addSuppressed(new IllegalStateException(thrown));
            throw (ArithmeticException) thrown;
        }
    }

    @Slow
    @Test
    void aRankThatExitsWithoutItsResultFailsTheJob() {
        assertThatThrownBy(() -> launcher().ranks(1).call(Tasks.Fail.class, new Tasks.Fail.How("exit", 1)))
                .isInstanceOf(JobFailedException.class)
                .hasMessageContaining("ended with status 0, but gave no result");
    }

    @Slow
    @Test
    void reportsArriveWhileTheJobRunsAndTheFutureCancelsIt() {
        TaskJob<Integer> job = launcher().restarts(3).start(Tasks.Fail.class, new Tasks.Fail.How("sleep", 9));
        CompletableFuture<List<Integer>> future = job.future();
        Await.until("both ranks have reported", () -> reports.size() == 2);
        assertThat(future).isNotDone();

        future.cancel(true);

        assertThat(job.awaitExit()).isEqualTo(Job.CANCELLED);
        assertThat(reports).hasSize(2);
    }

    @Slow
    @Test
    void aTaskCannotCloseItsWayToTheDriver() {
        assertThatThrownBy(() -> launcher().ranks(1).call(Tasks.Fail.class, new Tasks.Fail.How("close", 1)))
                .cause()
                .hasToString("java.io.IOException: after closing");
    }

    @Slow
    @ParameterizedTest
    @CsvSource({"MPICH_5, halt", "OPEN_MPI_5, throw"})
    void aFailedJobStartsAgainAndKnowsItsAttempt(TestLibrary library, String way) {
        List<Integer> attempts = launcher(library).restarts(3).call(Tasks.Fail.class, new Tasks.Fail.How(way, 2));

        assertThat(attempts).containsExactly(2, 2);
        assertThat(reports).allMatch(report -> report.attempt() == report.value());
        assertThat(lines)
                .filteredOn(line -> line.contains("Restart"))
                .hasSize(2)
                .last()
                .asString()
                .contains("Rank 1 on", "Restart 2 of 3");
    }

    @Slow
    @Test
    void theLastFailureCarriesTheEarlierOnes() {
        Throwable failure =
                catchThrowable(() -> launcher().restarts(1).call(Tasks.Fail.class, new Tasks.Fail.How("throw", 9)));

        assertThat(failure).cause().hasMessageEndingWith("row 1");
        assertThat(failure.getSuppressed()).hasSize(1);
        assertThat(failure.getSuppressed()[0]).cause().hasMessageEndingWith("row 0");
    }

    @Slow
    @Test
    void aRankThatWaitsForALateOneSaysThatMpiHasYetToStart() {
        try (Job job = launcher().mainClass(Late.class).start()) {
            Await.until(
                    "rank 1 says so", () -> job.stacks().getOrDefault(1, "").startsWith("It waits for MPI to start."));
        }
    }

    static final class Late {
        public static void main(String[] arguments) throws InterruptedException {
            MpiRuntime runtime = MpiRuntime.select();
            Thread.sleep(runtime.rank() == 0 ? Long.MAX_VALUE : 0);
            runtime.init();
        }
    }

    @Slow
    @Test
    void theTimeoutCoversAllAttempts() {
        Launcher failing = launcher().ranks(1).command("false").restarts(Integer.MAX_VALUE);

        assertThat(failing.timeout(Duration.ofSeconds(2)).start().awaitExit()).isEqualTo(Job.TIMED_OUT);
    }

    @Slow
    @Test
    void theCommandLineRestartsANativeProgram() {
        Command run = Command.mpiSelect(
                        "run", "--restarts", 2, "--", "sh", "-c", "echo $MPI_SELECT_JOB_ATTEMPT; exit 3")
                .using(TestLibrary.MPICH_5);
        Command quiet = Command.of(
                        "sh",
                        "-c",
                        "exec \"$@\" </dev/null",
                        "sh",
                        run.builder().command())
                .using(TestLibrary.MPICH_5);

        Outcome outcome = quiet.run();

        assertThat(outcome.status()).isEqualTo(3);
        assertThat(outcome.lines()).containsExactly("0", "1", "2");
        assertThat(run.input("once\n").run().failed().err()).contains("cannot have standard input", "</dev/null");
    }

    @Slow
    @Test
    void inputFollowsTheParameterAndLeftThreadsHoldNothingUp() {
        Launcher launcher = launcher().input(new ByteArrayInputStream("typed".getBytes(UTF_8)));

        assertThat(launcher.call(Reading.class, null)).containsExactly("typed", null);
    }

    abstract static class WithoutParameter<R> implements RankTask<Void, R> {}

    static final class Reading extends WithoutParameter<String> {
        @Override
        public String call(Mpi mpi, Void nothing) throws IOException {
            new Timer();
            String typed = new String(System.in.readAllBytes(), UTF_8);
            return typed.isEmpty() ? null : typed;
        }
    }

    @Slow
    @Test
    void aResultPastTheLimitIsAClearError() {
        assertThatThrownBy(() -> launcher().ranks(1).jvmOptions("-Xmx6g").call(Zeros.class, 1 << 30))
                .cause()
                .hasMessageContainingAll("The result of " + Zeros.class.getName(), "the limit is 1 GiB");
    }

    @Slow
    @ParameterizedTest
    @ValueSource(ints = {51, 101})
    void aDriverWithoutRoomToReceiveOrDecodeTheResultSaysSo(int megabytes) {
        assertThat(smallDriver(1, megabytes).failed().err())
                .contains("has no room for what rank 0 returns. Raise the driver's -Xmx");
    }

    @Slow
    @Test
    void aDriverNeedNotHoldAllResultsTwice() {
        smallDriver(4, 13).succeeded();
    }

    private static Outcome smallDriver(int ranks, int megabytesEach) {
        return Command.java(Zeros.class, ranks, megabytesEach)
                .set("JAVA_TOOL_OPTIONS", "-Xmx100m")
                .using(TestLibrary.MPICH_5)
                .run();
    }

    static final class Zeros implements RankTask<Integer, byte[]> {
        public static void main(String[] arguments) {
            MpiRuntime.selector()
                    .launcher()
                    .ranks(Integer.parseInt(arguments[0]))
                    .jvmOptions("-Xmx512m")
                    .call(Zeros.class, Integer.parseInt(arguments[1]) << 20);
        }

        @Override
        public byte[] call(Mpi mpi, Integer length) {
            return new byte[length];
        }
    }

    @Test
    void whatCannotWorkIsRefusedBeforeAnyRankStarts() {
        class Inner extends WithoutParameter<String> {
            @Override
            public String call(Mpi mpi, Void nothing) {
                return lines.toString();
            }
        }
        Launcher launcher = launcher();

        assertThatThrownBy(() -> launcher.call(Inner.class, null)).hasMessageContaining("top-level or static class");
        assertThatThrownBy(() -> launcher.call(Unsendable.class, null))
                .hasMessageContainingAll("The result of", "java.lang.Thread");
        assertThatThrownBy(() -> launcher.arguments("x").call(Reading.class, null))
                .hasMessageContaining("into its parameter");
        assertThatThrownBy(() -> launcher.starterArguments("-l").call(Reading.class, null))
                .hasMessageContaining("tagOutput(true)");
        assertThatThrownBy(() -> launcher.restarts(1).input(System.in).call(Reading.class, null))
                .hasMessageContaining("cannot have standard input");
        assertThatThrownBy(() -> launcher.restarts(-1)).hasMessageContaining("0 or more");
    }

    static final class Unsendable extends WithoutParameter<Thread> {
        @Override
        public Thread call(Mpi mpi, Void nothing) {
            return Thread.currentThread();
        }
    }
}
