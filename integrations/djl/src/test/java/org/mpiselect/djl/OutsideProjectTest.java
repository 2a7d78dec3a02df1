package org.mpiselect.djl;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Builds a copy of {@code examples/djl} with Maven, offline, against the jars and POMs of this build. */
class OutsideProjectTest {
    private static final Path CHECKOUT = Path.of(System.getProperty("checkout"));
    private static final String VERSION = System.getProperty("tests.version");
    private static final Map<String, String> MODULES = Map.of(
            "mpi-select-api", "mpi-select-api",
            "mpi-select-native", "mpi-select-native",
            "mpi-select-runtime", "mpi-select-runtime",
            "mpi-select-djl", "integrations/djl");

    @TempDir
    Path repository;

    @TempDir
    Path project;

    @BeforeEach
    void copyTheExampleAndInstall() throws IOException {
        Path example = CHECKOUT.resolve("examples/djl");
        for (String file : List.of("pom.xml", "src/main/java/TrainRings.java")) {
            Files.createDirectories(project.resolve(file).getParent());
            Files.copy(example.resolve(file), project.resolve(file));
        }
        Path downloads = Path.of(System.getProperty("tests.repository"));
        linkAllBut("org", downloads, repository);
        linkAllBut("mpiselect", downloads.resolve("org"), repository.resolve("org"));
        Files.copy(CHECKOUT.resolve("pom.xml"), installed("mpi-select-parent", "pom"));
        for (Map.Entry<String, String> module : MODULES.entrySet()) {
            Path folder = CHECKOUT.resolve(module.getValue());
            Files.copy(folder.resolve("pom.xml"), installed(module.getKey(), "pom"));
            // This module's own jar is only made after its tests.
            String jar = installed(module.getKey(), "jar").toString();
            Path classes = folder.resolve("target/classes");
            int status = ToolProvider.findFirst("jar")
                    .orElseThrow()
                    .run(System.out, System.err, "c0f", jar, "-C", classes.toString(), ".");
            assertThat(status).isZero();
        }
    }

    /** JUnit would warn of each link. */
    @AfterEach
    void removeTheLinks() throws IOException {
        try (Stream<Path> files = Files.walk(repository)) {
            for (Path link : files.filter(Files::isSymbolicLink).toList()) {
                Files.delete(link);
            }
        }
    }

    @Test
    void theExampleRunsAsPrinted() throws Exception {
        String output = maven("-q", "compile", "exec:java");

        assertThat(output.lines().filter(line -> line.matches(".*accuracy [01]\\.\\d+")))
                .hasSize(5);
        Matcher outcomes = Pattern.compile(
                        "Outcome\\[rank=0, rows=2500, accuracy=(.*)]\nOutcome\\[rank=1, rows=2500, accuracy=\\1]")
                .matcher(output);
        assertThat(outcomes.find()).as(output).isTrue();
        assertThat(Double.parseDouble(outcomes.group(1))).isGreaterThan(0.9);
    }

    @ParameterizedTest
    @ValueSource(strings = {"mpi-select-djl", "mpi-select-runtime"})
    void aProjectWithDjlGetsOneCopyOfJna(String artifact) throws Exception {
        Path pom = project.resolve("pom.xml");
        Files.writeString(pom, Files.readString(pom).replace("mpi-select-djl", artifact));

        maven(
                "org.apache.maven.plugins:maven-dependency-plugin:3.11.0:build-classpath",
                "-Dmdep.outputFile=class-path");

        List<String> jars =
                List.of(Files.readString(project.resolve("class-path")).split(File.pathSeparator));
        assertThat(jars).anyMatch(jar -> jar.contains("mpi-select-native")).anyMatch(jar -> jar.contains("ai/djl/api"));
        List<String> withJna = new ArrayList<>();
        for (String jar : jars) {
            try (ZipFile file = new ZipFile(jar)) {
                if (file.getEntry("com/sun/jna/Native.class") != null) {
                    withJna.add(jar);
                }
            }
        }
        assertThat(withJna).hasSize(1);
    }

    private String maven(String... arguments) throws IOException, InterruptedException {
        List<String> words = new ArrayList<>(List.of(
                Path.of(System.getProperty("tests.maven"), "bin", "mvn").toString(),
                "-B",
                "--offline",
                "-Dmaven.repo.local=" + repository));
        words.addAll(List.of(arguments));
        Path log = project.resolve("output");
        ProcessBuilder builder = new ProcessBuilder(words)
                .directory(project.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        builder.environment().merge("MAVEN_OPTS", " -XX:TieredStopAtLevel=1", String::concat);
        Process maven = builder.start();
        try {
            assertThat(maven.waitFor(5, TimeUnit.MINUTES)).as("Maven has ended").isTrue();
        } finally {
            maven.destroy();
        }
        String output = Files.readString(log);
        assertThat(maven.exitValue()).as(output).isZero();
        return output;
    }

    private Path installed(String artifact, String extension) throws IOException {
        Path folder = repository.resolve("org/mpiselect").resolve(artifact).resolve(VERSION);
        return Files.createDirectories(folder).resolve(artifact + "-" + VERSION + "." + extension);
    }

    private static void linkAllBut(String name, Path from, Path into) throws IOException {
        Files.createDirectories(into);
        try (Stream<Path> entries = Files.list(from)) {
            for (Path entry : entries.filter(entry -> !entry.endsWith(name)).toList()) {
                Files.createSymbolicLink(into.resolve(entry.getFileName()), entry);
            }
        }
    }
}
