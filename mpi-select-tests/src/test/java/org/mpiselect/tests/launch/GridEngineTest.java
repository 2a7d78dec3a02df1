package org.mpiselect.tests.launch;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.mpiselect.runtime.platform.ShellWords;
import org.mpiselect.tests.support.Command;
import org.mpiselect.tests.support.GridEngine;
import org.mpiselect.tests.support.Outcome;
import org.mpiselect.tests.support.Slow;
import org.mpiselect.tests.support.TestLibrary;

/** Jobs under a real Grid Engine. Its hosts have no ssh, so beta can be reached only through {@code qrsh}. */
@Slow
class GridEngineTest {
    @AutoClose
    private static GridEngine engine;

    @BeforeAll
    static void startGridEngine() throws IOException {
        engine = GridEngine.start();
    }

    @ParameterizedTest
    @MethodSource(Jobs.STARTERS)
    void aJobFillsItsParallelEnvironment(TestLibrary library) throws IOException {
        List<String> lines = submit(library, "run", "--allow-root", "--timeout", "1m", Jobs.rank("host"));

        assertThat(lines)
                .map(line -> line.replaceFirst("\\d of ", ""))
                .containsExactlyInAnyOrder("4 on alpha", "4 on alpha", "4 on beta", "4 on beta");
    }

    @Test
    void explainShowsIt() throws IOException {
        assertThat(submit(TestLibrary.MPICH_5, "explain"))
                .anyMatch(line -> line.startsWith("Allocation from Grid Engine: 4 slots on "));
    }

    /** Returns both streams of a batch job of four slots that runs the command line. */
    private static List<String> submit(TestLibrary library, Object... arguments) throws IOException {
        Path folder = engine.hosts().folder();
        Path output = Files.createTempFile(folder, "job", ".out");
        String script =
                "exec " + ShellWords.line(Command.mpiSelect(arguments).builder().command()) + "\n";
        Outcome outcome = engine.command("qsub", "-sync", "y", "-cwd", "-V", "-pe", "mpi", 4, "-j", "y", "-o", output)
                .using(library)
                .input(script)
                .run();
        assertThat(outcome.status())
                .as("%s%n%s", outcome, Files.readString(output))
                .isZero();
        return Files.readAllLines(output);
    }
}
