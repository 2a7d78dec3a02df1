package org.mpiselect.runtime.platform.elf;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What a shared library says about itself, read without loading it.
 *
 * @param rpath folders searched before {@code LD_LIBRARY_PATH}, separated by colons
 * @param runpath folders searched after it
 * @param symbols those of the symbols asked about that it defines
 */
public record ElfFile(
        int machine, String soname, List<String> needed, String rpath, String runpath, Set<String> symbols) {
    private static final Map<Integer, String> MACHINES =
            Map.of(62, "amd64", 183, "aarch64", 21, "ppc64le", 243, "riscv64", 258, "loongarch64");

    /**
     * Reads a library and looks for some symbols in it.
     *
     * @throws BadElfException if the file is anything but a whole 64-bit little-endian shared library
     */
    public static ElfFile read(Path library, Collection<String> symbolsOfInterest) throws IOException {
        return read(library, symbolsOfInterest, false);
    }

    /** Like {@link #read(Path, Collection)}, also for a dynamically linked program at a fixed address. */
    public static ElfFile readLinked(Path file) throws IOException {
        return read(file, List.of(), true);
    }

    private static ElfFile read(Path library, Collection<String> symbolsOfInterest, boolean mayBeProgram)
            throws IOException {
        // Opening a named pipe would wait for a writer.
        if (!library.toFile().isFile()) {
            throw new BadElfException(
                    library.toFile().exists()
                            ? "not a regular file"
                            : Files.isSymbolicLink(library) ? "a link that leads nowhere" : "missing");
        }
        try (ElfImage image = new ElfImage(library, mayBeProgram)) {
            DynamicSection dynamic = new DynamicSection(image);
            Set<String> symbols = new HashSet<>();
            for (String symbol : symbolsOfInterest) {
                if (dynamic.defines(symbol)) {
                    symbols.add(symbol);
                }
            }
            return new ElfFile(
                    image.machine(),
                    String.join("", dynamic.strings(DynamicSection.SONAME)),
                    dynamic.strings(DynamicSection.NEEDED),
                    String.join(":", dynamic.strings(DynamicSection.RPATH)),
                    String.join(":", dynamic.strings(DynamicSection.RUNPATH)),
                    Collections.unmodifiableSet(symbols));
        }
    }

    /** Returns the processor as {@code os.arch} names it. */
    public String architecture() {
        return MACHINES.getOrDefault(machine, "ELF machine " + machine);
    }

    /** Tells whether a JVM with this {@code os.arch} can load it; one that we do not know is left to the loader. */
    public boolean runsOn(String architecture) {
        return architecture().equals(architecture) || !MACHINES.containsValue(architecture);
    }

    /** Tells whether it depends directly on a library whose name starts in a certain way. */
    public boolean needs(String start) {
        for (String name : needed) {
            if (name.startsWith(start)) {
                return true;
            }
        }
        return false;
    }

    /** Tells whether a file needs a library whose soname starts in a certain way. One that is no ELF file needs none. */
    public static boolean links(Path file, String sonameStart) {
        try {
            return read(file, List.of()).needs(sonameStart);
        } catch (IOException unreadable) {
            return false;
        }
    }
}
