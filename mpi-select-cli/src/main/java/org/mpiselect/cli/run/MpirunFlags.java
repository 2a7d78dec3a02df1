package org.mpiselect.cli.run;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.mpiselect.cli.options.Flag;
import org.mpiselect.runtime.launch.job.JobVariables;

/** Respells the flags that people type for {@code mpirun} and {@code mpiexec} as those of {@code run}. */
public final class MpirunFlags {
    /** Flags with one or two dashes, and what they become. The translation takes the values that it needs. */
    private record Foreign(String names, Function<Values, List<String>> translation) {}

    /** Options of {@code java} that are one word, and that no starter has. */
    private static final Pattern JVM_OPTION = Pattern.compile(
            "(?s)-(agentlib|agentpath|javaagent|verbose):.*|-(ea|da|enableassertions|disableassertions)(:.*)?|--enable-preview");

    private static final String PASS_IT_ON =
            "Pass it to the chosen MPI's own starter with --starter-argument=WORD, once for each word.";

    private static final List<Foreign> FLAGS = List.of(
            valued("np|n|c", "-n"),
            valued("N|ppn|npernode|perhost|grr", "--ranks-per-host"),
            new Foreign("pernode", values -> List.of("--ranks-per-host=1")),
            valued("f|(default-)?hostfile|machine(file)?", "--host-file"),
            valued("H|hosts?|hostlist", "--hosts"),
            valued("wd|g?wdir", "--working-directory"),
            valued("iface", "--network-interface"),
            valued("(launcher|bootstrap)-exec", "--remote-shell"),
            valued("timeout", "--timeout"),
            new Foreign("launcher|bootstrap", MpirunFlags::launcher),
            new Foreign(
                    "bind-to",
                    values -> List.of("--cpu-binding="
                            + values.next()
                                    .replaceFirst("(?i)^package", "socket")
                                    .replaceFirst("(?i):overload-allowed$", ""))),
            new Foreign("map-by", MpirunFlags::mapping),
            new Foreign("allow-run-as-root", values -> List.of("--allow-root")),
            new Foreign("oversubscribe", values -> List.of("--oversubscribe")),
            new Foreign("l|prepend-rank|tag-output", values -> List.of("--tag-output")),
            new Foreign("g?env", MpirunFlags::variable),
            new Foreign(
                    "g?envlist",
                    values -> Arrays.stream(values.next().split(","))
                            .map(name -> "--env=" + name)
                            .toList()),
            new Foreign("g?envall", values -> List.of("--env=" + JobVariables.FORWARD_ALL + "=1")),
            parameter("[go]?mca", "OMPI_MCA_"),
            parameter("prtemca", "PRTE_MCA_"),
            parameter("g?pmixmca", "PMIX_MCA_"),
            // Ranks are not bound, and a local job may have any number, so these change nothing.
            new Foreign("use-hwthread-cpus|q|quiet", values -> List.of()),
            refused("prefix", "Choose the MPI with --mpi."),
            refused("path", "Give the program's path, or set PATH with --env."),
            refused(
                    "app|configfile",
                    "A job runs one program. Choose by $MPI_SELECT_JOB_RANK in a script of your own."),
            refused(
                    "output.*|(out|err)file.*|merge-.*|xml.*",
                    "Redirect the output of mpi-select, with --tag-output to tell ranks apart."),
            refused(
                    "nolocal|rr|npersocket|rank-by|rankfile|rf|bynode",
                    "Place the ranks with --hosts and --ranks-per-host."),
            refused("binding|bind-to-.*|cpu-(set|list)|cpus-per-.*", "Use --cpu-binding."),
            refused(
                    "report-.*|display.*|print-.*|preload-.*|max-.*|xterm|no[a-z-]{3,}|g?envnone|stdin|tune|verbose|v",
                    PASS_IT_ON));

    private MpirunFlags() {}

