package org.mpiselect.runtime.launch;

import static org.mpiselect.binding.Setup.BACKEND;
import static org.mpiselect.binding.Setup.MEMORY;

import java.util.Arrays;
import java.util.Optional;
import org.mpiselect.binding.Scratch;
import org.mpiselect.runtime.launch.link.DriverLine;
import org.mpiselect.runtime.platform.jvm.UserFrames;

/**
 * Keeps the connections of a rank open if it exits before MPI has finished. Open MPI and Slurm end all ranks as soon as
 * one connection breaks, so the first rank to finish its shutdown hooks would cut those of the others short. Java has no
 * step after the hooks, so C's exit freezes the process and tells the rank's script, which decides how it goes on.
 */
final class ExitHold {
    private static final Scratch FOR_LIFE = new Scratch();

    private static boolean needed = true;
    private static long command;

    private ExitHold() {}

    static void install() {
        String script = System.getenv("MPI_SELECT_JOB_SCRIPT_ID");
        if (script == null) {
            return;
        }
        try {
            Runtime.getRuntime().addShutdownHook(new Thread(() -> arm(script), "mpi-select exit"));
        } catch (IllegalStateException exitingAlready) {
            arm(script);
        }
    }

    /** A shutdown hook may finish MPI, and an exit handler cannot be taken back, so its command is emptied. */
    static synchronized void cancel() {
        needed = false;
        if (command != 0) {
            MEMORY.putByte(command, (byte) 0);
        }
    }

    private static synchronized void arm(String script) {
        if (needed) {
            Thread.getAllStackTraces().values().stream()
                    .filter(stack -> Arrays.stream(stack)
                            .anyMatch(frame -> frame.getClassName().equals("java.lang.Runtime")
                                    && frame.getMethodName().equals("exit")))
                    .findFirst()
                    .ifPresent(stack -> DriverLine.send("exits" + UserFrames.at(stack)));
        }
        Optional<ProcessHandle> parent = ProcessHandle.current().parent();
        if (needed
                && parent.filter(found -> script.equals(Long.toString(found.pid())))
                        .isPresent()) {
            command = FOR_LIFE.string("kill -STOP $PPID; kill -s IO " + script + " || kill -CONT $PPID");
            BACKEND.callOnce("__cxa_atexit", BACKEND.findSymbol("system"), command, 0);
            // The handlers run in reverse order, and the process may be killed while it is frozen.
            BACKEND.callOnce("__cxa_atexit", BACKEND.findSymbol("fflush"), 0, 0);
        }
    }
}
