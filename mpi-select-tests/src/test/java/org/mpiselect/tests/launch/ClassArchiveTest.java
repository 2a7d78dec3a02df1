package org.mpiselect.tests.launch;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.mpiselect.runtime.platform.FileAccess;
import org.mpiselect.tests.support.Await;
import org.mpiselect.tests.support.Checkout;
import org.mpiselect.tests.support.Command;
import org.mpiselect.tests.support.Outcome;
import org.mpiselect.tests.support.Slow;
import org.mpiselect.tests.support.TestLibrary;

/** Later jobs map their classes from archives, and nothing that happens to those shows in a job. */
@Slow
class ClassArchiveTest {
    @TempDir
    Path folder;

    private Path jvm = Checkout.JAVA;
    private Path archives;
    private Path program;

    @BeforeEach
    void buildTheProgram() throws IOException {
        archives = folder.resolve("my cache/mpi-select/archives");
        program = folder.resolve("app.jar");
        build("first");
    }

    /** It prints its version, and whether its own JVM and the command line's have mapped an archive of ours. */
    private void build(String version) throws IOException {
        Path source = Files.writeString(folder.resolve("App.java"), """
                import java.nio.file.*;

                class App {
                    static boolean mapped(ProcessHandle process, String name) {
                        try {
                            return Files.readString(Path.of("/proc/" + process.pid() + "/maps")).contains("/archives/" + name)
                                    || process.parent().filter(parent -> mapped(parent, name)).isPresent();
                        } catch (java.io.IOException notOurs) {
                            return false;
                        }
                    }

                    public static void main(String[] arguments) {
                        org.mpiselect.MpiRuntime.select().run(mpi -> {
                            ProcessHandle self = ProcessHandle.current();
                            System.out.println("%s " + mapped(self, "ranks") + " " + mapped(self, "command"));
                        });
                    }
                }
                """.formatted(version));
        Path classes = folder.resolve("classes");
        tool("javac", "--release", "17", "-proc:none", "-cp", Checkout.classPath(), "-d", classes + "", source + "");
        tool("jar", "cf", folder.resolve("app.jar").toString(), "-C", classes.toString(), ".");
    }

    private static void tool(String name, String... arguments) {
        assertThat(java.util.spi.ToolProvider.findFirst(name).orElseThrow().run(System.out, System.err, arguments))
                .isZero();
    }

    private Command job() {
        Path cli = Checkout.ROOT.resolve("mpi-select-cli");
        return Command.of(
                        cli.resolve("src/main/bin/mpi-select"),
                        "--from-checkout",
                        jvm,
                        cli.resolve("target/lib"),
                        "run",
                        "-n",
                        1,
                        "-cp",
                        program,
                        "App")
                .using(TestLibrary.MPICH_4)
                .set("XDG_CACHE_HOME", folder.resolve("my cache"))
                .unset("MPI_SELECT_CLASS_ARCHIVE");
    }

    private String quietly(Command job) {
        Outcome outcome = job.run().succeeded();
        assertThat(outcome.err()).isEmpty();
        return outcome.out().strip();
    }

    private List<Path> files(String ending) {
        return FileAccess.list(archives).stream()
                .filter(file -> file.toString().endsWith(ending))
                .toList();
    }

    private String runAndAwaitWriters() {
        String printed = quietly(job());
        Await.until("the archives are written", () -> files(".classes").isEmpty());
        return printed;
    }

    private void warmUp() {
        assertThat(runAndAwaitWriters()).isEqualTo("first false false");
        assertThat(runAndAwaitWriters()).isEqualTo("first true false");
        assertThat(quietly(job())).isEqualTo("first true true");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aChangedJarIsNeverServedFromTheArchive(boolean java17) throws IOException {
        jvm = java17 ? Checkout.needJava17() : jvm;
        warmUp();
        assertThat(quietly(job().set("MPI_SELECT_CLASS_ARCHIVE", "Off"))).isEqualTo("first false false");

        FileTime built = Files.getLastModifiedTime(folder.resolve("app.jar"));
        build("later");
        Files.setLastModifiedTime(folder.resolve("app.jar"), built);

        assertThat(runAndAwaitWriters()).isEqualTo("later false true");
        assertThat(quietly(job())).isEqualTo("later true true");
    }

    /** A JVM lists what it has linked only as it exits. Without that part each start would make its lambdas anew. */
    @Test
    void theCommandsArchiveHoldsItsLambdas() {
        warmUp();
        Path archive = files(".jsa").stream()
                .filter(file -> FileAccess.name(file).startsWith("command"))
                .findFirst()
                .orElseThrow();

        String loaded = quietly(Command.of(
                        Checkout.JAVA,
                        List.of(
                                "-verbose:class",
                                "-XX:SharedArchiveFile=" + archive,
                                "--enable-native-access=ALL-UNNAMED"),
                        List.of(
                                "-cp",
                                Checkout.ROOT.resolve("mpi-select-cli/target/lib") + "/*",
                                "org.mpiselect.cli.Main"),
                        List.of("run", "--dry-run", "-n", "1", "--", "true"))
                .using(TestLibrary.MPICH_4));

        assertThat(loaded.lines().filter(line -> line.contains("JobOptions$$Lambda")))
                .isNotEmpty()
                .allMatch(line -> line.contains("source: shared objects file"));
    }

    @Test
    void norIsOneThatAManifestNames() throws IOException {
        Path manifest = Files.writeString(folder.resolve("manifest"), "Class-Path: app.jar\n");
        program = folder.resolve("outer.jar");
        tool("jar", "cfm", program.toString(), manifest.toString());
        aChangedJarIsNeverServedFromTheArchive(false);
    }

    @Test
    void damagedArchivesAreReplacedOnceByJobsThatRunTogether() throws IOException {
        warmUp();
        for (Path archive : files(".jsa")) {
            byte[] bytes = Files.readAllBytes(archive);
            Arrays.fill(bytes, 1 << 16, bytes.length, (byte) 0x55);
            assertThat(archive.toFile().setWritable(true)).isTrue();
            Files.write(archive, bytes);
        }

        CompletableFuture<String> other = CompletableFuture.supplyAsync(() -> quietly(job()));
        assertThat(List.of(quietly(job()), other.join()))
                .contains("first false false")
                .allMatch(out -> out.startsWith("first"));

        Await.until("the archives are written", () -> files(".classes").isEmpty());
        assertThat(quietly(job())).isEqualTo("first true true");
        assertThat(files("")).hasSize(4);
    }

    @Test
    void aFolderThatCannotBeMadeOrTrustedOnlyCostsTime() throws IOException {
        Files.createDirectories(archives.getParent());
        Files.createFile(archives);
        assertThat(quietly(job())).isEqualTo("first false false");

        Files.delete(archives);
        Files.setPosixFilePermissions(Files.createDirectory(archives), PosixFilePermissions.fromString("rwxrwxrwx"));
        assertThat(quietly(job())).isEqualTo("first false false");
        assertThat(archives).isEmptyDirectory();
    }
}
