package org.mpiselect.tests.support;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.mpiselect.runtime.platform.FileAccess;

/** A command line that runs as in a terminal: in a process group of its own, which does not ignore Ctrl-C. */
public final class LiveDriver implements AutoCloseable {
    private final Path out;
    private final Path err;
    private final Process process;

    /** Returns once two ranks have said that they wait. */
    public LiveDriver(Command command, Path folder) throws IOException {
        out = Files.createTempFile(folder, "out", "");
        err = Files.createTempFile(folder, "err", "");
        ProcessBuilder builder = command.builder();
        builder.command(Stream.concat(Stream.of("setsid", "env", "--default-signal=INT"), builder.command().stream())
                .toList());
        process =
                builder.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
        Await.until("two ranks wait", () -> output().split("waits as", -1).length > 2 || !process.isAlive());
        assertThat(process.isAlive())
                .as("the driver runs, with errors: %s", read(err))
                .isTrue();
    }

    public String output() {
        return read(out);
    }

    public String errors() {
        return read(err);
    }

    public ProcessHandle process() {
        return process.toHandle();
    }

    /** Signals the whole process group, as a terminal does. */
    public LiveDriver signal(String name) {
        Command.of("sh", "-c", "kill -s \"$0\" -- \"-$1\"", name, process.pid())
                .run()
                .succeeded();
        return this;
    }

    public Outcome end() {
        Await.until("the driver has ended", () -> !process.isAlive());
        return new Outcome(process.exitValue(), output(), read(err));
    }

    @Override
    public void close() {
        process.destroyForcibly();
    }

    private static String read(Path file) {
        return FileAccess.text(file).orElseThrow();
    }
}
