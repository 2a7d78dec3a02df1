package org.mpiselect.tests.launch;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.mpiselect.Launcher;
import org.mpiselect.tests.support.CProgram;
import org.mpiselect.tests.support.Checkout;
import org.mpiselect.tests.support.Command;
import org.mpiselect.tests.support.Outcome;
import org.mpiselect.tests.support.Slow;
import org.mpiselect.tests.support.TestLibrary;
import org.mpiselect.tests.support.TwoMpiImage;

/** What containers and sites take away or add, and a job runs in spite of. */
class ContainerTest {
    @TempDir
    Path folder;

    @Slow
    @ParameterizedTest
    @MethodSource(Jobs.INSTALLS)
    void largeMessagesPassWhenCrossProcessCopyIsDenied(TestLibrary library) {
        assertTwoRanks(Command.of(denying("errno"), Command.mpiSelectWords(), "run", "-n", 2, Jobs.rank("large"))
                .using(library)
                .run());
    }

    @Slow
    @ParameterizedTest
    @CsvSource({"OPEN_MPI_4, errno", "OPEN_MPI_5, errno", "MPICH_5, read", "OPEN_MPI_4, kill"})
    void soDoThoseOfANativeProgram(TestLibrary library, String denial) {
        Path program = CProgram.compile(library, Checkout.ROOT.resolve("native/large_exchange.c"), folder);

        assertTwoRanks(Command.of(denying(denial), Command.mpiSelectWords(), "run", "-n", 2, "--", program)
                .using(library)
                .run());
    }

    @Test
    void theDoctorReportsWhatIsWorkedAround() {
        Outcome outcome = Command.of(denying("errno"), Command.mpiSelectWords(), "doctor", "--no-run")
                .using(TestLibrary.MPICH_5)
                .unset("HOME")
                .set("LC_ALL", "C")
                .set("JDK_JAVA_OPTIONS", "-Xss2m")
                .run();

        assertThat(outcome.succeeded().out())
                .contains("[rule cross-process-copy]", "[rule home-folder]", "only ASCII", "JDK_JAVA_OPTIONS");
        assertThat(Command.of(denying("none"), Command.mpiSelectWords(), "env")
                        .using(TestLibrary.MPICH_5)
                        .run()
                        .succeeded()
                        .out())
                .doesNotContain("CMA");
    }

    @Slow
    @ParameterizedTest
    @MethodSource(Jobs.INSTALLS)
    void aUserInNoPasswordFileNeedsNoHome(TestLibrary library) {
        TwoMpiImage.needNamespaces();
        List<String> stranger = List.of(
                "unshare",
                "--map-user=54321",
                "--map-group=54321",
                "env",
                "-u",
                "HOME",
                "-u",
                "USER",
                "-u",
                "LOGNAME",
                "-u",
                "XDG_CACHE_HOME");

        assertTwoRanks(Command.of(stranger, Command.mpiSelectWords(), "run", "-n", 2, Jobs.rank("world"))
                .using(library)
                .in(folder)
                .run());
        assertThat(Command.of(stranger, Command.javaWords(Rank.class), "world")
                        .using(library)
                        .in(folder)
                        .run()
                        .succeeded()
                        .out())
                .isEqualTo("0 of 1\n");
        assertThat(folder).isEmptyDirectory();
    }

    @Slow
    @ParameterizedTest
    @MethodSource(Jobs.STARTERS)
    void onlySharedMemoryCanBeWritten(TestLibrary library) {
        TwoMpiImage.needNamespaces();
        String code =
                "mount -t tmpfs tmpfs /dev/shm; for place in /tmp /var/tmp \"$HOME\"; do mount --rbind \"$place\" \"$place\"; mount -o remount,bind,ro \"$place\"; done; cd /tmp; exec \"$@\"";

        assertTwoRanks(Command.of(
                        "unshare",
                        "-rm",
                        "sh",
                        "-ec",
                        code,
                        "sh",
                        Command.mpiSelectWords(),
                        "run",
                        "-n",
                        2,
                        Jobs.rank("world"))
                .using(library)
                .unset("TMPDIR")
                .run());
    }

    @ParameterizedTest
    @CsvSource({"OPEN_MPI_4, OMPI_MCA_oob_tcp_if_include"})
    void anAbsentInterfaceGetsAWarning(TestLibrary library, String variable) {
        Outcome outcome = Command.mpiSelect("run", "-n", 2, Jobs.rank("world"))
                .using(library)
                .set(variable, "ib7")
                .run();

        assertThat(Jobs.sorted(outcome)).containsExactly("0 of 2", "1 of 2");
        assertThat(outcome.err().lines())
                .singleElement()
                .asString()
                .contains(variable + "='ib7' names no network interface");
    }

    @Slow
    @ParameterizedTest
    @CsvSource({
        "OPEN_MPI_5, PRTE_MCA_prte_if_include",
        "OPEN_MPI_5, PMIX_MCA_ptl_base_if_include",
        "MPICH_4, UCX_NET_DEVICES",
        "MPICH_5, HYDRA_IFACE",
        "INTEL, FI_TCP_IFACE",
        "INTEL, I_MPI_HYDRA_IFACE"
    })
    void anAbsentInterfaceGetsAWarningFromOtherLibraries(TestLibrary library, String variable) {
        anAbsentInterfaceGetsAWarning(library, variable);
    }

