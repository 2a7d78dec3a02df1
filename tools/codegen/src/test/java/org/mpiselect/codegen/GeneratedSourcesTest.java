package org.mpiselect.codegen;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The committed bindings are what the header leads to. */
class GeneratedSourcesTest {
    private static final Path ROOT = Path.of(System.getProperty("checkout", ".."));
    private static final Path HEADER = ROOT.resolve("native/neutral_mpi.h");
    private static final Path COMMITTED = ROOT.resolve("mpi-select-native/src/generated");

    @Test
    void everyBackendComesFromTheHeader(@TempDir Path fresh) throws IOException {
        BindingGenerator.main(new String[] {HEADER.toString(), fresh.toString()});
        try (Stream<Path> files = Files.walk(fresh)) {
            assertThat(files.filter(Files::isRegularFile))
                    .isNotEmpty()
                    .allSatisfy(file -> assertThat(COMMITTED.resolve(fresh.relativize(file)))
                            .as("run scripts/generate-bindings")
                            .hasSameTextualContentAs(file));
        }
    }
}
