package org.mpiselect.tests.launch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.mpiselect.Job;
import org.mpiselect.Launcher;
import org.mpiselect.MpiRuntime;
import org.mpiselect.tests.support.Await;
import org.mpiselect.tests.support.Command;
import org.mpiselect.tests.support.Outcome;
import org.mpiselect.tests.support.Slow;
import org.mpiselect.tests.support.TestLibrary;

/** The driver's own code, as a job calls it: listeners, the stages of futures, and streams. */
@Slow
class JobCallbackTest {
    private static Launcher launcher() {
        return Jobs.launcher(TestLibrary.MPICH_5).jvmOptions(Command.QUICK_START);
    }

    @Test
    void aListenerThatThrowsEndsTheJobForGood() {
        IOException broken = new IOException("no plot");
        Launcher launcher = launcher().ranks(1).restarts(3);
        Launcher ofReports = launcher.onReport(report -> throwAsKotlinDoes(broken));
        Launcher ofLines = launcher.command("echo", "a line").onLine(line -> throwAsKotlinDoes(broken));

        assertThatThrownBy(() -> ofReports.call(Tasks.Fail.class, new Tasks.Fail.How("sleep", 9)))
                .hasMessageContaining("reports or results could not be delivered")
                .satisfies(failure -> assertThat(failure.getSuppressed()).containsExactly(broken));
        assertThatThrownBy(ofLines.start()::await).hasMessageContaining("output could not be delivered: " + broken);
    }

    @SuppressWarnings("unchecked")
    private static <E extends Exception> void throwAsKotlinDoes(Exception checked) throws E {
        throw (E) checked;
    }

    @Test
    void aJobEndsIfTheThreadThatCarriesItsOutputDies() {
        Outcome outcome =
                Command.java(FullHeap.class).using(TestLibrary.MPICH_5).run();

        assertThat(outcome.failed().err()).contains("output could not be delivered: java.lang.OutOfMemoryError");
    }

    static final class FullHeap {
        public static void main(String[] arguments) {
            System.setOut(new PrintStream(new OutputStream() {
                private final AtomicBoolean full = new AtomicBoolean(true);

                @Override
                public void write(int next) {
                    if (full.getAndSet(false)) {
                        throw new OutOfMemoryError("simulated");
                    }
                }
            }));
            MpiRuntime.selector()
                    .launcher()
                    .command("sh", "-c", "echo a line; exec sleep 1000")
                    .start()
                    .await();
        }
    }

    @Test
    void aListenerOfReportsGetsNoStacksAndIsToldWhy() {
        Outcome outcome = Command.java(Curious.class).using(TestLibrary.MPICH_5).run();

        assertThat(outcome.succeeded().err() + outcome.lines()).contains("Ask from another thread.");
    }

    static final class Curious {
        public static void main(String[] arguments) {
            CompletableFuture<Job> job = new CompletableFuture<>();
            job.complete(MpiRuntime.selector()
                    .launcher()
                    .onReport(report -> {
                        job.join().stacks();
                        job.join().cancel();
                    })
                    .start(Tasks.Fail.class, new Tasks.Fail.How("sleep", 1)));
            job.join().awaitExit();
        }
    }

    @Test
    void aListenerCanCancelAJobAsItStartsAgain() {
        CompletableFuture<Job> job = new CompletableFuture<>();
        AtomicInteger starts = new AtomicInteger();
        job.complete(launcher()
                .ranks(Runtime.getRuntime().availableProcessors() + 1)
                .command("sh", "-c", "[ $MPI_SELECT_JOB_ATTEMPT = 1 ] && exec sleep 1000")
                .restarts(1)
                .onErrorOutput(line -> {
                    if (line.contains("ranks share") && starts.incrementAndGet() == 2) {
                        job.join().cancel();
                    }
                })
                .start());

        assertThat(job.join().awaitExit()).isEqualTo(Job.CANCELLED);
    }

    @Test
    void futuresMayWaitForEachOtherAndTheirStagesRunBeforeTheJvmEnds() {
        Outcome outcome = Command.java(Chained.class).using(TestLibrary.MPICH_5).run();

        assertThat(outcome.succeeded().lines()).containsExactly("after main");
    }

    static final class Chained {
        @SuppressWarnings("FutureReturnValueIgnored")
        public static void main(String[] arguments) {
            Thread main = Thread.currentThread();
            Job job = MpiRuntime.selector().launcher().command("sleep", "1000").start();
            CompletableFuture<?> earlier = job.future();
            job.future().whenComplete((value, thrown) -> {
                earlier.handle((same, sameThrown) -> 0).join();
                Await.until("main has returned", () -> !main.isAlive());
                System.out.println("after main");
            });
            job.cancel();
        }
    }
}
