package org.mpiselect.tests.support;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Two hosts, {@code alpha} and {@code beta}, made of namespaces and joined by {@code eth0}. They reach nothing else.
 * They share all files but {@code /dev/shm} and {@link #unshared()}. Start them once for a class, and close them.
 *
 * <pre>{@code
 * hosts.run(TestLibrary.OPEN_MPI_5, "-n", 2, "-cp", Checkout.classPath(), MyRank.class.getName()).run().succeeded();
 * }</pre>
 */
public final class TwoHosts implements AutoCloseable {
    public static final String ALPHA = "alpha";
    public static final String BETA = "beta";
    public static final String INTERFACE = "eth0";

    private static final List<String> UNSHARE = List.of("unshare", "--net", "--uts", "--ipc", "--mount");

    private final Path folder;
    private final Map<String, Process> keepers = new LinkedHashMap<>();

    private TwoHosts(Path folder) {
        this.folder = folder;
    }

    /** Skips the test where namespaces are not allowed, unless {@code --all} demands them. */
    public static TwoHosts start() throws IOException {
        Command trial = Command.of("sh", "-c", "\"$@\" ip link add type veth", "sh", UNSHARE);
        Checkout.need(trial.run().status() == 0, "the privilege to make network namespaces, with unshare and ip");
        TwoHosts hosts = new TwoHosts(Files.createTempDirectory("hosts"));
        try {
            hosts.build();
            return hosts;
        } catch (IOException | RuntimeException | AssertionError e) {
            hosts.close();
            throw e;
        }
    }

    /** Returns {@code mpi-select run} on alpha, for a job over both hosts. */
    public Command run(TestLibrary library, Object... arguments) {
        List<Object> across = List.of("--hosts", ALPHA + "," + BETA, "--remote-shell", remoteShell(), "--allow-root");
        return on(ALPHA, Command.mpiSelectWords(), "run", across, List.of(arguments))
                .using(library);
    }

    /** Returns a command that runs on a host, in {@link #folder()}, with the tests' environment. */
    public Command on(String host, Object... words) {
        List<Object> enter = List.of("nsenter", "--target", pid(host), "--net", "--uts", "--ipc", "--mount");
        return Command.of(enter, "env", "--chdir=" + folder, List.of(words));
    }

    /** Returns a program that is called like ssh. */
    public Path remoteShell() {
        return folder.resolve("remote-shell.sh");
    }

    /** Returns a folder that both hosts and the tests see. */
    public Path folder() {
        return folder;
    }

    /** Returns a folder of which each host has its own. */
    public Path unshared() {
        return folder.resolve("unshared");
    }

    /** Returns what runs on a host. */
    public List<ProcessHandle> processes(String host) {
        String network = network(pid(host));
        return ProcessHandle.allProcesses()
                .filter(process -> process.pid() != pid(host) && network.equals(network(process.pid())))
                .toList();
    }

    @Override
    public void close() throws IOException {
        for (Process keeper : keepers.values()) {
            keeper.getOutputStream().close();
            keeper.onExit().join();
        }
        Command.of("rm", "-rf", folder).run().succeeded();
    }

    static String resource(String name) throws IOException {
        try (InputStream in = TwoHosts.class.getResourceAsStream("/cluster/" + name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
    }

    private void build() throws IOException {
        Files.createDirectory(unshared());
        Files.writeString(folder.resolve("hosts"), "127.0.0.1 localhost\n10.77.0.1 alpha\n10.77.0.2 beta\n");
        Files.writeString(remoteShell(), resource("remote-shell.sh"));
        Files.setPosixFilePermissions(remoteShell(), PosixFilePermissions.fromString("rwxr-xr-x"));
        for (String host : List.of(ALPHA, BETA)) {
            Process keeper = Command.of(UNSHARE, "sh", "-c", resource("host.sh"), "host", host, folder)
                    .builder()
                    .redirectErrorStream(true)
                    .start();
            keepers.put(host, keeper);
            assertThat(keeper.inputReader().readLine()).isEqualTo("ready");
        }
        shell(ALPHA, "ip link add eth0 type veth peer name eth0 netns " + pid(BETA));
        shell(ALPHA, "ip address add 10.77.0.1/24 dev eth0; ip link set eth0 up");
        shell(BETA, "ip address add 10.77.0.2/24 dev eth0; ip link set eth0 up");
        // The kernel can mark one end a second after the other, and UCX passes over a link that is not marked.
        for (String host : keepers.keySet()) {
            Await.until(
                    "the link is up on " + host,
                    () -> shell(host, "cat /sys/class/net/eth0/operstate").startsWith("up"));
        }
    }

    /** Runs shell code on a host, demands that it succeeds, and returns its output. */
    public String shell(String host, String code) {
        return on(host, "sh", "-ec", code).run().succeeded().out();
    }

    private long pid(String host) {
        return keepers.get(host).pid();
    }

    private static String network(long pid) {
        try {
            return Files.readSymbolicLink(Path.of("/proc/" + pid + "/ns/net")).toString();
        } catch (IOException ended) {
            return "of the ended process " + pid;
        }
    }
}
