package org.mpiselect.runtime.select.identify;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.mpiselect.MpiSelectionException;
import org.mpiselect.binding.Backends;
import org.mpiselect.binding.MpiLibrary;
import org.mpiselect.runtime.platform.ProcessMaps;

/**
 * The child process that loads a candidate, so that the user's JVM never has to. Takes its path, a deadline, and the
 * libraries to open before it.
 */
public final class ProbeMain {
    /** Starts the report, which may follow whatever the library prints as it loads. */
    static final String REPORT = "\nmpi-select-probe:";

    static final String LOADED = "loaded\n";
    static final String REFUSED = "refused\n";
    static final String NO_BACKEND = "no backend\n";

    private ProbeMain() {}

    public static void main(String[] arguments) {
        new Deadline(Long.parseLong(arguments[1])).start();
        List<Path> preloads = new ArrayList<>();
        for (int i = 2; i < arguments.length; i++) {
            preloads.add(Path.of(arguments[i]));
        }
        System.out.writeBytes((REPORT + report(Path.of(arguments[0]), preloads)).getBytes(StandardCharsets.UTF_8));
        System.out.flush();
        Runtime.getRuntime().halt(0);
    }

    private static String report(Path path, List<Path> preloads) {
        try {
            Backends.forSetup();
        } catch (MpiSelectionException e) {
            return NO_BACKEND + e.getMessage();
        }
        try {
            List<Path> before = ProcessMaps.libraries();
            MpiLibrary library = MpiLibrary.open(path, preloads);
            List<Path> brought = new ArrayList<>(ProcessMaps.libraries());
            brought.removeAll(before);
            return LOADED
                    + new ProbeResult(
                                    library.abiVersion().orElse(-1),
                                    library.libraryVersion().strip(),
                                    brought)
                            .encode();
        } catch (MpiSelectionException e) {
            return REFUSED + e.getMessage();
        }
    }

    /** Ends a probe that hangs after its parent has died. */
    private static final class Deadline extends Thread {
        private final long seconds;

        Deadline(long seconds) {
            this.seconds = seconds;
            setDaemon(true);
        }

        @Override
        public void run() {
            try {
                TimeUnit.SECONDS.sleep(2 * seconds);
                Runtime.getRuntime().halt(1);
            } catch (InterruptedException e) {
                interrupt();
            }
        }
    }
}
