package org.mpiselect.tests.project;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.mpiselect.runtime.platform.jvm.ClassPaths;
import org.mpiselect.tests.support.Checkout;
import org.mpiselect.tests.support.Command;
import org.mpiselect.tests.support.Outcome;
import org.mpiselect.tests.support.Slow;
import org.mpiselect.tests.support.TestLibrary;

/** The same jars work on the class path, on the module path, in a linked image and merged into one. */
class DeploymentTest {
    private static final Path HELLO = Checkout.ROOT.resolve("examples/Hello.java");
    private static final Path JARS = Checkout.ROOT.resolve("mpi-select-cli/target/lib");
    private static final List<Path> LIBRARY = Stream.of(
                    "mpi-select-api", "mpi-select-native", "mpi-select-runtime", "slf4j-api", "jna", "jspecify")
            .map(name -> JARS.resolve(name + ".jar"))
            .toList();

    @TempDir
    Path folder;

    @Slow
    @ParameterizedTest
    @EnumSource
    void helloRunsOnEveryLibrary(TestLibrary library) {
        Outcome outcome = Command.mpiSelect(
                        "run", "-n", 2, "--mpi", library.need().library(), HELLO)
                .run()
                .succeeded();
        assertThat(outcome.lines()).hasSize(2).contains("Rank 1 received 8 bytes");
        assertThat(outcome.out()).contains("Hello from 2 of 2 ranks", library.series());
    }

    @Slow
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void onTheModulePath(boolean java17) throws IOException {
        List<String> access = java17 ? List.of() : List.of("--enable-native-access=org.mpiselect.binding");
        assertThat(hello(java17, access, "-p", modulePath(), "-m", "app/app.Hello"))
                .isEmpty();
    }

    @Slow
    @Test
    void onTheModulePathAProgramThatAsksForJnaRunsAndIsToldOfTheFlag() throws IOException {
        List<String> program = List.of("-Dmpiselect.backend=jna", "-p", modulePath(), "-m", "app/app.Hello");
        Outcome without = Command.of(Checkout.needJava17(), program)
                .using(TestLibrary.MPICH_4)
                .run();
        assertThat(without.succeeded().err()).contains("--add-modules com.sun.jna");
        assertThat(hello(true, "--add-modules", "com.sun.jna", program)).isEmpty();
    }

    @Slow
    @Test
    void theRanksOfADriverOnTheModulePathHaveJna() throws IOException {
        Outcome outcome = Command.of(
                        Checkout.needJava17(), "-p", modulePath(), "-m", "app/app.Driver", "-Dmpiselect.backend=jna")
                .using(TestLibrary.MPICH_4)
                .run();
        assertThat(outcome.succeeded().out()).contains("Hello from 2 of 2 ranks");
        assertThat(outcome.err()).isEmpty();
    }

    @Slow
    @Test
    void linkedIntoAnImage() throws IOException {
        Path image = folder.resolve("image");
        Path jlink = Checkout.needJava17().resolveSibling("jlink");
        Command.of(jlink, "-p", modulePath(), "--add-modules", "app,org.mpiselect.runtime", "--output", image)
                .run()
                .succeeded();
        Outcome outcome = Command.of(image.resolve("bin/java"), "-m", "app/app.Driver")
                .using(TestLibrary.MPICH_4)
                .set("XDG_CACHE_HOME", folder)
                .run();
        assertThat(outcome.succeeded().out()).contains("Hello from 2 of 2 ranks on MPICH 4");
        assertThat(outcome.err()).isEmpty();
    }

    @Slow
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void mergedIntoOneJar(boolean java17) throws IOException {
        Path jar = merged("com/sun/jna/");
        assertThat(hello(java17, "--enable-native-access=ALL-UNNAMED", "-cp", jar, "Hello"))
                .isEmpty();
    }

    @Slow
    @ParameterizedTest
    @CsvSource({"org/mpiselect/binding/ffm/,false,JNI", "org/mpiselect/binding/libmpi-select,true,JNA"})
    void aFallBackIsLogged(String missing, boolean java17, String backend) throws IOException {
        assertThat(hello(java17, "--enable-native-access=ALL-UNNAMED", "-cp", merged(missing), "Hello"))
                .contains("Falling back to " + backend);
    }

    @Slow
    @Test
    void deniedNativeAccessNamesTheFlag() throws IOException {
        Outcome outcome = Command.of(Checkout.JAVA, "--illegal-native-access=deny", "-cp", merged("none"), "Hello")
                .using(TestLibrary.MPICH_4)
                .run();
        assertThat(outcome.failed().err()).contains("--enable-native-access=ALL-UNNAMED");
    }

    /** Runs without a launcher and on a cold cache, so that the probe must start too. Returns standard error. */
    private String hello(boolean java17, Object... arguments) {
        Outcome outcome = Command.of(
                        java17 ? Checkout.needJava17() : Checkout.JAVA, Command.QUICK_START, List.of(arguments))
                .using(TestLibrary.MPICH_4)
                .set("XDG_CACHE_HOME", folder)
                .run();
        assertThat(outcome.succeeded().out()).contains("Hello from 1 of 1 ranks on MPICH 4");
        return outcome.err();
    }

    /** Compiles the module {@code app}, and returns a path with it and the library. */
    private String modulePath() throws IOException {
        Path descriptor =
                Files.writeString(folder.resolve("module-info.java"), "module app { requires org.mpiselect; }");
        Path hello = Files.writeString(folder.resolve("Hello.java"), "package app;" + Files.readString(HELLO));
        Path driver = Files.writeString(folder.resolve("Driver.java"), """
                package app;
                public class Driver {
                    public static void main(String[] arguments) {
                        org.mpiselect.MpiRuntime.selector().launcher().ranks(2).mainModule("app/app.Hello")
                                .jvmOptions(arguments).start().await();
                    }
                }
                """);
        compile("-p", ClassPaths.join(LIBRARY), descriptor.toString(), hello.toString(), driver.toString());
        return ClassPaths.join(LIBRARY) + ":" + folder.resolve("classes");
    }

    private void compile(String... arguments) {
        String[] all = Stream.concat(
                        Stream.of(
                                "--release",
                                "17",
                                "-d",
                                folder.resolve("classes").toString()),
                        Stream.of(arguments))
                .toArray(String[]::new);
        assertThat(javax.tools.ToolProvider.getSystemJavaCompiler().run(null, null, null, all))
                .isZero();
    }

    /** Merges as shading does, which drops manifests and module descriptors. */
    private Path merged(String leftOut) throws IOException {
        compile("-cp", ClassPaths.join(LIBRARY), HELLO.toString());
        Path jar = folder.resolve("all.jar");
        Set<String> seen = new HashSet<>();
        try (ZipOutputStream out = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(jar)))) {
            out.setLevel(0);
            out.putNextEntry(new ZipEntry("Hello.class"));
            Files.copy(folder.resolve("classes/Hello.class"), out);
            for (Path part : LIBRARY) {
                try (ZipFile in = new ZipFile(part.toFile())) {
                    for (ZipEntry entry : Collections.list(in.entries())) {
                        String name = entry.getName();
                        if (!name.startsWith(leftOut)
                                && !name.matches(".*(module-info.class|MANIFEST.MF|/)")
                                && seen.add(name)) {
                            out.putNextEntry(new ZipEntry(name));
                            in.getInputStream(entry).transferTo(out);
                        }
                    }
                }
            }
        }
        return jar;
    }
}