    @Test
    void anAbsentInterfaceStopsAJobAcrossHosts() {
        Outcome outcome = Command.mpiSelect("run", "--dry-run", "--hosts", "a,b", "--", "true")
                .using(TestLibrary.OPEN_MPI_4)
                .set("OMPI_MCA_oob_tcp_if_include", "ib7")
                .run();

        assertThat(outcome.failed().err()).contains("'ib7' names no network interface", "to one of lo");
    }

    @Test
    void eachRankGetsItsShareOfThreadsUnlessTheUserChose() {
        int processors = Runtime.getRuntime().availableProcessors();
        Assumptions.assumeTrue(processors > 1, "needs two processors");
        Launcher launcher = Jobs.launcher(TestLibrary.MPICH_5).command("sh", "-c", "echo $OMP_NUM_THREADS");

        assertThat(Jobs.output(launcher)).hasSize(2).containsOnly(String.valueOf(processors / 2));
        assertThat(Jobs.output(launcher.environment("OMP_NUM_THREADS", "7"))).containsExactly("7", "7");
    }

    @ParameterizedTest
    @ValueSource(strings = {"JAVA_TOOL_OPTIONS=-XX:+UseG1GC"})
    void theSitesJvmOptionsClashWithNothing(String setting) {
        String[] parts = setting.split("=", 2);
        Outcome outcome = Command.of(script(), "run", "-n", 2, Checkout.ROOT.resolve("examples/Hello.java"))
                .using(TestLibrary.MPICH_5)
                .set("XDG_CACHE_HOME", folder.resolve("cache"))
                .set(parts[0], parts[1])
                .run();

        assertThat(outcome.succeeded().out()).contains("Hello from 2 of 2 ranks");
    }

    @Slow
    @ParameterizedTest
    @ValueSource(strings = {"_JAVA_OPTIONS=-XX:+UseParallelGC -Xms64m", "JDK_JAVA_OPTIONS=-XX:+UseZGC -Xlog:gc"})
    void otherJvmOptionsClashWithNothing(String setting) {
        theSitesJvmOptionsClashWithNothing(setting);
    }

    @Slow
    @Test
    void aSourceFileWithAnAccentRunsInTheCLocale() {
        String code =
                "name=$(printf 'Caf\\303\\251'); sed \"s/class Hello/class $name/\" \"$1\" >\"$name.java\"; \"$0\" run \"$name.java\"; status=$?; rm \"$name.java\"; exit $status";
        Outcome outcome = Command.of("sh", "-c", code, script(), Checkout.ROOT.resolve("examples/Hello.java"))
                .using(TestLibrary.MPICH_5)
                .set("LC_ALL", "C")
                .in(folder)
                .run();

        assertThat(outcome.succeeded().out()).contains("Hello from 1 of 1 ranks");
    }

    @Slow
    @ParameterizedTest
    @MethodSource(Jobs.STARTERS)
    void manyJarsAndArgumentsArrive(TestLibrary library) throws IOException {
        assertThat(Jobs.sorted(Command.mpiSelect("run", "-n", 2, withManyJarsAndArguments(folder))
                        .using(library)
                        .run()))
                .containsExactly("0 1500 word 1499", "1 1500 word 1499");
    }

    /** Their paths come to more than one argument can hold. */
    static List<String> withManyJarsAndArguments(Path folder) throws IOException {
        Path jars = Files.createTempDirectory(folder, "many jars");
        for (int i = 0; i < 1500; i++) {
            new ZipOutputStream(Files.newOutputStream(jars.resolve("library-".repeat(10) + i + ".jar"))).close();
        }
        List<String> words = new ArrayList<>(
                List.of("-cp", Checkout.classPath() + ":" + jars + "/*", Rank.class.getName(), "count"));
        IntStream.range(0, 1500).forEach(i -> words.add("word " + i));
        return words;
    }

    private static void assertTwoRanks(Outcome outcome) {
        assertThat(Jobs.sorted(outcome)).containsExactly("0 of 2", "1 of 2");
        assertThat(outcome.err()).isEmpty();
    }

    private List<Object> denying(String how) {
        Path program = folder.resolve("deny_calls");
        Command.of("gcc", "-o", program, Checkout.ROOT.resolve("native/deny_calls.c"))
                .run()
                .succeeded();
        return List.of(program, how);
    }

    /** Returns the command as the package lays it out. */
    private Path script() {
        String code =
                "mkdir -p bin; cp \"$0\"/mpi-select-cli/src/*/bin/mpi-select bin; chmod +x bin/*; ln -sfn \"$0/mpi-select-cli/target/lib\" lib";
        Command.of("sh", "-ec", code, Checkout.ROOT).in(folder).run().succeeded();
        return folder.resolve("bin/mpi-select");
    }
}
