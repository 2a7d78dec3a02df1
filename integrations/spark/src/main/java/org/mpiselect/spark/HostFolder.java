package org.mpiselect.spark;

import java.io.Closeable;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;

/**
 * A private folder that has the same path on every host of a job. A launcher needs the program at the same paths
 * everywhere, whereas each executor keeps the application's jars and files in a place of its own. The folder points to
 * those, and holds the secret. It lies in {@code /dev/shm}, which every host has and no two share.
 */
final class HostFolder implements Closeable {
    static final String CLASS_PATH = "classpath.jar";
    static final String WORKING_DIRECTORY = "work";

    /** The secret, and then the host and port of each rank's task, a line for each. */
    static final String TASKS = "tasks";

    /** The pipe also ends when the executor is killed. */
    private static final String REMOVAL = "trap '' HUP INT TERM; read -r _; rm -rf -- \"$0\"";

    private final Process remover;

    private HostFolder(Path folder) throws IOException {
        remover = new ProcessBuilder("/bin/sh", "-c", REMOVAL, folder.toString())
                .redirectOutput(Redirect.DISCARD)
                .redirectError(Redirect.DISCARD)
                .start();
    }

    static Path of(Roster roster) {
        return Path.of("/dev/shm", "mpi-select-spark-" + roster.jobId());
    }

    /** Returns nothing if another task of this host came first. */
    static Optional<HostFolder> create(Roster roster) throws IOException {
        Path folder = of(roster);
        try {
            Files.createDirectory(
                    folder, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
        } catch (FileAlreadyExistsException e) {
            if (!Files.getOwner(folder, LinkOption.NOFOLLOW_LINKS).equals(Files.getOwner(Path.of("/proc/self")))) {
                throw new IOException(folder + " belongs to another user. A host's executors must run as one.", e);
            }
            return Optional.empty();
        }
        HostFolder created = new HostFolder(folder);
        try {
            fill(folder, roster);
            return Optional.of(created);
        } catch (IOException e) {
            created.close();
            throw e;
        }
    }

    private static void fill(Path folder, Roster roster) throws IOException {
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes().put(Attributes.Name.CLASS_PATH, String.join(" ", ExecutorJvm.classPath()));
        new JarOutputStream(Files.newOutputStream(folder.resolve(CLASS_PATH)), manifest).close();

        Files.createSymbolicLink(folder.resolve(WORKING_DIRECTORY), Path.of("").toAbsolutePath());

        List<String> lines = new ArrayList<>(List.of(roster.secret().hex()));
        roster.inLaunchOrder().forEach(member -> lines.add(member.host() + " " + member.port()));
        Files.write(folder.resolve(TASKS), lines);
    }

    @Override
    public void close() {
        Background.close(remover.getOutputStream());
        remover.onExit().join();
    }
}
