package org.mpiselect.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.mpiselect.runtime.platform.Host;
import org.mpiselect.runtime.platform.jvm.ClassArchive;
import org.mpiselect.runtime.platform.jvm.ClassPaths;
import org.mpiselect.runtime.platform.jvm.Jvm;

/** Keeps the class-data archive of the command line's own JVM up to date. Its script chooses the files. */
final class CommandArchive {
    private static final String BASE = System.getProperty("org.mpiselect.cli.archive");
    private static final String NATIVE_ACCESS = "--enable-native-access=ALL-UNNAMED";

    /**
     * From this release on, an archive can hold its classes ready linked. Those of ranks do not, since a program that
     * rewrites its classes as they load would find them loaded already.
     */
    private static final int LINKS_AHEAD = 25;

    private CommandArchive() {}

    /** The script has the JVM list its classes if there is no archive and the command is {@code run}. */
    static void afterCommand(boolean succeeded) {
        if (BASE == null) {
            return;
        }
        ClassArchive archive = new ClassArchive(
                Path.of(BASE),
                Jvm.executable(),
                ClassPaths.of(ClassLoader.getSystemClassLoader()),
                Runtime.version().feature() >= LINKS_AHEAD
                        ? List.of(NATIVE_ACCESS, "-XX:+AOTClassLinking")
                        : List.of(NATIVE_ACCESS));
        Path list = Path.of(BASE + "." + ProcessHandle.current().pid() + ".list");
        if (Files.exists(list)) {
            list.toFile().deleteOnExit();
            if (succeeded && archive.prepare()) {
                archive.writeAfterExit(list, Host.withoutLibraries());
            }
        } else if (!archive.isCurrent()) {
            archive.discard();
        }
    }
}
