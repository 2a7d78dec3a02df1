package org.mpiselect.tests.launch;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.mpiselect.cli.Main;
import org.mpiselect.cli.options.PlainLine;
import org.mpiselect.cli.run.RunCommand;
import org.mpiselect.tests.support.Checkout;
import org.mpiselect.tests.support.Command;
import org.mpiselect.tests.support.TestLibrary;
import picocli.CommandLine;

/** {@code run} reads the usual lines by itself, and must read them as picocli would. */
class PlainLineTest {
    private static final List<String> VALUES =
            List.of("2", "+07", "a,b", "a,", "\"a,b\",c", "a=b", "=a", "", "-n", "--", "false", "${HOME}", "@file");

    /** Tells whether the line is plain. */
    private static boolean isReadAlike(CommandLine parser, List<String> words) {
        RunCommand plain = new RunCommand();
        Optional<List<String>> program = PlainLine.read(words, plain);
        if (program.isPresent()) {
            CommandLine run = parser.getSubcommands().get("run");
            List<String> parsedProgram = parser.parseArgs(
                            Stream.concat(Stream.of("run"), words.stream()).toArray(String[]::new))
                    .subcommand()
                    .matchedPositionalValue(0, List.of());

            assertThat(program.get()).as("the program of %s", words).isEqualTo(parsedProgram);
            assertThat(plain.byName())
                    .as("the flags of %s", words)
                    .allSatisfy((name, flag) -> assertThat(flag)
                            .extracting("given")
                            .isEqualTo(givenTo(run.<RunCommand>getCommand(), name)));
        }
        return program.isPresent();
    }

    private static Object givenTo(RunCommand command, String name) {
        return assertThat(command.byName().get(name)).extracting("given").actual();
    }

    @Test
    void everyFlagMeansTheSameToBoth() {
        CommandLine parser = Main.commandLine("run");
        int plain = 0;
        for (String name : new RunCommand().byName().keySet()) {
            List<List<String>> lines =
                    new ArrayList<>(List.of(List.of(name), List.of(name, name), List.of(name, "1", name, "2", "App")));
            for (String value : VALUES) {
                lines.addAll(List.of(List.of(name, value, "App"), List.of(name + "=" + value), List.of(name + value)));
            }
            plain += (int)
                    lines.stream().filter(line -> isReadAlike(parser, line)).count();
        }
        assertThat(plain).isGreaterThan(300);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "-n 2 -cp a.jar App -n 3 -- --help",
                "--ranks=2 --hosts a:1,b --hosts c -x A=b --env C -jar app.jar",
                "-Da=b -Xmx1g --jvm-option -ea -D c --starter-argument -H --no-gpu-buffers -m app/a.Main",
                "--mpi mpich --timeout 5m --check -- -odd -- name"
            })
    void usualLinesArePlain(String line) {
        CommandLine parser = Main.commandLine("run");
        List<String> words = List.of(line.split(" "));
        RunCommand plain = new RunCommand();

        assertThat(PlainLine.read(words, plain)).isPresent();
        assertThat(isReadAlike(parser, words)).isTrue();
        assertThat(plain)
                .usingRecursiveComparison()
                .comparingOnlyFields("program.jvmOptions", "job.starterArguments")
                .isEqualTo(parser.getSubcommands().get("run").<RunCommand>getCommand());
    }

    @Test
    void aPlainLineNeedsNoParser() {
        String loaded = Command.of(
                        Checkout.JAVA,
                        "-verbose:class",
                        "-cp",
                        Checkout.ROOT.resolve("mpi-select-cli/target/lib") + "/*",
                        Main.class.getName(),
                        List.of("run", "--dry-run", "-np", "2", "--", "true"))
                .using(TestLibrary.MPICH_4)
                .run()
                .succeeded()
                .out();

        assertThat(loaded).contains(RunCommand.class.getName()).doesNotContain("picocli.CommandLine$Interpreter");
    }
}
