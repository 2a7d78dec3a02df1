package org.mpiselect.tests.junit;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.mpiselect.Communicator;
import org.mpiselect.junit.MpiTest;
import org.mpiselect.tests.support.Checkout;
import org.mpiselect.tests.support.Command;
import org.mpiselect.tests.support.Outcome;
import org.mpiselect.tests.support.Slow;
import org.mpiselect.tests.support.TestLibrary;

/** The module under JUnit's console launcher, of the oldest and the newest JUnit that it serves. */
@Slow
class ConsoleLauncherTest {
    private static final String JAR = "junit-platform-console-standalone.jar";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"5", "6"})
    void theManualsCommandRunsTheManualsTests(String junit) throws IOException {
        Files.copy(launcher(junit), folder.resolve(JAR));
        Path source = Files.writeString(folder.resolve("SumTest.java"), Manual.block("java"));
        assertThat(javax.tools.ToolProvider.getSystemJavaCompiler()
                        .run(null, null, null, "-proc:none", "-cp", Checkout.classPath(), source.toString()))
                .isZero();
        String library = Command.mpiSelect("classpath").run().succeeded().out().strip();
        String module = MpiTest.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .getPath();

        Outcome outcome = Command.of("sh", "-c", Manual.block("sh"))
                .set("CP", String.join(":", folder.toString(), module, library))
                .using(TestLibrary.OPEN_MPI_4)
                .in(folder)
                .run();

        assertThat(outcome.succeeded().out()).contains("4 ranks on Open MPI 4", " 4 tests successful");
    }

    @ParameterizedTest
    @ValueSource(strings = {"5", "6"})
    void lifecycleMethodsBehaveTheSame(String junit) {
        TestLibrary.OPEN_MPI_4.need();
        assertThat(console(junit, LifecycleTest.class).run().succeeded().out())
                .contains(" 0 tests aborted", " 0 containers aborted");
    }

    @Test
    void whatRanksRunCountsForJacoco() throws IOException {
        Path tools = launcher("6").getParent();
        Path data = folder.resolve("jacoco.exec");
        Path report = folder.resolve("report.csv");
        Path classes = Checkout.ROOT.resolve("mpi-select-tests/target/test-classes/"
                + Branches.class.getName().replace('.', '/') + ".class");

        console(
                        "6",
                        Covered.class,
                        "-javaagent:" + tools.resolve("jacocoagent.jar") + "=destfile=" + data + ",includes=*Branches")
                .using(TestLibrary.MPICH_5)
                .run()
                .succeeded();
        Command.of(
                        Checkout.JAVA,
                        "-jar",
                        tools.resolve("jacococli.jar"),
                        "report",
                        data,
                        "--classfiles",
                        classes,
                        "--csv",
                        report)
                .run()
                .succeeded();

        List<List<String>> rows = Files.readAllLines(report).stream()
                .map(line -> List.of(line.split(",")))
                .toList();
        assertThat(rows.get(1).get(rows.get(0).indexOf("BRANCH_COVERED"))).isEqualTo("2");
    }

    @Test
    void aCheckedTestFailsWithTheReport() {
        Outcome outcome =
                console("6", Unanswered.class).using(TestLibrary.MPICH_5).run().failed();

        assertThat(outcome.all())
                .contains("--check found a deadlock", "rank 0: waits in receive", "rank 1: has finished");
    }

    /** Each rank takes one branch. */
    static final class Branches {
        private Branches() {}

        static int other(int rank) {
            return rank == 0 ? 1 : 0;
        }
    }

    static class Covered {
        @MpiTest
        void takesABranch(Communicator world) {
            assertThat(Branches.other(world.rank())).isEqualTo(1 - world.rank());
        }
    }

    static class Unanswered {
        @MpiTest(check = true)
        void waitsForARankThatHasPassed(Communicator world) {
            if (world.rank() == 0) {
                assertThat(world.receiveInt(1, 0)).isZero();
            }
        }
    }

    @Test
    void ranksEndWhenTheTestJvmIsKilled() throws Exception {
        Path temporary = Files.createDirectory(folder.resolve("tmp"));
        Process jvm = console("6", Stuck.class, "-Djava.io.tmpdir=" + temporary)
                .using(TestLibrary.MPICH_4)
                .builder()
                .redirectErrorStream(true)
                .start();
        List<ProcessHandle> job;
        try {
            assertThat(jvm.inputReader().lines().anyMatch("[rank 1] waiting"::equals))
                    .isTrue();
            job = jvm.descendants().toList();
        } finally {
            jvm.destroyForcibly();
        }

        assertThat(job).hasSizeGreaterThan(2);
        long deadline = System.nanoTime() + Duration.ofMinutes(1).toNanos();
        while (job.stream().anyMatch(SampleRun::runs) && System.nanoTime() < deadline) {
            Thread.sleep(50);
        }
        assertThat(job).noneMatch(SampleRun::runs);
        assertThat(temporary).isEmptyDirectory();
    }

    private static Command console(String junit, Class<?> test, String... jvmOptions) {
        return Command.of(
                        Checkout.JAVA,
                        "-Dcheckout=" + Checkout.ROOT,
                        "-ea",
                        List.of(jvmOptions),
                        List.of(Command.QUICK_START, "-jar", launcher(junit), "execute", "--fail-if-no-tests"),
                        List.of("--class-path", classPathWithoutJunit(), "--select-class", test.getName()))
                .within(Duration.ofMinutes(5));
    }

    private static String classPathWithoutJunit() {
        return Arrays.stream(Checkout.classPath().split(":"))
                .filter(entry -> !entry.contains("/org/junit/"))
                .collect(Collectors.joining(":"));
    }

    private static Path launcher(String junit) {
        return Checkout.ROOT.resolve("mpi-select-tests/target/junit/console-" + junit + ".jar");
    }

    static class Stuck {
        @MpiTest
        void waitsForEver(Communicator world) {
            System.out.println("waiting");
            world.probe(1 - world.rank(), 0);
        }
    }
}
