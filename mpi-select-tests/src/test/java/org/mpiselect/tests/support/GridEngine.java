package org.mpiselect.tests.support;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A real Grid Engine: a master on alpha, and two slots on each of {@link TwoHosts}. */
public final class GridEngine implements AutoCloseable {
    private static final Path PACKAGES = Checkout.ROOT.resolve(".tools/gridengine");

    private final TwoHosts hosts;

    private GridEngine(TwoHosts hosts) {
        this.hosts = hosts;
    }

    /** Skips the test where Grid Engine is missing or may not run, unless {@code --all} demands it. */
    public static GridEngine start() throws IOException {
        Checkout.need(Files.isDirectory(PACKAGES), "Debian's Grid Engine in " + PACKAGES);
        GridEngine engine = new GridEngine(TwoHosts.start());
        try {
            engine.startDaemons();
            return engine;
        } catch (IOException | RuntimeException | AssertionError e) {
            engine.close();
            throw e;
        }
    }

    public TwoHosts hosts() {
        return hosts;
    }

    /** Returns one of Grid Engine's commands on the submit host, alpha. */
    public Command command(String name, Object... arguments) {
        return on(TwoHosts.ALPHA, program(name), List.of(arguments));
    }

    /** The daemons end with their hosts. */
    @Override
    public void close() throws IOException {
        hosts.close();
    }

    private Path program(String name) {
        return hosts.folder().resolve("sge/bin/here").resolve(name);
    }

    private Command on(String host, Object... words) {
        return hosts.on(host, words)
                .set("SGE_ROOT", hosts.folder().resolve("sge"))
                .set("SGE_QMASTER_PORT", 6444)
                .set("SGE_EXECD_PORT", 6445);
    }

    private void startDaemons() throws IOException {
        on(
                        TwoHosts.ALPHA,
                        "unshare",
                        "--mount",
                        "sh",
                        "-c",
                        TwoHosts.resource("grid-engine.sh"),
                        "grid-engine",
                        PACKAGES)
                .run()
                .succeeded();
        for (String host : List.of(TwoHosts.ALPHA, TwoHosts.BETA)) {
            on(host, program("sge_execd")).run().succeeded();
        }
        Await.until(
                "both hosts report",
                () -> !command("qstat", "-f").run().succeeded().out().contains("-NA-"));
    }
}
