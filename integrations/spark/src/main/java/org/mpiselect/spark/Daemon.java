package org.mpiselect.spark;

import java.io.BufferedReader;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.util.concurrent.TimeUnit;
import org.mpiselect.spark.Connection.Kind;

/** The process that {@code mpiexec} wants on another host, where it starts the ranks. */
final class Daemon implements Closeable {
    private static final int MAX_WORDS = 500;
    private static final long GRACE_SECONDS = 3;

    private final Process shell;

    /** Runs shell code as an ssh server would, and tells the coordinator how it has ended. */
    Daemon(byte[] code, Connection coordinator) throws IOException {
        shell = new ProcessBuilder("/bin/sh").redirectErrorStream(true).start();
        try (OutputStream input = shell.getOutputStream()) {
            input.write(code);
        }
        Background.start("daemon", () -> {
            StringBuilder words = new StringBuilder();
            try (BufferedReader output = shell.inputReader()) {
                for (String line = output.readLine(); line != null; line = output.readLine()) {
                    System.err.println(line);
                    words.append(line).append(' ').setLength(Math.min(words.length(), MAX_WORDS));
                }
            } finally {
                coordinator.sendObject(Kind.EXITED, shell.waitFor() + " " + words);
            }
        });
    }

    /** A daemon ends by itself once {@code mpiexec} has gone, unless the network between them has failed. */
    @Override
    public void close() {
        if (shell.onExit()
                .completeOnTimeout(shell, GRACE_SECONDS, TimeUnit.SECONDS)
                .join()
                .isAlive()) {
            shell.descendants().forEach(ProcessHandle::destroyForcibly);
            shell.destroyForcibly();
        }
    }
}
