package org.mpiselect.spark;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.mpiselect.tests.support.Command;
import org.mpiselect.tests.support.TestLibrary;

/** Finds what this run's jobs have on the machine, by a variable that all their processes inherit. */
final class Remains {
    private static final String VARIABLE = "SPARK_TEST_RUN";
    private static final String RUN = UUID.randomUUID().toString();

    private Remains() {}

    static RankOptions optionsFor(TestLibrary library) {
        String spec = library.need().library().toString();
        String run = RUN;
        return RankOptions.defaults()
                .selector(selector -> selector.require(spec))
                .launcher(launcher -> launcher.environment(VARIABLE, run).jvmOptions(Command.QUICK_START));
    }

    /** Returns the starters, the ranks and the scripts around them. */
    static List<ProcessHandle> processes() {
        return ProcessHandle.allProcesses()
                .filter(process -> read(process, "environ").contains(VARIABLE + "=" + RUN))
                .toList();
    }

    /** Returns the folders that the running ranks were given. */
    static List<Path> folders() {
        return processes().stream()
                .flatMap(process -> Stream.of(read(process, "cmdline").split("\0")))
                .filter(word -> word.matches("/dev/shm/mpi-select-spark-[^/]*"))
                .distinct()
                .map(Path::of)
                .toList();
    }

    static String read(ProcessHandle process, String file) {
        try {
            return Files.readString(Path.of("/proc/" + process.pid(), file), StandardCharsets.ISO_8859_1);
        } catch (IOException ended) {
            return "";
        }
    }
}
