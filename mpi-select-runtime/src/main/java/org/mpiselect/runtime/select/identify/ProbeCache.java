package org.mpiselect.runtime.select.identify;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.zip.CRC32;
import org.mpiselect.binding.TemporaryFolders;
import org.mpiselect.runtime.platform.FileAccess;
import org.mpiselect.runtime.platform.Host;
import org.mpiselect.runtime.platform.ProcessStatus;

/**
 * Remembers probes that succeeded, one file for each library and loader path. An entry holds until the library or one
 * of its dependencies changes size or time. Whatever goes wrong here only costs another probe.
 */
final class ProbeCache {
    private static final int ENTRY_LIMIT = 1 << 20;

    private final Host host;
    private final List<Path> folders = new ArrayList<>();

    ProbeCache(Host host) {
        this.host = host;
        Path own = host.userFolder("XDG_CACHE_HOME", ".cache").resolve("mpi-select");
        if (own.isAbsolute()) {
            folders.add(own);
        }
        // Compute nodes and containers often have a read-only home, or none.
        for (String place : TemporaryFolders.places(host.properties().getOrDefault("java.io.tmpdir", ""), Map.of())) {
            if (FileAccess.path(place).isPresent()
                    && TemporaryFolders.isWritable(host.file(place).toFile())) {
                folders.add(host.file(place).resolve("mpi-select-cache-" + user(host)));
                return;
            }
        }
    }

    /** Users who are in no password file all have the name "?". */
    private static String user(Host host) {
        String name = host.properties().getOrDefault("user.name", "");
        return Integer.toHexString((name.equals("?") ? ProcessStatus.of(host).field("Uid") : name).hashCode());
    }

    /** Returns {@code LD_LIBRARY_PATH} without the empty entries that mean the working directory. */
    static String loaderPath(Host host) {
        StringJoiner path = new StringJoiner(":");
        for (Path folder : host.pathList("LD_LIBRARY_PATH")) {
            path.add(folder.toString());
        }
        return path.toString();
    }

    Optional<ProbeResult> get(Path library) {
        for (Path folder : folders) {
            String entry = new String(
                    FileAccess.bytes(file(folder, library), ENTRY_LIMIT).orElse(new byte[0]), StandardCharsets.UTF_8);
            Optional<ProbeResult> result = ProbeResult.decode(entry.substring(entry.indexOf('\n') + 1));
            if (result.isPresent() && entry.equals(entry(library, result.get())) && FileAccess.isPrivate(folder)) {
                return result;
            }
        }
        return Optional.empty();
    }

    void put(Path library, ProbeResult result) {
        for (Path folder : folders) {
            if (write(folder, library, result)) {
                return;
            }
        }
    }

    private boolean write(Path folder, Path library, ProbeResult result) {
        try {
            if (wouldIntrude(folder)) {
                return false;
            }
            Files.createDirectories(
                    folder, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
            if (!FileAccess.isPrivate(folder)) {
                return false;
            }
            FileAccess.replace(file(folder, library), entry(library, result).getBytes(StandardCharsets.UTF_8));
            return true;
        } catch (IOException | UnsupportedOperationException e) {
            return false;
        }
    }

    /** Under sudo the home may be another user's, who would be locked out of a {@code ~/.cache} that root made. */
    private boolean wouldIntrude(Path folder) throws IOException {
        Path existing = folder;
        while (!Files.exists(existing)) {
            existing = FileAccess.parent(existing);
        }
        return "root".equals(host.properties().get("user.name"))
                && !FileAccess.isOwn(existing)
                && !FileAccess.othersMayWrite(existing);
    }

    /** The first line is a checksum of the rest and of the files as they are now. */
    private String entry(Path library, ProbeResult result) {
        String body = result.encode();
        StringBuilder state = new StringBuilder(key(library))
                .append(FileAccess.stamp(library))
                .append(body);
        for (Path file : result.files()) {
            state.append(' ').append(FileAccess.stamp(file));
        }
        return checksum(state.toString()) + "\n" + body;
    }

    private Path file(Path folder, Path library) {
        return folder.resolve("probe-1-" + checksum(key(library)));
    }

    private String key(Path library) {
        return library + "\0" + loaderPath(host);
    }

    private static String checksum(String text) {
        CRC32 crc = new CRC32();
        crc.update(text.getBytes(StandardCharsets.UTF_8));
        return Long.toHexString(crc.getValue() << 32 | Integer.toUnsignedLong(text.hashCode()));
    }
}
