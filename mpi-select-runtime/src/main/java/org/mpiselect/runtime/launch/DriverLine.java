package org.mpiselect.runtime.launch;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;
import org.mpiselect.runtime.launch.output.JobOutput;

/** A rank's way to our launcher: marked lines on its standard error. */
public final class DriverLine {
    private static final @Nullable String START = start();

    /** Not System.err, which the program may have replaced; and never closed, which would close the descriptor. */
    private static final PrintStream DRIVER =
            new PrintStream(new FileOutputStream(FileDescriptor.err), true, StandardCharsets.UTF_8);

    private DriverLine() {}

    private static @Nullable String start() {
        String job = System.getenv("MPI_SELECT_JOB");
        String rank = System.getenv("MPI_SELECT_JOB_RANK");
        // A native command may have sent this JVM's standard error elsewhere.
        return job == null || rank == null || System.getenv("MPI_SELECT_JOB_JAVA") == null
                ? null
                : JobOutput.reportStart(job) + rank + " ";
    }

    static boolean isOpen() {
        return START != null;
    }

    public static void send(String event) {
        if (START != null) {
            DRIVER.print(START + event.replace('\n', ' ').replace('\r', ' ') + "\n");
        }
    }
}
