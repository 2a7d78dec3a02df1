package org.mpiselect.runtime.platform;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;

/**
 * The machine as this process sees it. Everything up to applying the plan is a function of this value.
 *
 * @param root where absolute paths start: {@code /}, or a folder that a test has filled
 * @param loadedLibraries the shared libraries mapped into this process
 */
public record Host(
        Map<String, String> environment,
        Map<String, String> properties,
        Path root,
        Path workingDirectory,
        Path home,
        List<Path> loadedLibraries) {

    /** Returns the host of this process, as it is now. */
    public static Host current() {
        return current(ProcessMaps.libraries());
    }

    /** Like {@link #current()}, for those who only look at files and variables. */
    public static Host withoutLibraries() {
        return current(List.of());
    }

    private static Host current(List<Path> loadedLibraries) {
        Properties system = System.getProperties();
        Map<String, String> properties = new HashMap<>();
        for (String name : system.stringPropertyNames()) {
            properties.put(name, system.getProperty(name, ""));
        }
        // A container's user often has no passwd entry, and then user.home is "?".
        String home = System.getenv().getOrDefault("HOME", "");
        return new Host(
                OuterEnvironment.get(),
                Collections.unmodifiableMap(properties),
                Path.of("/"),
                Path.of("").toAbsolutePath(),
                FileAccess.path(home.startsWith("/") ? home : properties.getOrDefault("user.home", ""))
                        .orElse(Path.of("")),
                loadedLibraries);
    }

    public Optional<String> variable(String name) {
        return Optional.ofNullable(environment.get(name));
    }

    /** Returns the file that an absolute path means on this host. */
    public Path file(String absolutePath) {
        int start = 0;
        while (absolutePath.startsWith("/", start)) {
            start++;
        }
        return root.resolve(absolutePath.substring(start));
    }

    /** Returns the file that a user means by a path, which may be relative or start with {@code ~/}. */
    public Path resolve(String path) {
        if (path.startsWith("~/")) {
            return home.resolve(path.substring(2));
        }
        return path.startsWith("/") ? file(path) : workingDirectory.resolve(path);
    }

    /** Returns the entries of a variable such as {@code PATH}. */
    public List<Path> pathList(String variable) {
        return paths(environment.getOrDefault(variable, ""));
    }

    /** Splits a list at colons. An empty entry is dropped, where the loader would take the working directory. */
    public List<Path> paths(String list) {
        List<Path> paths = new ArrayList<>();
        for (String entry : list.split(":")) {
            if (!entry.isBlank() && FileAccess.path(entry).isPresent()) {
                paths.add(resolve(entry.strip()));
            }
        }
        return paths;
    }

    /** Returns the folder that a variable such as {@code XDG_CACHE_HOME} names, or its default below the home. */
    public Path userFolder(String variable, String belowHome) {
        String value = environment.getOrDefault(variable, "");
        return value.startsWith("/") && FileAccess.path(value).isPresent() ? file(value) : home.resolve(belowHome);
    }

    /** Returns the host's name, without asking a name server. */
    public String name() {
        return FileAccess.text(file("/proc/sys/kernel/hostname")).orElse("this host");
    }

    /** Returns the host as seen from another working directory. */
    public Host in(Path folder) {
        return new Host(environment, properties, root, folder, home, loadedLibraries);
    }

    public Host withEnvironment(Map<String, String> changed) {
        return new Host(Map.copyOf(changed), properties, root, workingDirectory, home, loadedLibraries);
    }
}
