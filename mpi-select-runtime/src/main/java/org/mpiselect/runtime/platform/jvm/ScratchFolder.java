package org.mpiselect.runtime.platform.jvm;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import org.mpiselect.MpiException;
import org.mpiselect.binding.TemporaryFolders;

/** A private folder that goes when it is closed or this process ends, even by SIGKILL. */
public final class ScratchFolder implements AutoCloseable {
    public static final String TMPDIR_CURE = "Make room in one, or point TMPDIR at a folder that has room. In a"
            + " read-only container, mount a tmpfs or an emptyDir at /tmp.";

    private final Path path;
    private final ExitCleanup removal;

    private ScratchFolder(Path path) throws IOException {
        this.path = path;
        this.removal = ExitCleanup.of("rm -rf -- \"$1\"", List.of(path.toString()));
    }

    public static ScratchFolder create() {
        return create("mpi-select-", Integer.MAX_VALUE);
    }

    /** Makes it in a temporary folder whose path has at most so many bytes. */
    public static ScratchFolder create(String prefix, int longestParent) {
        List<String> places = new ArrayList<>(TemporaryFolders.places());
        places.removeIf(place -> place.getBytes(StandardCharsets.UTF_8).length > longestParent);
        return createInFirst(places, prefix, 1, TMPDIR_CURE);
    }

    /** Makes it in the first of some folders that can be written and has so many MiB free. */
    public static ScratchFolder createInFirst(List<String> places, String prefix, int room, String cure) {
        MpiException refusal = null;
        for (String place : places) {
            File folder = new File(place);
            try {
                if (TemporaryFolders.isWritable(folder) && folder.getUsableSpace() >= (long) room << 20) {
                    return createIn(folder.toPath(), prefix);
                }
            } catch (MpiException e) {
                refusal = e;
            }
        }
        throw new MpiException(
                "Temporary files need " + room + " MiB, and each of these is full or cannot be written: "
                        + String.join(", ", places) + ". " + cure,
                refusal);
    }

    private static ScratchFolder createIn(Path parent, String prefix) {
        // Files.createTempDirectory would spend 30 ms on SecureRandom. A name that is taken fails, so guessing gains
        // nothing.
        String name = prefix + Long.toString(ThreadLocalRandom.current().nextLong() >>> 12, Character.MAX_RADIX);
        try {
            return new ScratchFolder(Files.createDirectory(
                    parent.toAbsolutePath().resolve(name),
                    PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------"))));
        } catch (IOException e) {
            throw new MpiException("Cannot make a temporary folder in " + parent + ": " + e, e);
        }
    }

    public Path path() {
        return path;
    }

    @Override
    public void close() {
        removal.execute();
    }
}
