package org.mpiselect.runtime.platform;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** File access for searches, where a missing, unreadable or looping path simply holds nothing. */
public final class FileAccess {
    private static final int TEXT_LIMIT = 1 << 20;

    private FileAccess() {}

    /** Returns the path, unless the locale cannot express it. */
    public static Optional<Path> path(String text) {
        try {
            return Optional.of(Path.of(text));
        } catch (InvalidPathException e) {
            return Optional.empty();
        }
    }

    /** Returns the last part of a path, or an empty string for the root. */
    public static String name(@Nullable Path path) {
        Path name = path == null ? null : path.getFileName();
        return name == null ? "" : name.toString();
    }

    /** Returns the folder that holds a path; the root holds itself. */
    public static Path parent(Path path) {
        Path parent = path.getParent();
        return parent == null ? path : parent;
    }

    /** Returns the real path, or the path as it is when it leads nowhere. */
    public static Path real(Path path) {
        try {
            return path.toFile().exists() ? path.toRealPath() : path;
        } catch (IOException e) {
            return path;
        }
    }

    /** Returns a folder's entries, sorted by name. */
    public static List<Path> list(Path folder) {
        return list(folder, "");
    }

    /** Returns those of a folder's entries whose names start in a certain way, sorted by name. */
    public static List<Path> list(Path folder, String start) {
        String[] names = folder.toFile().list();
        List<Path> entries = new ArrayList<>();
        for (String name : names == null ? new String[0] : names) {
            if (name.startsWith(start) && path(name).isPresent()) {
                entries.add(folder.resolve(name));
            }
        }
        Collections.sort(entries);
        return entries;
    }

    /** Returns what exists of a relative pattern in which each part may hold one {@code *}. */
    public static List<Path> glob(Path folder, String pattern) {
        List<Path> matches = List.of(folder);
        for (String part : pattern.split("/")) {
            int star = part.indexOf('*');
            List<Path> next = new ArrayList<>();
            for (Path match : matches) {
                if (star >= 0) {
                    for (Path entry : list(match, part.substring(0, star))) {
                        if (name(entry).endsWith(part.substring(star + 1))) {
                            next.add(entry);
                        }
                    }
                } else if (match.resolve(part).toFile().exists()) {
                    next.add(match.resolve(part));
                }
            }
            matches = next;
        }
        return matches;
    }

    /** Returns a file's bytes, unless it is no readable regular file or has more than the limit. */
    public static Optional<byte[]> bytes(Path file, int limit) {
        if (!file.toFile().isFile() || file.toFile().length() > limit) {
            return Optional.empty();
        }
        try (InputStream in = new FileInputStream(file.toFile())) {
            return Optional.of(in.readNBytes(limit));
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    /** Returns the stripped text of a file of up to 1 MiB. */
    public static Optional<String> text(Path file) {
        Optional<byte[]> bytes = bytes(file, TEXT_LIMIT);
        return bytes.isEmpty()
                ? Optional.empty()
                : Optional.of(new String(bytes.get(), StandardCharsets.UTF_8).strip());
    }

    /** Returns a text that changes when the file does: its size and time. */
    public static String stamp(Path file) {
        return file.toFile().length() + "@" + file.toFile().lastModified();
    }

    /** Tells whether this process's user owns a file. */
    public static boolean isOwn(Path file) throws IOException {
        return Files.getAttribute(file, "unix:uid").equals(Files.getAttribute(Path.of("/proc/self"), "unix:uid"));
    }

    /** Tells whether its group or every user may write to a file or folder. */
    public static boolean othersMayWrite(Path file) throws IOException {
        return ((Integer) Files.getAttribute(file, "unix:mode") & 0b010_010) != 0;
    }

    /** Tells whether a folder exists, and only this process's user may write to it. */
    public static boolean isPrivate(Path folder) {
        try {
            return isOwn(folder) && !othersMayWrite(folder);
        } catch (IOException e) {
            return false;
        }
    }

    /** Lets every user read a file and enter its folder, whatever the umask was. */
    public static void publish(Path file) throws IOException {
        permit(file, 0b100_100);
        permit(parent(file), 0b101_101);
    }

    private static void permit(Path file, int bits) throws IOException {
        int mode = (Integer) Files.getAttribute(file, "unix:mode");
        if ((mode & bits) != bits) {
            Files.setAttribute(file, "unix:mode", mode | bits);
        }
    }

    /** Tells whether a folder is like {@code /tmp}: everyone may add files, and none may touch another's. */
    public static boolean isCommon(Path folder) throws IOException {
        int stickyAndWorldWritable = 0b1_000_000_010;
        return ((Integer) Files.getAttribute(folder, "unix:mode") & stickyAndWorldWritable) == stickyAndWorldWritable;
    }

    /** Replaces a file in one step, so that a reader sees the old content or the new. It keeps its permissions. */
    public static void replace(Path file, byte[] content) throws IOException {
        Path temporary =
                file.resolveSibling("." + name(file) + "." + Long.toHexString(new SplittableRandom().nextLong()));
        try {
            Files.write(temporary, content, StandardOpenOption.CREATE_NEW);
            if (Files.isRegularFile(file)) {
                Files.setPosixFilePermissions(temporary, Files.getPosixFilePermissions(file));
            }
            Files.move(temporary, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(temporary);
        }
    }
}
