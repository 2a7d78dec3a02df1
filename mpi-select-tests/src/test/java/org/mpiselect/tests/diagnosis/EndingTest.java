package org.mpiselect.tests.diagnosis;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.mpiselect.Job;
import org.mpiselect.runtime.platform.FileAccess;
import org.mpiselect.tests.support.Await;
import org.mpiselect.tests.support.Deadlines;
import org.mpiselect.tests.support.LiveDriver;
import org.mpiselect.tests.support.Outcome;
import org.mpiselect.tests.support.Slow;
import org.mpiselect.tests.support.TestLibrary;

/** Without any flag, a job that hangs or dies says where and why. */
@Slow
class EndingTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @MethodSource(Ranks.EACH)
    void aTimeoutBeginsWithWhatEachRankWaitsFor(TestLibrary library) {
        Outcome outcome = Deadlines.lengthenUntil(
                attempt -> attempt.err().split(" waits in ", -1).length == 4,
                limit -> Ranks.of(library, "-n 3 --timeout " + (limit.toSeconds() + 2) + "s", Ending.class, "hang")
                        .run());

        assertThat(outcome.status()).isEqualTo(Job.TIMED_OUT);
        assertThat(outcome.err())
                .containsPattern("""
                        at the deadline:
                          rank 0 on \\S+ waits in barrier on world at \\S+Ending.java:\\d+\\)
                          rank 1 on \\S+ waits in await of receive from rank 0 with tag 42 on world at .*
                          rank 2 on \\S+ waits in barrier""")
                .contains(
                        "the stacks of ranks 0, 2:", "the stacks of rank 1:", "1 virtual thread", "Ending.parkForGood");
    }

    @Test
    void quitPrintsTheSameAndTheJobGoesOn() throws IOException {
        try (LiveDriver driver = new LiveDriver(
                Ranks.of(TestLibrary.MPICH_5, "", Ending.class, "hang")
                        .set("JDK_JAVA_OPTIONS", "--enable-native-access=ALL-UNNAMED"),
                folder)) {
            Await.until("the driver has its handler", () -> catchesAlarm(driver.process()));
            for (int asked = 1; asked <= 2; asked++) {
                int answers = asked;
                LockSupport.parkNanos(TimeUnit.SECONDS.toNanos(1));
                driver.signal("QUIT");
                Await.until(
                        "the ranks have answered",
                        () -> driver.errors().split("the stacks of rank 1", -1).length > answers);
            }

            assertThat(driver.errors()).contains("waits in await of receive from rank 0 with tag 42");
            assertThat(driver.output()).doesNotContain("Full thread dump");
            assertThat(driver.signal("TERM").end().status()).isEqualTo(143);
        }
    }

    private static boolean catchesAlarm(ProcessHandle process) {
        return FileAccess.text(Path.of("/proc/" + process.pid() + "/status"))
                .orElseThrow()
                .lines()
                .anyMatch(line -> line.startsWith("SigCgt:")
                        && new BigInteger(line.substring(7).strip(), 16).testBit(13));
    }

    @ParameterizedTest
    @MethodSource(Ranks.EACH)
    void aCrashNamesTheSignalTheLibraryAndTheUsersFrame(TestLibrary library) {
        Outcome outcome =
                Ranks.of(library, "", Ending.class, "crash").in(folder).run().failed();

        assertThat(Ranks.lastLine(outcome))
                .contains("Rank 1 on", "called from org.mpiselect.tests.diagnosis.Ending.end.", "The log is " + folder)
                .containsPattern("crashed with SIGSEGV in (lib|mca)\\S+\\.so");
    }

    @ParameterizedTest
    @MethodSource(Ranks.EACH)
    void aBroadcastThatIsTooLongNamesTheCause(TestLibrary library) {
        // Intel MPI cuts the message short without a word, so only the checker can know.
        boolean checked = library == TestLibrary.INTEL;

        Outcome outcome = Ranks.of(library, checked ? "--check" : "", Mistake.class, "overrun")
                .in(folder)
                .run()
                .failed();

        assertThat(outcome.err())
                .containsIgnoringCase(checked ? "disagree on the counts" : "truncat")
                .doesNotContain("SIGSEGV");
    }

    @ParameterizedTest
    @MethodSource(Ranks.EACH)
    void aMainThatThrowsBesideAPoolEndsTheJob(TestLibrary library) {
        Outcome outcome = Ranks.of(library, "", Ending.class, "pool").run();

        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.err())
                .containsOnlyOnce("IllegalStateException: no input")
                .contains("Ending.throwBesideAPool");
    }

    @ParameterizedTest
    @MethodSource(Ranks.EACH)
    void aFullHeapKeepsItsTrace(TestLibrary library) {
        Outcome outcome =
                Ranks.of(library, "-Xmx48m", Ending.class, "heap").run().failed();

        assertThat(outcome.err()).contains("Rank 1 of 2 ends the job", "OutOfMemoryError: Java heap space");
        assertThat(Ranks.lastLine(outcome)).contains("Rank 1 on", "ran out of memory", "-Xmx");
    }

    @ParameterizedTest
    @MethodSource(Ranks.EACH)
    void anExitWhileOthersWaitIsNamed(TestLibrary library) {
        Outcome outcome = Ranks.of(library, "", Ending.class, "exit").run().failed();

        assertThat(Ranks.lastLine(outcome))
                .contains("Rank 1 on", "by System.exit at", "Ending.java:", "before it had finished MPI");
    }
}
