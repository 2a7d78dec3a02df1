package org.mpiselect.runtime.platform.jvm;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import org.mpiselect.MpiException;
import org.mpiselect.binding.Log;
import org.mpiselect.runtime.platform.FileAccess;
import org.mpiselect.runtime.platform.Host;
import org.mpiselect.runtime.platform.ProcessSessions;
import org.mpiselect.runtime.platform.VariableValues;

/**
 * A class-data archive, from which a JVM maps its classes instead of loading them. One run lists the classes that it
 * loads, and after it a process in the background writes the archive. Whatever goes wrong here only costs time.
 *
 * <p>The files of an archive differ in their endings. The command line's script knows {@code .jsa} and {@code .stamp}.
 */
public final class ClassArchive {
    private static final String VARIABLE = "MPI_SELECT_CLASS_ARCHIVE";

    private static final int KEPT = 6;

    /** A writer that has not finished by then has failed or was killed, and another may try. */
    private static final Duration ABANDONED = Duration.ofHours(1);

    /** On a shared disk, replacing an archive would crash the JVMs of other hosts that have it mapped. */
    private static final Set<String> LOCAL_DISKS = Set.of("ext4", "xfs", "btrfs", "zfs", "f2fs", "tmpfs", "overlay");

    /**
     * Begins when its input ends. A JVM trusts what it maps, so the stamp that vouches for an archive is written once that
     * is on the disk.
     */
    private static final String WRITE = """
            base=$1 stamp=$2; shift 2
            read -r _
            nice -n 19 timeout 600 "$@" -XX:SharedArchiveFile="$base.$$" && sync "$base.$$" &&
                mv -f "$base.$$" "$base.jsa" && printf %s "$stamp" >"$base.stamp" && rm -f "$base.classes"
            rm -f "$base.$$"
            """;

    private final Path base;
    private final Path java;
    private final List<Path> jars;
    private final List<String> options;

    /**
     * @param base the path of its files, without their endings
     * @param jars what the class path of its JVMs begins with
     * @param options those of its JVMs that an archive depends on
     */
    public ClassArchive(Path base, Path java, List<Path> jars, List<String> options) {
        this.base = base;
        this.java = java;
        this.jars = jars;
        this.options = options;
    }

    /** Returns the folder for a user's archives, unless they are switched off. */
    public static Optional<Path> folder(Host host) {
        String value = host.variable(VARIABLE).filter(text -> !text.isBlank()).orElse("true");
        boolean wanted = VariableValues.truth(value)
                .orElseThrow(() -> new MpiException(VARIABLE + " is '" + value + "'. Set it to true or to false."));
        return Optional.of(host.userFolder("XDG_CACHE_HOME", ".cache").resolve("mpi-select/archives"))
                // The JVM would read these signs as more than a name.
                .filter(folder ->
                        wanted && folder.isAbsolute() && !folder.toString().matches("(?s).*[:%].*"));
    }

    public Path file() {
        return withEnding(".jsa");
    }

    /** Tells whether it was made from this JDK and these jars, and nobody has written to it since. */
    public boolean isCurrent() {
        Path stamp = withEnding(".stamp");
        try {
            // The stamp comes last, as it opens every jar.
            return Files.getLastModifiedTime(file()).compareTo(Files.getLastModifiedTime(stamp)) <= 0
                    && isSafe(FileAccess.parent(base))
                    && FileAccess.text(stamp).equals(Optional.of(stamp()));
        } catch (IOException missing) {
            return false;
        }
    }

    public void discard() {
        delete(withEnding(".stamp"));
    }

