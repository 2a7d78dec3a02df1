package org.mpiselect.tests.launch;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.mpiselect.Job;
import org.mpiselect.runtime.platform.FileAccess;
import org.mpiselect.tests.support.Await;
import org.mpiselect.tests.support.Checkout;
import org.mpiselect.tests.support.Command;
import org.mpiselect.tests.support.LiveDriver;
import org.mpiselect.tests.support.Outcome;
import org.mpiselect.tests.support.Slow;
import org.mpiselect.tests.support.TestLibrary;
import org.mpiselect.tests.support.TwoHosts;

/** Jobs across two hosts, of which the second is reached through a remote shell with a bare environment. */
@Slow
class TwoHostsTest {
    @AutoClose
    private static TwoHosts hosts;

    @BeforeAll
    static void startHosts() throws IOException {
        hosts = TwoHosts.start();
    }

    @AfterEach
    void nothingIsLeftOnEitherHost() {
        for (String host : List.of(TwoHosts.ALPHA, TwoHosts.BETA)) {
            Await.until("nothing runs on " + host, () -> hosts.processes(host).isEmpty());
        }
        assertThat(FileAccess.list(hosts.folder(), ".mpi-select")).isEmpty();
    }

    @ParameterizedTest
    @MethodSource(Jobs.INSTALLS)
    void placesRanksAsAHostFileSays(TestLibrary library) throws IOException {
        Path file =
                Files.writeString(hosts.folder().resolve("machines"), "\uFEFFalpha slots=1\r\n\r\nbeta:2 # big\r\n");
        List<Object> options =
                List.of("--host-file", file, "--remote-shell", hosts.remoteShell() + " -q", "--allow-root");
        Command command = hosts.on(TwoHosts.ALPHA, Command.mpiSelectWords(), "run", options, Jobs.rank("host"));

        assertThat(Jobs.sorted(command.using(library).run()))
                .containsExactly("0 of 3 on alpha", "1 of 3 on beta", "2 of 3 on beta");
    }

    @ParameterizedTest
    @MethodSource(Jobs.STARTERS)
    void argumentsAndVariablesArriveUntouched(TestLibrary library) {
        Outcome outcome = hosts.run(library, "-Dtext=é $y", "--env", "TEXT=a 'é' $b", Jobs.rank("echo"), Jobs.AWKWARD)
                .run();

        String expected = Jobs.AWKWARD + " é $y a 'é' $b";
        assertThat(Jobs.sorted(outcome)).containsExactly("0 " + expected, "1 " + expected);
    }

    @ParameterizedTest
    @MethodSource(Jobs.STARTERS)
    void aDriverGetsReportsResultsAndExceptionsFromTheOtherHost(TestLibrary library) {
        Outcome outcome = hosts.on(
                        TwoHosts.ALPHA, Command.javaWords(Tasks.class), hosts.remoteShell(), Tasks.LARGE_RESULT)
                .set("TMPDIR", hosts.unshared())
                .using(library)
                .run();

        assertThat(outcome.succeeded().lines()).containsExactly("true true [0=0.0, 1=0.25]", "bad row 1");
    }

    @Test
    void aSourceFileReachesAHostWithAnotherTemporaryFolder() {
        Outcome outcome = hosts.run(TestLibrary.OPEN_MPI_5, Checkout.ROOT.resolve("examples/Hello.java"))
                .set("TMPDIR", hosts.unshared())
                .run();

        assertThat(outcome.succeeded().out()).contains("Hello from 2 of 2 ranks");
    }

    @ParameterizedTest
    @MethodSource(Jobs.STARTERS)
    void namesAPathThatAHostLacks(TestLibrary library) {
        hosts.shell(TwoHosts.ALPHA, "mkdir -p unshared/classes");
        Path classes = hosts.unshared().resolve("classes");

        Outcome outcome = hosts.run(library, "-cp", classes + ":" + Checkout.classPath(), Rank.class.getName(), "world")
                .run();

        assertThat(outcome.failed().err()).contains("Rank 1 on beta cannot find " + classes);
    }

    @Test
    void namesTheHostWithAnotherVersion() {
        Path library = TestLibrary.OPEN_MPI_5.need().library();
        hosts.shell(
                TwoHosts.BETA, "mount --bind " + TestLibrary.OPEN_MPI_4.need().library() + " " + library);
        try {
            Outcome outcome =
                    hosts.run(TestLibrary.OPEN_MPI_5, Jobs.rank("world")).run();

            assertThat(outcome.failed().err()).contains("Rank 1 on beta has another version of MPI");
        } finally {
            hosts.shell(TwoHosts.BETA, "umount " + library);
        }
    }

    @ParameterizedTest
    @MethodSource(Jobs.STARTERS)
    void oneInterfaceSettingAvoidsABridgeThatLeadsNowhere(TestLibrary library) {
        library.need();
        hosts.shell(TwoHosts.ALPHA, deadBridge("172.17.0.1"));
        hosts.shell(TwoHosts.BETA, deadBridge("172.17.0.2"));
        try {
            Outcome outcome = hosts.run(library, "--network-interface", TwoHosts.INTERFACE, Jobs.rank("host"))
                    .run();

            assertThat(Jobs.sorted(outcome)).containsExactly("0 of 2 on alpha", "1 of 2 on beta");
        } finally {
            hosts.shell(TwoHosts.ALPHA, "ip link delete docker0");
            hosts.shell(TwoHosts.BETA, "ip link delete docker0");
        }
    }

