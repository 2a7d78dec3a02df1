package org.mpiselect.tests.launch;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.mpiselect.Job;
import org.mpiselect.tests.support.Command;
import org.mpiselect.tests.support.LiveDriver;
import org.mpiselect.tests.support.Outcome;
import org.mpiselect.tests.support.Slow;
import org.mpiselect.tests.support.TestLibrary;

/** Signals to {@code run} reach every rank, and the ranks get the grace period. */
class StoppingTest {
    @TempDir
    Path folder;

    @TempDir
    Path temporary;

    @AfterEach
    void nothingIsLeft() {
        Leftovers.awaitNone(temporary);
    }

    @Slow
    @ParameterizedTest
    @MethodSource(Jobs.STARTERS)
    void shutdownHooksRunToTheirEnd(TestLibrary library) throws IOException {
        try (LiveDriver driver = start(library, Jobs.rank("hook"))) {
            assertHooksRan(driver.signal("TERM").end(), 143);
        }
    }

    @Slow
    @ParameterizedTest
    @MethodSource(Jobs.STARTERS)
    void controlCRunsThemToo(TestLibrary library) throws IOException {
        try (LiveDriver driver = start(library, Jobs.rank("hook"))) {
            assertHooksRan(driver.signal("INT").end(), Job.CANCELLED);
        }
    }

    @ParameterizedTest
    @CsvSource({"OPEN_MPI_4, USR1", "MPICH_5, TERM"})
    void ranksThatCatchTheSignalStopAtTheSameStep(TestLibrary library, String signal) throws IOException {
        try (LiveDriver driver = start(library, Jobs.rank("catch"))) {
            assertStoppedTogether(driver.signal(signal).end());
        }
    }

    @Test
    void aSignalToOneRankStopsAll() throws IOException {
        try (LiveDriver driver = start(TestLibrary.MPICH_5, Jobs.rank("catch"))) {
            ProcessHandle.of(Jobs.pidOf(1, driver.output().lines().toList()))
                    .orElseThrow()
                    .destroy();

            assertStoppedTogether(driver.end());
        }
    }

    @Slow
    @ParameterizedTest
    @MethodSource(Jobs.STARTERS)
    void ranksThatOutlastTheGracePeriodAreKilled(TestLibrary library) throws IOException {
        try (LiveDriver driver = start(library, "--grace", "500ms", Jobs.rank("catch"), "stubborn")) {
            Outcome outcome = driver.signal("TERM").end();

            assertThat(outcome.status()).isEqualTo(143);
            assertThat(outcome.err().lines())
                    .singleElement()
                    .asString()
                    .contains("grace period of 0.5 s", "killed: 0, 1", "--grace");
        }
    }

    @Test
    void aSecondControlCEndsTheGracePeriod() throws IOException {
        String code = "trap '' INT; echo waits as $$; while :; do sleep 1; done";
        try (LiveDriver driver = start(TestLibrary.MPICH_5, "--grace", "1h", "--", "sh", "-c", code)) {
            driver.signal("INT");
            LockSupport.parkNanos(TimeUnit.SECONDS.toNanos(1));
            Outcome outcome = driver.signal("INT").end();

            assertThat(outcome.status()).isEqualTo(Job.CANCELLED);
            assertThat(outcome.err()).contains("a second signal");
        }
    }

    @ParameterizedTest
    @CsvSource({"OPEN_MPI_4, INT", "MPICH_5, USR1"})
    void aNativeProgramGetsTheSignalItself(TestLibrary library, String signal) throws IOException {
        String code =
                "trap 'echo got it; exit 0' " + signal + "; echo waits as $$; while :; do sleep 0.1; done 2>/dev/null";
        try (LiveDriver driver = start(library, "--", "sh", "-c", code)) {
            assertThat(driver.signal(signal).end().succeeded().lines())
                    .filteredOn("got it"::equals)
                    .hasSize(2);
        }
    }

    @Slow
    @ParameterizedTest
    @MethodSource(Jobs.STARTERS)
    void aProgramOutlivesTheWrapperThatTheSignalKills(TestLibrary library) throws IOException {
        String program =
                "trap 'sleep 7; echo saved; exit' TERM; echo waits as $$; while :; do sleep 0.1; done 2>/dev/null";
        try (LiveDriver driver = start(library, "--grace", "1m", "--", "sh", "-c", "sh -c \"$0\"; exit", program)) {
            assertThat(driver.signal("TERM").end().lines())
                    .filteredOn("saved"::equals)
                    .hasSize(2);
        }
    }

    @Slow
    @Test
    void cancellingGivesTheGracePeriodToo() {
        try (Transcript run =
                Transcript.of(Jobs.ranks(TestLibrary.MPICH_5, "hook")).afterLines(2)) {
            run.job().cancel();

            assertThat(run.out()).contains("0 has saved", "1 has saved");
            assertThat(run.job().awaitExit()).isEqualTo(Job.CANCELLED);
        }
    }

    static void assertHooksRan(Outcome outcome, int status) {
        assertThat(outcome.lines()).as("%s", outcome).hasSize(4).contains("0 has saved", "1 has saved");
        assertThat(outcome.status()).isEqualTo(status);
        assertThat(outcome.err().lines().filter(line -> !line.startsWith("slurmstepd")))
                .singleElement()
                .asString()
                .contains("The job was stopped by SIG");
    }

    static void assertStoppedTogether(Outcome outcome) {
        assertThat(outcome.succeeded().lines())
                .hasSize(4)
                .contains("0 stops with the others: true", "1 stops with the others: true");
        assertThat(outcome.err()).isEmpty();
    }

    private LiveDriver start(TestLibrary library, Object... arguments) throws IOException {
        return new LiveDriver(
                Command.mpiSelect("run", "-n", 2, "--timeout", "2m", List.of(arguments))
                        .using(library)
                        .set("TMPDIR", temporary),
                folder);
    }
}