    /** Makes its folder, and tells whether a list of classes would be of use. A JDK without such a list cannot dump. */
    public boolean prepare() {
        Path folder = FileAccess.parent(base);
        try {

            if (!Files.exists(libraryOfJdk("classlist"))) {
                return false;
            }
            // The probes have made the folder above, unless the home is read-only or another user's.
            if (!Files.exists(folder) && isSafe(FileAccess.parent(folder))) {
                Files.createDirectory(
                        folder, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
            }
            if (!isSafe(folder) || !Files.isWritable(folder)) {
                return false;
            }
            makeRoom(folder);
            return !Files.exists(withEnding(".classes"));
        } catch (IOException unusable) {
            return false;
        }
    }

    /** Starts a process that writes it from a finished JVM's list, unless one is at work. The copy of the list is their lock. */
    public void writeInBackground(Path classList, Host host) {
        try {
            String listed = Files.readString(classList);
            // A JVM that was killed may have been in the middle of a line.
            Files.writeString(
                    withEnding(".classes"),
                    listed.substring(0, listed.lastIndexOf('\n') + 1),
                    StandardOpenOption.CREATE_NEW);
            startWriter(host).getOutputStream().close();
        } catch (IOException e) {
            Log.debug(ClassArchive.class, "Not writing " + file(), e);
        }
    }

    /** Like {@link #writeInBackground}, for this JVM's own list, which gets its last part only as the JVM exits. */
    public void writeAfterExit(Path classList, Host host) {
        try {
            Files.createLink(withEnding(".classes"), classList);
            startWriter(host);
        } catch (IOException e) {
            Log.debug(ClassArchive.class, "Not writing " + file(), e);
        }
    }

    private Process startWriter(Host host) throws IOException {
        ProcessBuilder writer = HelperJvm.builder(java, host, List.of());
        List<String> command =
                new ArrayList<>(List.of("/bin/sh", "-c", WRITE, "mpi-select-archive", base.toString(), stamp()));
        command.addAll(writer.command());
        // Only G1 archives objects on every Java, and the other collectors can read them.
        command.add("-XX:-UseSerialGC");
        command.add(options.contains("-XX:+UseZGC") ? "-XX:+UseZGC" : "-XX:+UseG1GC");
        command.addAll(options);
        command.addAll(List.of(
                "-Xshare:dump", "-XX:SharedClassListFile=" + withEnding(".classes"), "-cp", ClassPaths.join(jars)));
        return writer.command(ProcessSessions.apart(command))
                .directory(FileAccess.parent(base).toFile())
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
    }

    /** The JVM compares only size and time, which two reproducible builds of a jar may share. */
    private String stamp() throws IOException {
        StringBuilder files = new StringBuilder(FileAccess.stamp(libraryOfJdk("modules")));
        for (Path jar : ClassPaths.withManifestEntries(jars)) {
            files.append(new TreeMap<>(Files.readAttributes(jar, "unix:size,ctime,ino")));
        }
        return UUID.nameUUIDFromBytes(files.toString().getBytes(StandardCharsets.UTF_8))
                .toString();
    }

    /** Each host must ask for itself, since one's local disk may be the others' shared home. */
    private static boolean isSafe(Path folder) throws IOException {
        return FileAccess.isPrivate(folder)
                && LOCAL_DISKS.contains(Files.getFileStore(folder).type());
    }

    private Path libraryOfJdk(String name) {
        return FileAccess.parent(java).resolveSibling("lib").resolve(name);
    }

    private Path withEnding(String ending) {
        return Path.of(base + ending);
    }

    /** Removes the oldest archives, and what killed runs and writers have left. */
    private static void makeRoom(Path folder) {
        Map<Path, Long> ages = new HashMap<>();
        FileAccess.list(folder)
                .forEach(file -> ages.put(
                        file, System.currentTimeMillis() - file.toFile().lastModified()));
        List<Path> archives = ages.keySet().stream()
                .filter(file -> FileAccess.name(file).endsWith(".jsa"))
                .sorted(Comparator.comparing(ages::get))
                .toList();
        ages.forEach((file, age) -> {
            int place =
                    archives.indexOf(file.resolveSibling(FileAccess.name(file).replace(".stamp", ".jsa")));
            if (place < 0 ? age > ABANDONED.toMillis() : place >= KEPT - 1) {
                delete(file);
            }
        });
    }

    private static void delete(Path file) {
        try {
            Files.deleteIfExists(file);
        } catch (IOException e) {
            Log.debug(ClassArchive.class, "Cannot remove " + file, e);
        }
    }
}