    @Test
    void startingHasADeadlineThatNamesTheSilentHost() throws IOException {
        Path silent = Files.writeString(hosts.folder().resolve("silent"), "#!/bin/sh\nexec sleep 600\n");
        assertThat(silent.toFile().setExecutable(true)).isTrue();
        List<Object> options = List.of("--hosts", "alpha,beta", "--remote-shell", silent, "--start-timeout", "1s");

        Outcome outcome = hosts.on(TwoHosts.ALPHA, Command.mpiSelectWords(), "run", options, "--", "true")
                .using(TestLibrary.MPICH_5)
                .run();

        assertThat(outcome.status()).isEqualTo(Job.TIMED_OUT);
        assertThat(outcome.err()).containsPattern("of 2 ranks started, and none on .*beta.*--network-interface");
    }

    @ParameterizedTest
    @MethodSource(Jobs.STARTERS)
    void aTimeoutShowsTheStackOnTheOtherHost(TestLibrary library) {
        Outcome outcome = Jobs.timedOutInMpi(limit -> hosts.run(library, "--timeout", limit, Jobs.rank("hang")));

        assertThat(outcome.err()).contains("rank 0 on alpha waits in receive", "rank 1 on beta waits in receive");
    }

    @Test
    void rootNeedsPermissionAcrossHosts() {
        Outcome outcome = hosts.on(
                        TwoHosts.ALPHA, Command.mpiSelectWords(), "run", "--hosts", "alpha,beta", "--", "true")
                .using(TestLibrary.OPEN_MPI_5)
                .unset("OMPI_ALLOW_RUN_AS_ROOT")
                .run();

        assertThat(outcome.failed().err()).contains("--allow-root");
    }

    @ParameterizedTest
    @MethodSource(Jobs.STARTERS)
    void aKilledDriverLeavesNothingOnTheOtherHost(TestLibrary library) throws Exception {
        Process driver = hosts.run(library, "--timeout", "2m", Jobs.rank("hang"))
                .builder()
                .start();
        assertThat(driver.inputReader().lines().limit(2)).hasSize(2);
        assertThat(hosts.processes(TwoHosts.BETA)).isNotEmpty();

        driver.destroyForcibly().waitFor();
    }

    @ParameterizedTest
    @MethodSource(Jobs.STARTERS)
    void signalsAndTheGracePeriodReachTheOtherHost(TestLibrary library) throws IOException {
        try (LiveDriver driver =
                new LiveDriver(hosts.run(library, "--timeout", "2m", Jobs.rank("hook")), hosts.folder())) {
            boolean interrupt = library.ordinal() % 2 == 0;
            StoppingTest.assertHooksRan(
                    driver.signal(interrupt ? "INT" : "TERM").end(), interrupt ? 130 : 143);
        }
        try (LiveDriver driver =
                new LiveDriver(hosts.run(library, "--timeout", "2m", Jobs.rank("catch")), hosts.folder())) {
            StoppingTest.assertStoppedTogether(driver.signal("USR1").end());
        }
    }

    @ParameterizedTest
    @MethodSource(Jobs.STARTERS)
    void ranksThatOutlastTheGracePeriodAreKilledOnEveryHost(TestLibrary library) throws IOException {
        try (LiveDriver driver =
                new LiveDriver(hosts.run(library, "--grace", "1s", Jobs.rank("catch"), "stubborn"), hosts.folder())) {
            assertThat(driver.signal("TERM").end().failed().err()).contains("killed: 0, 1");
        }
    }

    @ParameterizedTest
    @MethodSource(Jobs.STARTERS)
    void linesFromTheOtherHostArriveWhole(TestLibrary library) {
        OutputTest.assertWhole(hosts.run(library, Jobs.rank("lines")).run());
    }

    @ParameterizedTest
    @MethodSource(Jobs.STARTERS)
    void manyJarsAndArgumentsReachTheOtherHost(TestLibrary library) throws IOException {
        assertThat(Jobs.sorted(hosts.run(library, ContainerTest.withManyJarsAndArguments(hosts.folder()))
                        .run()))
                .containsExactly("0 1500 word 1499", "1 1500 word 1499");
    }

    /** The fabric is a file that only beta has. */
    @Test
    void eachHostDecidesWhetherUcxIsKeptToTheInterface() {
        List<String> job = List.of(
                "--network-interface", TwoHosts.INTERFACE, "--", "sh", "-c", "echo $(hostname) $UCX_NET_DEVICES");
        hosts.shell(
                TwoHosts.BETA,
                "mkdir unshared/upper unshared/work; mount -t overlay -o lowerdir=/dev,upperdir=unshared/upper,workdir=unshared/work overlay /dev; mkdir /dev/infiniband; : >/dev/infiniband/uverbs0");
        try {
            assertThat(Jobs.sorted(hosts.run(TestLibrary.MPICH_4, job).run())).containsExactly("alpha eth0", "beta");
        } finally {
            hosts.shell(TwoHosts.BETA, "umount -l /dev");
        }
        assertThat(Jobs.sorted(hosts.run(TestLibrary.MPICH_4, job)
                        .set("UCX_NET_DEVICES", "lo")
                        .run()))
                .containsExactly("alpha lo", "beta lo");
        assertThat(Jobs.sorted(hosts.run(TestLibrary.MPICH_4, "--fabric", "infiniband", job)
                        .run()))
                .containsExactly("alpha", "beta");
    }

    private static String deadBridge(String address) {
        return "ip link add docker0 type bridge; ip address add " + address + "/16 dev docker0; ip link set docker0 up";
    }
}
