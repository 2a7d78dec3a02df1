package org.mpiselect.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mpiselect.spark.SparkInstall.SPARK_4;
import static org.mpiselect.tests.support.TwoHosts.ALPHA;
import static org.mpiselect.tests.support.TwoHosts.BETA;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.mpiselect.tests.support.Await;
import org.mpiselect.tests.support.Command;
import org.mpiselect.tests.support.Outcome;
import org.mpiselect.tests.support.Slow;
import org.mpiselect.tests.support.TestLibrary;
import org.mpiselect.tests.support.TwoHosts;

/** A standalone cluster on two hosts, which have no ssh and keep the application's jars in folders of their own. */
@Slow
class TwoHostsTest {
    private static final String MASTER = "spark://" + ALPHA + ":7077";
    private static final List<TestLibrary> LIBRARIES = List.of(TestLibrary.OPEN_MPI_5, TestLibrary.MPICH_5);

    @Test
    void ranksRunBesideTheirTasksInSparksOrderAndEndWithAKilledExecutor() throws Exception {
        List<Path> libraries =
                LIBRARIES.stream().map(each -> each.need().library()).toList();
        try (TwoHosts hosts = TwoHosts.start()) {
            startCluster(hosts);
            Command submit = on(hosts, ALPHA, SPARK_4.submit(MASTER, TwoHostsDriver.class.getName()), libraries);
            CompletableFuture<Outcome> driver =
                    CompletableFuture.supplyAsync(submit.within(Duration.ofMinutes(5))::run);
            Path sign = hosts.folder().resolve("running-3");
            while (!driver.isDone() && !Files.exists(sign)) {
                Thread.sleep(50);
            }
            assertThat(driver).isNotDone();

            running(hosts, BETA, "CoarseGrainedExecutorBackend").forEach(ProcessHandle::destroyForcibly);

            Outcome outcome = driver.join().failed();
            assertThat(outcome.err()).contains("Could not recover from a failed barrier", "ExecutorLostFailure");
            int results = 4 * LIBRARIES.size();
            assertThat(outcome.lines()).hasSize(results + 2);
            assertThat(outcome.lines().get(results)).contains("The rank of partition 1 failed", "the loss is NaN");
            assertThat(outcome.lines().get(results + 1)).contains("/missing/prted");
            for (int i = 0; i < results; i++) {
                int rank = i % 4;
                assertThat(outcome.lines().get(i))
                        .startsWith(rank + "/4 [" + rank + "] 6 [] "
                                + LIBRARIES.get(i / 4).vendor() + " beside 1")
                        .matches(".* on (\\w+) for \\1");
            }
            assertThat(outcome.lines().subList(0, 2))
                    .as("neighbours on different hosts, which is not the order of mpiexec")
                    .map(line -> line.substring(line.lastIndexOf(' ') + 1))
                    .containsExactlyInAnyOrder(ALPHA, BETA);
            for (String host : List.of(ALPHA, BETA)) {
                Await.until(
                        "nothing is left on " + host,
                        () -> running(hosts, host, "RankMain|prted|mpiexec|prterun|remote-shell")
                                        .isEmpty()
                                && !hosts.shell(host, "ls /dev/shm").contains("mpi-select"));
            }
        }
    }

    /** Closing the hosts ends these processes. */
    private static void startCluster(TwoHosts hosts) throws IOException {
        start(on(hosts, ALPHA, SPARK_4.java("master.Master"), "--host", ALPHA), "master");
        Await.until(
                "the master listens",
                () -> !hosts.shell(ALPHA, "ss -Hltn sport = 7077").isBlank());
        for (String host : List.of(ALPHA, BETA)) {
            List<Object> resources = List.of(
                    "--cores", 2, "--memory", "512m", "-d", hosts.unshared().resolve(host));
            start(on(hosts, host, SPARK_4.java("worker.Worker"), resources, MASTER), host);
        }
    }

    private static Command on(TwoHosts hosts, String host, Object... words) {
        return hosts.on(host, words).unset("SPARK_LOCAL_IP");
    }

    private static void start(Command command, String name) throws IOException {
        command.builder()
                .redirectErrorStream(true)
                .redirectOutput(SparkInstall.TARGET.resolve(name + ".log").toFile())
                .start();
    }

    private static List<ProcessHandle> running(TwoHosts hosts, String host, String names) {
        return hosts.processes(host).stream()
                .filter(process -> Remains.read(process, "cmdline").matches("(?s).*(" + names + ").*"))
                .toList();
    }
}
