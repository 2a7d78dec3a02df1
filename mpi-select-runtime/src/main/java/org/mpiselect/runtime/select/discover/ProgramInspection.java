package org.mpiselect.runtime.select.discover;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.mpiselect.runtime.platform.FileAccess;
import org.mpiselect.runtime.platform.Host;

/** Finds the MPI of a command: its program's, or else that of the one program which a wrapper seems to run. */
public final class ProgramInspection {
    private static final Pattern PYTHON = Pattern.compile("(python|pypy)[\\d.]*t?");
    private static final Pattern SHELL_SEPARATORS = Pattern.compile("[\\s;&|()'\"`]+");

    /** Bounds the search through a long command or script. A wrapper names its program early. */
    private static final int MOST_WORDS = 500;

    private static final int SCRIPT_BYTES = 64 << 10;

    private final Host host;
    private final Set<String> words = new LinkedHashSet<>();

    private ProgramInspection(Host host) {
        this.host = host;
    }

    /** Returns the MPI of a command whose programs are sought, and run, with a host's variables and folder. */
    public static Optional<ProgramMpi> mpiOf(List<String> command, Host host) {
        return new ProgramInspection(host).inspect(command);
    }

    private Optional<ProgramMpi> inspect(List<String> command) {
        Optional<Path> found = executable(command.get(0), host);
        if (found.isEmpty()) {
            return Optional.empty();
        }
        Path program = found.get();
        Optional<ProgramMpi> linked = Dependencies.mpiOf(program, host);
        if (linked.isPresent()) {
            return linked;
        }
        String start = start(program);
        String script = start.startsWith("#!") ? start : "";
        command.subList(1, command.size()).forEach(this::addWords);
        addWords(script);
        Optional<Path> python = isPython(program) ? found : interpreter(script);
        if (python.isPresent()) {
            return Mpi4py.mpiOf(python.get(), host).map(mpi -> mentionsMpi4py() ? mpi : mpi.uncertain());
        }
        return wrapped();
    }

    /** Returns the Python that a script's first line names, directly or through {@code env}. */
    private Optional<Path> interpreter(String script) {
        return SHELL_SEPARATORS
                .splitAsStream(script.lines().findFirst().orElse("").replace("#!", ""))
                .flatMap(word -> executable(word, host).stream())
                .filter(ProgramInspection::isPython)
                .findFirst();
    }

    /** Looks through {@code env}, {@code numactl}, {@code sh -c} or a script, unless it names programs of two MPIs. */
    private Optional<ProgramMpi> wrapped() {
        List<Path> programs =
                words.stream().flatMap(word -> executable(word, host).stream()).toList();
        boolean mpi4py = programs.stream().anyMatch(ProgramInspection::isPython) && mentionsMpi4py();
        List<ProgramMpi> found = programs.stream()
                .flatMap(program -> (mpi4py && isPython(program)
                                ? Mpi4py.mpiOf(program, host)
                                : Dependencies.mpiOf(program, host))
                        .stream())
                .toList();
        boolean agree = found.stream().map(ProgramMpi::library).distinct().count() == 1;
        return agree ? Optional.of(found.get(0).uncertain()) : Optional.empty();
    }

    private boolean mentionsMpi4py() {
        return words.stream()
                .anyMatch(word -> word.contains("mpi4py")
                        || (word.endsWith(".py")
                                && FileAccess.path(word).isPresent()
                                && start(host.resolve(word)).contains("mpi4py")));
    }

    private void addWords(String text) {
        for (String word : SHELL_SEPARATORS.split(text, -1)) {
            if (words.size() < MOST_WORDS && !word.isEmpty()) {
                words.add(word);
            }
        }
    }

    /** Returns the program that a shell would run for a name. */
    public static Optional<Path> executable(String name, Host host) {
        if (FileAccess.path(name).isEmpty()) {
            return Optional.empty();
        }
        List<Path> folders = name.contains("/") ? List.of(host.workingDirectory()) : host.pathList("PATH");
        return folders.stream()
                .map(folder -> folder.resolve(name))
                .filter(file -> Files.isRegularFile(file) && Files.isExecutable(file))
                .findFirst();
    }

    private static boolean isPython(Path program) {
        return PYTHON.matcher(FileAccess.name(program)).matches();
    }

    private static String start(Path file) {
        if (!Files.isRegularFile(file)) {
            return "";
        }
        try (InputStream in = Files.newInputStream(file)) {
            return new String(in.readNBytes(SCRIPT_BYTES), StandardCharsets.UTF_8);
        } catch (IOException unreadable) {
            return "";
        }
    }
}
