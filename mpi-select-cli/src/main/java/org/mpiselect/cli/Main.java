package org.mpiselect.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.mpiselect.MpiException;
import org.mpiselect.cli.bench.BenchCommand;
import org.mpiselect.cli.choose.ClasspathCommand;
import org.mpiselect.cli.choose.ExplainCommand;
import org.mpiselect.cli.choose.ListCommand;
import org.mpiselect.cli.choose.UseCommand;
import org.mpiselect.cli.doctor.DoctorCommand;
import org.mpiselect.cli.env.EnvCommand;
import org.mpiselect.cli.options.PlainLine;
import org.mpiselect.cli.resolve.ResolveCommand;
import org.mpiselect.cli.run.MpirunFlags;
import org.mpiselect.cli.run.RunCommand;
import org.mpiselect.runtime.platform.jvm.Locales;
import org.mpiselect.runtime.platform.jvm.SiteOptions;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The {@code mpi-select} command. It exits with 1 on a failure and with 2 on a bad flag or value. */
@Command(name = "mpi-select", versionProvider = Main.Version.class)
public final class Main {
    private static final int FAILURE = 1;
    private static final int BAD_USAGE = 2;

    private static final List<Class<?>> COMMANDS = List.of(
            ListCommand.class,
            ExplainCommand.class,
            UseCommand.class,
            ClasspathCommand.class,
            RunCommand.class,
            EnvCommand.class,
            DoctorCommand.class,
            ResolveCommand.class,
            BenchCommand.class,
            CompletionCommand.class);

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT)
    boolean help;

    @Option(
            names = {"-V", "--version"},
            versionHelp = true)
    boolean version;

    private Main() {}

    public static void main(String[] arguments) {
        SiteOptions.adoptProperties();
        int status = execute(TypedArguments.recover(arguments));
        CommandArchive.afterCommand(status == 0);
        System.exit(status);
    }

    private static int execute(String[] typed) {
        if (typed.length == 0 || !typed[0].equals("run")) {
            return commandLine(typed).execute(typed);
        }
        try {
            return run(MpirunFlags.translate(List.of(typed).subList(1, typed.length)));
        } catch (RuntimeException problem) {
            return failed(problem, commandLine("run"));
        }
    }

    private static int run(List<String> words) {
        RunCommand command = new RunCommand();
        Optional<List<String>> program = PlainLine.read(words, command);
        return program.isPresent()
                ? command.run(words, program.get())
                : commandLine("run")
                        .execute(Stream.concat(Stream.of("run"), words.stream()).toArray(String[]::new));
    }

    private static int helpOrRun(ParseResult parsed) {
        for (ParseResult level = parsed; level != null; level = level.subcommand()) {
            if (level.isUsageHelpRequested()) {
                return help(level.commandSpec().commandLine(), parsed.originalArgs());
            }
        }
        return new CommandLine.RunLast().execute(parsed);
    }

    private static int help(CommandLine command, List<String> words) {
        // The parser reads a word such as -hosts as -h and more, and help would end with status 0.
        if (Collections.disjoint(words, List.of("-h", "--help", "-help"))) {
            String word = words.stream()
                    .filter(each -> each.matches("-\\w*h.*"))
                    .findFirst()
                    .orElse("-h");
            throw new ParameterException(command, "Unknown option: '" + word + "'");
        }
        command.getOut().print(HelpPages.of(command.getCommandName()));
        command.getOut().flush();
        return 0;
    }

    /** Builds the parser. Reflection is slow, so when the arguments name a command, it is the only one added. */
    public static CommandLine commandLine(String... arguments) {
        List<Class<?>> commands = COMMANDS;
        for (Class<?> command : COMMANDS) {
            if (arguments.length > 0
                    && command.getAnnotation(Command.class).name().equals(arguments[0])) {
                commands = List.of(command);
            }
        }
        CommandLine line = new CommandLine(new Main());
        for (Class<?> command : commands) {
            CommandLine subcommand = new CommandLine(command);
            line.addSubcommand(command == RunCommand.class ? subcommand.setStopAtPositional(true) : subcommand);
        }
        return line.setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExecutionStrategy(Main::helpOrRun)
                .setParameterExceptionHandler(Main::badUsage)
                .setExecutionExceptionHandler((problem, command, parsed) -> failed(problem, command));
    }

    private static int badUsage(ParameterException problem, String[] arguments) {
        CommandLine line = problem.getCommandLine();
        String message = String.valueOf(problem.getMessage());
        if (problem instanceof UnmatchedArgumentException unmatched
                && !unmatched.getSuggestions().isEmpty()) {
            message += ". Did you mean " + unmatched.getSuggestions().get(0) + "?";
        }
        report(
                line,
                message.replaceAll("\\s*\\R\\s*", " ") + " (see "
                        + line.getCommandSpec().qualifiedName() + " --help)");
        return BAD_USAGE;
    }

    private static int failed(Exception problem, CommandLine line) {
        if (problem instanceof InvalidPathException path && Locales.isAsciiHere()) {
            report(
                    line,
                    "In the C locale this JVM cannot name " + path.getInput() + ". Start it with LC_ALL="
                            + Locales.UTF_8 + ", or with another UTF-8 locale that `locale -a` lists.");
            return FAILURE;
        }
        if (problem instanceof IllegalArgumentException) {
            report(line, String.valueOf(problem.getMessage()));
            return BAD_USAGE;
        }
        if (problem instanceof MpiException) {
            report(line, String.valueOf(problem.getMessage()));
        } else if (problem instanceof IOException || problem instanceof UncheckedIOException) {
            report(line, (problem instanceof UncheckedIOException wrapper ? wrapper.getCause() : problem) + "");
        } else {
            problem.printStackTrace(line.getErr()); // A fault of ours, whose report needs the trace.
        }
        return FAILURE;
    }

    private static void report(CommandLine line, String message) {
        line.getErr().println("mpi-select: " + message);
    }

    static final class Version implements IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"mpi-select " + Main.class.getPackage().getImplementationVersion()};
        }
    }
}
