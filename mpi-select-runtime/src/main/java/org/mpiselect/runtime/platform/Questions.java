package org.mpiselect.runtime.platform;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Asks other programs short questions. */
public final class Questions {
    private static final int LIMIT_SECONDS = 20;

    private Questions() {}

    /** Returns all that a command prints, unless it fails or takes too long. */
    public static Optional<String> ask(Host host, String... words) {
        ProcessBuilder builder = new ProcessBuilder(words)
                .directory(host.workingDirectory().toFile())
                .redirectInput(new File("/dev/null"))
                .redirectErrorStream(true);
        builder.environment().putAll(host.environment());
        try {
            Process process = builder.start();
            CompletableFuture.delayedExecutor(LIMIT_SECONDS, TimeUnit.SECONDS)
                    .execute(process.toHandle()::destroyForcibly);
            String answer = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            return process.waitFor() == 0 ? Optional.of(answer) : Optional.empty();
        } catch (IOException e) {
            return Optional.empty();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return Optional.empty();
        }
    }
}
