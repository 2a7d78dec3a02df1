package org.mpiselect.tests.launch;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.mpiselect.MpiRuntime;
import org.mpiselect.runtime.platform.FileAccess;
import org.mpiselect.tests.support.CProgram;
import org.mpiselect.tests.support.Checkout;
import org.mpiselect.tests.support.Command;
import org.mpiselect.tests.support.Outcome;
import org.mpiselect.tests.support.Slow;
import org.mpiselect.tests.support.TestLibrary;

/** Programs and libraries that bring an MPI of their own. */
class NativeProgramsTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource(names = {"OPEN_MPI_4", "MPICH_4"})
    void theProgramsOwnMpiIsChosen(TestLibrary linked) {
        Outcome outcome = Command.mpiSelect("run", "-np", 2, compile(linked, "large_exchange.c"))
                .unset("MPI_SELECT")
                .run();

        assertThat(Jobs.sorted(outcome)).containsExactly("0 of 2", "1 of 2");
    }

    @Slow
    @ParameterizedTest
    @EnumSource(names = {"OPEN_MPI_5", "MPICH_5", "MVAPICH"})
    void theProgramsOwnMpiIsChosenAmongOtherLibraries(TestLibrary linked) {
        theProgramsOwnMpiIsChosen(linked);
    }

    @Test
    void aWishThatForbidsItNamesBoth() {
        Outcome outcome = Command.mpiSelect(
                        "run", "-n", 2, "--mpi", "openmpi", "--", compile(TestLibrary.MPICH_4, "large_exchange.c"))
                .run();

        assertThat(outcome.failed().err()).contains("libmpich", "openmpi");
        assertThat(outcome.out()).isEmpty();
    }

    @Slow
    @ParameterizedTest
    @CsvSource({
        "OPEN_MPI_4, MPICH_4",
        "OPEN_MPI_5, MPICH_5",
        "MPICH_5, OPEN_MPI_4",
        "INTEL, OPEN_MPI_5",
        "OPEN_MPI_5, OPEN_MPI_4"
    })
    void aProgramBehindAScriptNeverSucceedsAsWorldsOfOne(TestLibrary chosen, TestLibrary linked) {
        Outcome outcome = Command.mpiSelect(
                        "run",
                        "-n",
                        2,
                        "--",
                        "sh",
                        "-c",
                        "cd " + FileAccess.parent(compile(linked, "large_exchange.c")) + " && ./large_*")
                .using(chosen)
                .run();

        assertThat(outcome.failed().err().lines()).last().asString().contains("an MPI that could not join it", "--mpi");
    }

    @Slow
    @Test
    void pythonFollowsItsMpi4py() {
        Checkout.need(
                Command.of("/usr/bin/python3", "-c", "import mpi4py").run().status() == 0,
                "the package python3-mpi4py");
        List<String> python =
                List.of("--", "/usr/bin/python3", "-c", "from mpi4py import MPI; print(MPI.COMM_WORLD.size)");

        Outcome outcome = Command.mpiSelect("run", "-n", 2, python)
                .unset("MPI_SELECT")
                .set("MPI_SELECT_PATH", TestLibrary.OPEN_MPI_5.need().prefix())
                .run();

        assertThat(Jobs.sorted(outcome)).containsExactly("2", "2");
        assertThat(Command.mpiSelect("run", "-n", 2, "--mpi", "mpich", python)
                        .run()
                        .failed()
                        .err())
                .contains("mpi4py", "mpich");
    }

    @Slow
    @ParameterizedTest
    @EnumSource(names = {"OPEN_MPI_4", "OPEN_MPI_5"})
    void spawnAndConnectWork(TestLibrary library) {
        Outcome outcome = Command.mpiSelect(
                        "run", "-n", 2, "--timeout", "1m", "--", compile(library, "dynamic_processes.c"))
                .using(library)
                .run();

        assertThat(Jobs.sorted(outcome))
                .containsExactly("rank 0: spawned 41, connected 42", "rank 1: spawned 41, connected 42");
    }

    @Test
    void aSecondMpiIsNamedBeforeTheFirstStarts() {
        Path second = compile(TestLibrary.MPICH_4, "uses_own_mpi.c", "-shared");
        Outcome outcome = Command.java(LoadsBeforeStart.class, second)
                .using(TestLibrary.OPEN_MPI_4)
                .run();

        assertThat(outcome.failed().err()).contains("A second MPI", "libmpich", "Open MPI");
    }

    @Slow
    @Test
    void aSecondMpiIsNamedAfterTheCrash() {
        Path second = compile(TestLibrary.MPICH_4, "uses_own_mpi.c", "-shared", "-DWHEN_LOADED");
        Outcome outcome = Command.mpiSelect("run", Jobs.rank("load"), second)
                .using(TestLibrary.OPEN_MPI_4)
                .in(folder)
                .run();

        assertThat(outcome.failed().err().lines()).last().asString().contains("A second MPI", "libmpich", "Open MPI");
    }

    static final class LoadsBeforeStart {
        public static void main(String[] arguments) {
            MpiRuntime runtime = MpiRuntime.select();
            System.load(arguments[0]);
            runtime.run(mpi -> mpi.world().barrier());
        }
    }

    private Path compile(TestLibrary library, String source, String... options) {
        List<String> all = new ArrayList<>(List.of(options));
        all.add("-Wl,--no-as-needed");
        return CProgram.compile(
                library, Checkout.ROOT.resolve("native").resolve(source), folder, all.toArray(String[]::new));
    }
}