    /**
     * Returns the arguments of {@code run} with every flag before the program in our spelling.
     *
     * @throws IllegalArgumentException for a flag that has no counterpart
     */
    public static List<String> translate(List<String> arguments) {
        Map<String, Flag<?>> run = new RunCommand().byName();
        List<String> words = new ArrayList<>();
        List<String> translated = new ArrayList<>();
        Deque<String> rest = new ArrayDeque<>(arguments);
        while (!rest.isEmpty() && rest.element().matches("(?s)-[^-].*|--.+")) {
            String word = rest.pop();
            if (JVM_OPTION.matcher(word).matches()) {
                words.addAll(List.of("--jvm-option", word));
                continue;
            }
            // Only --profile=FILE names a file. Otherwise the parser would take the program for one.
            word = word.equals("--profile") ? "--profile=" : word;
            String[] parts = word.split("=", 2);
            Flag<?> ours = run.get(parts[0]);
            Optional<Foreign> theirs = FLAGS.stream()
                    .filter(flag -> ours == null && parts[0].matches("--?(" + flag.names() + ")"))
                    .findFirst();
            if (theirs.isPresent()) {
                if (parts.length == 2) {
                    rest.push(parts[1]);
                }
                List<String> respelt = theirs.get().translation().apply(new Values(parts[0], rest));
                words.addAll(respelt);
                translated.addAll(respelt);
                continue;
            }
            // The parser would read the rest of such a word as the value of -p or -m.
            if (ours == null && parts[0].matches("-[pm][a-z-]{2,}") && !Files.exists(Path.of(parts[0].substring(2)))) {
                throw new Values(parts[0], rest).refusal("", PASS_IT_ON);
            }
            words.add(word);
            if (ours != null && parts.length == 1 && ours.takesValue() && !rest.isEmpty()) {
                words.add(rest.pop());
            }
        }
        pickHostsFromFile(words, translated);
        words.addAll(rest);
        return words;
    }

    /**
     * For {@code mpirun}, a list of hosts beside a host file picks from that file, whereas {@code --hosts} and
     * {@code --host-file} add up. So such a pair becomes starter arguments, which keep that meaning.
     */
    private static void pickHostsFromFile(List<String> words, List<String> translated) {
        if (translated.stream().anyMatch(word -> word.startsWith("--hosts="))
                && translated.stream().anyMatch(word -> word.startsWith("--host-file="))) {
            words.replaceAll(word -> translated.contains(word)
                    ? word.replaceFirst("^--hosts=", "--starter-argument=--host=")
                            .replaceFirst("^--host-file=", "--starter-argument=--hostfile=")
                    : word);
            if (words.stream().noneMatch(word -> word.matches("--starter(=.*)?"))) {
                words.add("--starter=mpiexec");
            }
        }
    }

    private static Foreign valued(String names, String ours) {
        return new Foreign(names, values -> List.of(ours + "=" + values.next()));
    }

    private static Foreign parameter(String names, String start) {
        return new Foreign(names, values -> List.of("--env=" + start + values.next() + "=" + values.next()));
    }

    private static Foreign refused(String names, String cure) {
        return new Foreign(names, values -> {
            throw values.refusal("", cure);
        });
    }

    private static List<String> variable(Values values) {
        String name = values.next();
        return List.of("--env=" + (name.contains("=") ? name : name + "=" + values.next()));
    }

    private static List<String> launcher(Values values) {
        String name = values.next();
        return switch (name) {
            case "ssh", "rsh" -> List.of("--starter=mpiexec");
            case "slurm" -> List.of("--starter=srun");
            default -> throw values.refusal(" " + name, "The allocation decides that; --remote-shell overrules it.");
        };
    }

    private static List<String> mapping(Values values) {
        String policy = values.next();
        Matcher known = Pattern.compile("(?i)(?:slot|core|ppr:(\\d+):node)?(:oversubscribe)?")
                .matcher(policy);
        if (!known.matches()) {
            throw values.refusal(
                    " " + policy,
                    "Ranks fill the hosts in order: use --ranks-per-host and --cpu-binding. " + PASS_IT_ON);
        }
        List<String> words = new ArrayList<>();
        if (known.group(1) != null) {
            words.add("--ranks-per-host=" + known.group(1));
        }
        if (known.group(2) != null) {
            words.add("--oversubscribe");
        }
        return words;
    }

    /** The words after a flag. */
    private record Values(String flag, Deque<String> rest) {
        String next() {
            if (rest.isEmpty()) {
                throw new IllegalArgumentException(flag + " lacks a value.");
            }
            return rest.pop();
        }

        IllegalArgumentException refusal(String value, String cure) {
            return new IllegalArgumentException("run does not take " + flag + value + ". " + cure);
        }
    }
}
