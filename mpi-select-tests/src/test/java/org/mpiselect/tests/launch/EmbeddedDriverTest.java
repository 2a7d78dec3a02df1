package org.mpiselect.tests.launch;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.mpiselect.runtime.platform.jvm.ClassPaths;
import org.mpiselect.tests.support.Checkout;
import org.mpiselect.tests.support.Command;
import org.mpiselect.tests.support.Outcome;
import org.mpiselect.tests.support.Slow;
import org.mpiselect.tests.support.TestLibrary;
import org.springframework.boot.loader.launch.JarLauncher;

/** Drivers whose {@code java.class.path} does not hold their classes. Each has an empty cache, so it probes too. */
@Slow
class EmbeddedDriverTest {
    @TempDir
    Path folder;

    @Test
    void insideASpringBootJar() throws IOException {
        Path tree = Files.createDirectories(folder.resolve("tree/BOOT-INF/lib"))
                .resolve("../..")
                .normalize();
        Path loader = ClassPaths.holding(List.of(JarLauncher.class.getName())).get(0);
        Command.of(Checkout.JAVA.resolveSibling("jar"), "xf", loader)
                .in(tree)
                .run()
                .succeeded();
        for (Path jar : libraryJars()) {
            Files.copy(jar, tree.resolve("BOOT-INF/lib").resolve(jar.getFileName()));
        }
        Command.of("cp", "-r", testClasses(), tree.resolve("BOOT-INF/classes"))
                .run()
                .succeeded();
        Path manifest = Files.writeString(
                folder.resolve("manifest"),
                "Main-Class: " + JarLauncher.class.getName() + "\nStart-Class: " + Driver.class.getName() + "\n");
        Path jar = folder.resolve("boot app.jar");
        ProgramsTest.tool("jar", "--create", "--no-compress", "--file", jar, "--manifest", manifest, "-C", tree, ".");

        assertRuns(Command.of(Checkout.JAVA, "-jar", jar));
    }

    @Test
    void insideMavensExecPlugin() throws IOException {
        String entries = Stream.concat(libraryJars().stream(), Stream.of(testClasses()))
                .map(Path::toString)
                .collect(Collectors.joining(","));
        Files.writeString(folder.resolve("pom.xml"), """
                <project>
                  <modelVersion>4.0.0</modelVersion>
                  <groupId>app</groupId><artifactId>app</artifactId><version>1</version>
                  <build><plugins><plugin>
                    <groupId>org.codehaus.mojo</groupId><artifactId>exec-maven-plugin</artifactId><version>%s</version>
                    <configuration>
                      <mainClass>%s</mainClass>
                      <additionalClasspathElements>%s</additionalClasspathElements>
                    </configuration>
                  </plugin></plugins></build>
                </project>
                """.formatted(
                        System.getProperty("tests.exec"), Driver.class.getName(), entries));
        Path maven = Path.of(System.getProperty("tests.maven"), "bin", "mvn");
        String repository = "-Dmaven.repo.local=" + System.getProperty("tests.repository");

        assertRuns(Command.of(maven, repository, "-B", "-q", "--offline", "exec:java")
                .set("JAVA_HOME", System.getProperty("java.home")));
    }

    private void assertRuns(Command driver) {
        Outcome outcome = driver.using(TestLibrary.MPICH_5)
                .set("XDG_CACHE_HOME", folder.resolve("cache"))
                .in(folder)
                .run();

        assertThat(outcome.succeeded().out()).contains("0 of 2", "1 of 2");
    }

    private static List<Path> libraryJars() {
        return Stream.of("mpi-select-api", "mpi-select-native", "mpi-select-runtime", "slf4j-api", "jna")
                .map(name -> Checkout.ROOT.resolve("mpi-select-cli/target/lib/" + name + ".jar"))
                .toList();
    }

    private static Path testClasses() {
        return ClassPaths.holding(List.of(Driver.class.getName())).get(0);
    }
}
