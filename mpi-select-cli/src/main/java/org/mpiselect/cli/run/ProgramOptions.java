package org.mpiselect.cli.run;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mpiselect.Launcher;
import org.mpiselect.ProgramApi;
import org.mpiselect.cli.options.ApiNames;
import org.mpiselect.cli.options.Flag;
import org.mpiselect.cli.options.FlagGroup;
import org.mpiselect.cli.options.Flags;
import org.mpiselect.runtime.launch.job.Executables;
import org.mpiselect.runtime.platform.Host;

/** What the ranks run, in the manner of {@code java}: all that follows the program's name is its arguments. */
final class ProgramOptions extends FlagGroup {
    private final Flag<String> classPath = text("PATH", "-cp", "-classpath", "--class-path");
    private final Flag<String> modulePath = text("PATH", "-p", "--module-path");
    private final Flag<Boolean> jar = toggle("-jar");
    private final Flag<Boolean> module = toggle("-m", "--module");
    private final Flag<Path> java = value(Path.class, "FILE", "--java");
    private final Flag<String> api = text("API", "--api").completedFrom(new ApiNames());
    private final List<String> jvmOptions = new ArrayList<>();

    ProgramOptions() {
        anyWord("NAME=VALUE", "-D", rest -> jvmOptions.add("-D" + rest));
        anyWord("OPTION", "-X", rest -> jvmOptions.add("-X" + rest));
        anyWord("OPTION", "--jvm-option", jvmOptions::add);
    }

    /**
     * @param words the program and its arguments
     * @param followsDashes whether {@code --} came before those
     * @param runsElsewhere whether the ranks have another working directory
     */
    Launcher addTo(Launcher original, List<String> words, boolean followsDashes, boolean runsElsewhere) {
        if (words.isEmpty()) {
            throw new IllegalArgumentException(
                    "Name a program: App.java, -jar app.jar, -cp PATH MainClass, or -- COMMAND.");
        }
        Launcher launcher = original.classPath(split(classPath.value()))
                .modulePath(split(modulePath.value()))
                .jvmOptions(jvmOptions)
                .arguments(words.subList(1, words.size()));
        launcher = java.addTo(launcher, Launcher::java);
        // A command after -- runs as it was typed, even if it is java.
        launcher = api.addTo(
                launcher.api(followsDashes ? ProgramApi.NONE : ProgramApi.AUTO),
                (next, word) -> next.api(Flags.constant("--api", ProgramApi.class, word)));
        String name = words.get(0);
        if (followsDashes) {
            if (hasJavaOptions()) {
                throw new IllegalArgumentException("Options for Java do not apply to the command after --.");
            }
            return launcher.command(name);
        }
        boolean isNative = isNativeProgram(name, runsElsewhere);
        requireOneProgram(words, isNative);
        if (jar.isOn()) {
            return launcher.jar(Path.of(name));
        }
        if (module.isOn()) {
            return launcher.mainModule(name);
        }
        if (name.endsWith(".java")) {
            return launcher.sourceFile(Path.of(name));
        }
        if (isNative) {
            return launcher.command(name);
        }
        if (name.endsWith(".jar") || name.contains("/")) {
            throw new IllegalArgumentException(
                    name
                            + " is neither a class name nor a program that is here. Put -jar before a jar, and -- before any other program.");
        }
        String fallback = System.getenv().getOrDefault("CLASSPATH", ".");
        boolean onlyHere =
                classPath.value() == null && modulePath.value() == null && jvmOptions.isEmpty() && fallback.equals(".");
        if (onlyHere && !Files.exists(Path.of(name.replace('.', '/') + ".class"))) {
            throw new IllegalArgumentException("This folder has no class " + name
                    + ". Give its class path with -cp, or put -- before a program that is not Java.");
        }
        return launcher.classPath(split(classPath.value() == null ? fallback : null))
                .mainClass(name);
    }

    /**
     * Refuses the colon by which {@code mpirun} joins two programs. A Java program has no {@code --} to protect its
     * arguments, so among those only a colon before {@code -n N} counts.
     */
    private static void requireOneProgram(List<String> words, boolean isNative) {
        int colon = words.indexOf(":");
        String rest = colon < 0 ? "" : String.join(" ", words.subList(colon + 1, words.size()));
        if (isNative ? !rest.isEmpty() : rest.matches("(?s)--?np? \\d+ .+")) {
            throw new IllegalArgumentException(
                    "A job runs one program, and ':' seems to begin a second. Let one program"
                            + " choose by its rank, or a script by $MPI_SELECT_JOB_RANK."
                            + (isNative ? " If ':' is an argument, put -- before the program." : ""));
        }
    }

    /** As on a {@code mpirun} line, a program needs no {@code --} where it cannot be taken for a class. */
    private boolean isNativeProgram(String name, boolean runsElsewhere) {
        boolean forJava = hasJavaOptions() || name.endsWith(".jar") || name.endsWith(".java");
        boolean mayBeElsewhere = name.contains("/") && runsElsewhere;
        boolean mayBeClass = !name.contains("/")
                && (System.getenv("CLASSPATH") != null || Files.exists(Path.of(name.replace('.', '/') + ".class")));
        return !forJava
                && !mayBeClass
                && (mayBeElsewhere
                        || Executables.lookUp(name, Host.withoutLibraries()).isPresent());
    }

    private boolean hasJavaOptions() {
        return jar.isOn()
                || module.isOn()
                || classPath.value() != null
                || modulePath.value() != null
                || java.value() != null
                || !jvmOptions.isEmpty();
    }

    private static List<Path> split(@Nullable String path) {
        return path == null
                ? List.of()
                : Arrays.stream(path.split(":", -1)).map(Path::of).toList();
    }
}
