package org.mpiselect.runtime.select.discover;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.mpiselect.runtime.platform.FileAccess;
import org.mpiselect.runtime.platform.Host;
import org.mpiselect.runtime.platform.elf.ElfFile;

/** Works out, as the loader would, where the dependencies of a library or a program come from. */
public final class Dependencies {
    /** Every JVM has the system's copies of these loaded, and installs that bundle their own still work. */
    private static final List<String> RUNTIMES = List.of("libz.", "libgcc_s.", "libstdc++.", "libc.", "libm.", "ld-");

    /** A dependency that comes from elsewhere although the install has its own. */
    public record Shadow(String soname, Path used, Path own, boolean alreadyLoaded) {}

    private final Host host;
    private final Path prefix;
    private final LoaderCache cache;
    private final List<Path> systemFolders;
    private final Set<String> seen = new HashSet<>();
    private final List<Shadow> shadows = new ArrayList<>();
    private final Map<String, Optional<Path>> mpis = new LinkedHashMap<>();

    private Dependencies(Host host, Path prefix) {
        this.host = host;
        this.prefix = prefix;
        this.cache = new LoaderCache(host);
        this.systemFolders = LoaderConfiguration.folders(host);
    }

    /** Returns the dependencies, direct or not, that another prefix supplies in place of the install's own. */
    public static List<Shadow> shadowsOf(Path library, Host host) {
        Dependencies dependencies = new Dependencies(host, InstallLayouts.prefixOf(library));
        dependencies.follow(library, List.of());
        return List.copyOf(dependencies.shadows);
    }

    /** Returns the MPI that a program is linked to, directly or through another library. */
    static Optional<ProgramMpi> mpiOf(Path program, Host host) {
        Path file = FileAccess.real(program);
        if (read(file).isEmpty()) {
            return Optional.empty();
        }
        Dependencies dependencies = new Dependencies(host, InstallLayouts.prefixOfProgram(file));
        dependencies.follow(file, List.of());
        return dependencies.mpis.entrySet().stream()
                .findFirst()
                .map(mpi -> new ProgramMpi(program.normalize().toString(), mpi.getKey(), mpi.getValue(), true));
    }

    /** Returns sentences that name those dependencies and the cure, or an empty string if there are none. */
    public static String blame(Path library, Host host) {
        StringBuilder text = new StringBuilder();
        for (Shadow shadow : shadowsOf(library, host)) {
            text.append(" ")
                    .append(shadow.soname())
                    .append(" comes from the wrong prefix: ")
                    .append(shadow.used());
            text.append(shadow.alreadyLoaded() ? " is already loaded" : " is found first");
            text.append(", in place of the install's own ").append(shadow.own()).append(".");
        }
        return text.isEmpty()
                ? ""
                : text + " Select MPI before anything else loads such a library, and keep it out of LD_PRELOAD and"
                        + " LD_LIBRARY_PATH.";
    }

    private void follow(Path library, List<Path> inheritedRpath) {
        Optional<ElfFile> elf = read(library);
        if (elf.isEmpty()) {
            return;
        }
        List<Path> rpath = new ArrayList<>(folders(elf.get().rpath(), library));
        rpath.addAll(inheritedRpath);
        List<Path> order = new ArrayList<>(elf.get().runpath().isEmpty() ? rpath : List.of());
        order.addAll(host.pathList("LD_LIBRARY_PATH"));
        order.addAll(folders(elf.get().runpath(), library));
        // The loader takes all of a file's own needs before theirs, which may have other search paths.
        List<Path> found = new ArrayList<>();
        for (String soname : elf.get().needed()) {
            if (FileAccess.path(soname).isPresent()
                    && RUNTIMES.stream().noneMatch(soname::startsWith)
                    && seen.add(soname)) {
                Optional<Path> dependency = resolve(soname, order);
                dependency.ifPresent(found::add);
                if (LibraryNames.isMpi(Path.of(soname))) {
                    mpis.put(soname, dependency);
                }
            }
        }
        found.forEach(dependency -> follow(dependency, rpath));
    }

    private Optional<Path> resolve(String soname, List<Path> order) {
        Optional<Path> loaded = host.loadedLibraries().stream()
                .filter(library -> FileAccess.name(library).startsWith(soname))
                .findFirst();
        Optional<Path> used = loaded.or(() -> first(order, soname))
                .or(() -> first(
                        cache.filesStarting(soname + "\0").stream()
                                .map(FileAccess::parent)
                                .toList(),
                        soname))
                .or(() -> first(systemFolders, soname));
        Optional<Path> own = first(InstallLayouts.libraryFolders(prefix), soname);
        if (used.isPresent() && own.isPresent() && !used.equals(own)) {
            shadows.add(new Shadow(soname, used.get(), own.get(), loaded.isPresent()));
        }
        return used;
    }

    private static Optional<Path> first(List<Path> folders, String soname) {
        return folders.stream()
                .map(folder -> FileAccess.real(folder.resolve(soname)))
                .filter(file -> read(file).isPresent())
                .findFirst();
    }

    private static List<Path> folders(String list, Path library) {
        String origin = FileAccess.parent(library).toString();
        return Arrays.stream(list.split(":"))
                .filter(entry -> !entry.isEmpty())
                .flatMap(entry ->
                        FileAccess.path(entry.replace("${ORIGIN}", origin).replace("$ORIGIN", origin)).stream())
                .toList();
    }

    private static Optional<ElfFile> read(Path library) {
        try {
            return Optional.of(ElfFile.readLinked(library));
        } catch (IOException e) {
            return Optional.empty(); // The loader passes over such a file too.
        }
    }
}
