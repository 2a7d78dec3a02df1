package org.mpiselect.runtime.select.discover;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.mpiselect.runtime.platform.FileAccess;
import org.mpiselect.runtime.platform.Host;

/** Finds the files that are named like NCCL. Opens none of them. */
public final class NcclDiscovery {
    /** Where {@link #search} looks, for the message when it finds nothing. */
    public static final String PLACES = "NCCL_HOME; the active module, conda environment and virtualenv; the loader's"
            + " paths; the prefixes of CUDA, MPI and python3; and the usual prefixes under /usr and /opt";

    private static final String SONAME = "libnccl.so.2";
    private static final List<String> ACTIVATED =
            List.of("NCCL_HOME", "NCCL_ROOT", "NCCL_DIR", "EBROOTNCCL", "VIRTUAL_ENV", "CONDA_PREFIX");

    private static final List<String> KNOWN_PREFIXES = List.of(
            "usr/local/cuda",
            "usr/local/cuda-*",
            "usr/local",
            "usr",
            "usr/local/nccl*",
            "opt/nccl*",
            "opt/nvidia/hpc_sdk/Linux_*/*/comm_libs/nccl",
            "opt/conda");

    /** Below a prefix: the layouts of CUDA, of a build from source, and of pip. */
    private static final List<String> FURTHER_FOLDERS =
            List.of("targets/*/lib", "build/lib", "lib/python3*/*-packages/nvidia/nccl/lib");

    private final Set<Path> found = new LinkedHashSet<>();

    private NcclDiscovery() {}

    /** Returns the copies that are in this process already, such as a framework's. */
    public static List<Path> loaded(Host host) {
        return host.loadedLibraries().stream()
                .filter(library -> FileAccess.name(library).matches("libnccl(-[0-9a-f]{8})?[.]so.*"))
                .toList();
    }

    /** Returns the real paths of what a user may mean: a library under any name, its folder or its prefix. */
    public static List<Path> at(Path place) {
        if (!Files.isDirectory(place)) {
            return List.of(FileAccess.real(place));
        }
        NcclDiscovery discovery = new NcclDiscovery();
        discovery.prefix(place);
        return List.copyOf(discovery.found);
    }

    /** Returns the real paths of what is installed, strongest claim first. */
    public static List<Path> search(Host host, Path mpiPrefix) {
        NcclDiscovery discovery = new NcclDiscovery();
        ACTIVATED.forEach(variable -> host.pathList(variable).forEach(discovery::prefix));
        host.pathList("LD_LIBRARY_PATH").forEach(discovery::folder);
        host.paths(host.properties().getOrDefault("java.library.path", "")).forEach(discovery::folder);
        DynamicLoader.cached(host, SONAME).ifPresent(discovery.found::add);
        LoaderConfiguration.folders(host).forEach(discovery::folder);
        host.pathList("CUDA_HOME").forEach(discovery::prefix);
        host.pathList("CUDA_PATH").forEach(discovery::prefix);
        discovery.prefix(mpiPrefix);
        for (Path folder : host.pathList("PATH")) {
            // Not the real path: a virtualenv's interpreter is a link to the system's.
            if (Files.exists(folder.resolve("python3"))) {
                discovery.prefix(FileAccess.parent(folder));
            }
        }
        discovery.prefix(host.home().resolve(".local"));
        KNOWN_PREFIXES.forEach(pattern -> FileAccess.glob(host.root(), pattern).forEach(discovery::prefix));
        return List.copyOf(discovery.found);
    }

    private void prefix(Path prefix) {
        List<Path> folders = new ArrayList<>(List.of(prefix));
        folders.addAll(InstallLayouts.libraryFolders(prefix));
        FURTHER_FOLDERS.forEach(pattern -> folders.addAll(FileAccess.glob(prefix, pattern)));
        folders.forEach(this::folder);
    }

    private void folder(Path folder) {
        FileAccess.list(folder, SONAME).forEach(file -> found.add(FileAccess.real(file)));
    }
}
