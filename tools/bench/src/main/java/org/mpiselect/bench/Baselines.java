package org.mpiselect.bench;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;
import org.mpiselect.Abi;
import org.mpiselect.Launcher;
import org.mpiselect.MpiIdentity;
import org.mpiselect.bench.rank.Binding;

/** Gives a launch what it needs for the bindings that ours is measured against: C, Intel's Java binding and bare calls. */
final class Baselines {
    /** Open MPI's binding is called mpi.jar too, but only Intel's has this class. */
    private static final String INTEL_CLASS = "mpi/PTP.class";

    private final boolean withIntel;
    private final boolean withBareCalls;
    private final byte @Nullable [] compiledLoop;

    Baselines(Set<Binding> wanted, List<Variant> variants) throws IOException, InterruptedException {
        withIntel = wanted.contains(Binding.INTEL_JAVA);
        withBareCalls = wanted.contains(Binding.BARE_JAVA);
        if (withIntel
                && variants.stream().allMatch(variant -> intelJar(variant.mpi()).isEmpty())) {
            throw new IllegalArgumentException("--intel-binding needs an Intel MPI that has mpi.jar, on its own ABI."
                    + " Choose one with --install intel.");
        }
        compiledLoop = wanted.contains(Binding.C) ? LoopCompiler.compileLoop().orElse(null) : null;
    }

    /** Returns the launcher of a variant, and adds the bindings that it is ready for to a set. */
    Launcher equip(Variant variant, Set<Binding> ready) {
        Launcher launcher = variant.launcher();
        if (compiledLoop != null) {
            launcher = launcher.input(new ByteArrayInputStream(compiledLoop));
            ready.add(Binding.C);
        }
        if (withBareCalls) {
            ready.add(Binding.BARE_JAVA);
        }
        Optional<Path> jar = withIntel ? intelJar(variant.mpi()) : Optional.empty();
        if (jar.isPresent()) {
            launcher = launcher.classPath(List.of(jar.get()))
                    .jvmOptions("-Djava.library.path=" + variant.mpi().prefix().resolve("lib"));
            ready.add(Binding.INTEL_JAVA);
        }
        return launcher;
    }

    /** The binding's native half is compiled for the MPICH ABI, so it cannot share a library of another. */
    private static Optional<Path> intelJar(MpiIdentity mpi) {
        return Stream.of("share/java/mpi.jar", "lib/mpi.jar")
                .map(mpi.prefix()::resolve)
                .filter(jar -> mpi.abi() == Abi.MPICH && isIntelBinding(jar))
                .findFirst();
    }

    private static boolean isIntelBinding(Path jar) {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            return zip.getEntry(INTEL_CLASS) != null;
        } catch (IOException absentOrNotAJar) {
            return false;
        }
    }
}
