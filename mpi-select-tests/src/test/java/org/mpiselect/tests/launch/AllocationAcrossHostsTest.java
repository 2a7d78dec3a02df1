package org.mpiselect.tests.launch;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.mpiselect.tests.support.Command;
import org.mpiselect.tests.support.Outcome;
import org.mpiselect.tests.support.Slow;
import org.mpiselect.tests.support.TestLibrary;
import org.mpiselect.tests.support.TwoHosts;

/** The real starters, in simulated allocations of two hosts. */
@Slow
class AllocationAcrossHostsTest {
    /** A shell tells a rank's place as well as a JVM, and far sooner. */
    private static final List<String> PLACE =
            List.of("--", "sh", "-c", "echo $MPI_SELECT_JOB_RANK of ${OMPI_COMM_WORLD_SIZE:-$PMI_SIZE} on $(hostname)");

    @AutoClose
    private static TwoHosts hosts;

    @BeforeAll
    static void startHosts() throws IOException {
        hosts = TwoHosts.start();
    }

    static Stream<Arguments> everyPair() {
        return Arrays.stream(SimulatedAllocation.values())
                .flatMap(allocation -> Jobs.starters().stream().map(library -> Arguments.of(allocation, library)));
    }

    @ParameterizedTest
    @MethodSource("everyPair")
    void aJobFillsItsAllocation(SimulatedAllocation allocation, TestLibrary library) throws IOException {
        Outcome outcome = allocation
                .enter(run(library, allocation == SimulatedAllocation.PBS ? Jobs.rank("host") : PLACE), hosts)
                .run();

        assertThat(Jobs.sorted(outcome)).isEqualTo(allocation.expectedRanks());
    }

    @ParameterizedTest
    @MethodSource(Jobs.STARTERS)
    void eachHostHasItsOwnPortUserAndAddress(TestLibrary library) throws IOException {
        Path asked = hosts.folder().resolve("asked-" + library);
        Path ssh = SimulatedAllocation.program(
                hosts.folder(),
                "ssh-" + library,
                "echo \"$1 $2 $3 $4 $5\" >" + asked + "; shift 5; exec " + hosts.remoteShell() + " beta \"$@\"");
        Path file = Files.writeString(
                hosts.folder().resolve("keys"), "alpha max_slots=1\nidle slots=0\nfd00::2 slots=1 port=2222 user=me\n");

        assertThat(Jobs.sorted(run(library, "-hostfile", file, "--remote-shell", ssh, PLACE)
                        .run()))
                .containsExactly("0 of 2 on alpha", "1 of 2 on beta");
        assertThat(asked).hasContent("-p 2222 -l me fd00::2");
    }

    @ParameterizedTest
    @MethodSource(Jobs.STARTERS)
    void hostsInTheStartersOwnArgumentsCount(TestLibrary library) {
        Outcome outcome = run(
                        library,
                        "--starter-argument=-H",
                        "--starter-argument=alpha,beta",
                        "--remote-shell",
                        hosts.remoteShell(),
                        PLACE)
                .run();

        assertThat(Jobs.sorted(outcome)).containsExactly("0 of 2 on alpha", "1 of 2 on beta");
    }

    @ParameterizedTest
    @MethodSource(Jobs.STARTERS)
    void aHostThatRefusesIsNamedLast(TestLibrary library) throws IOException {
        Path ssh = SimulatedAllocation.program(
                hosts.folder(),
                "refusing",
                "echo 'ssh: connect to host beta port 22: Connection refused' >&2; exit 255");
        Outcome outcome = run(library, "-H", "alpha,beta", "--remote-shell", ssh, "--start-timeout", "20s", PLACE)
                .run();

        assertThat(outcome.failed().err().lines()).last().asString().contains("ssh cannot reach beta on port 22");
    }

    @Test
    void everyVariableTravelsOnRequest() {
        Outcome outcome = hosts.run(TestLibrary.OPEN_MPI_4, "-genvall", "--", "sh", "-c", "echo $MINE")
                .set("MINE", "a b")
                .run();

        assertThat(Jobs.sorted(outcome)).containsExactly("a b", "a b");
    }

    private static Command run(TestLibrary library, Object... arguments) {
        return hosts.on(
                        TwoHosts.ALPHA,
                        Command.mpiSelectWords(),
                        "run",
                        "--allow-run-as-root",
                        "--timeout",
                        "1m",
                        List.of(arguments))
                .using(library);
    }
}
