package org.mpiselect.runtime.launch;

import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.mpiselect.MpiException;
import org.mpiselect.runtime.launch.job.Executables;
import org.mpiselect.runtime.launch.job.JobRequest;
import org.mpiselect.runtime.launch.job.JobSettings;
import org.mpiselect.runtime.launch.job.JobVariables;
import org.mpiselect.runtime.launch.job.Program;
import org.mpiselect.runtime.launch.link.TaskMain;
import org.mpiselect.runtime.platform.FileAccess;
import org.mpiselect.runtime.platform.jvm.ClassPaths;
import org.mpiselect.runtime.platform.jvm.Jvm;
import org.mpiselect.runtime.platform.jvm.NestedJars;

/** Spells the program of each rank for {@link RankScript}. */
final class RankCommand {
    private final JobRequest job;
    private final JobSettings settings;
    private final Optional<JobFolders> folders;
    private final Path java;
    private final List<String> words = new ArrayList<>();
    private List<Path> rankClassPath = List.of();

    private RankCommand(JobRequest job, Optional<JobFolders> folders) {
        this.job = job;
        this.settings = job.settings();
        this.folders = folders;
        this.java =
                settings.java == null ? Jvm.executable() : FileAccess.real(existing(settings.java, "Java executable"));
    }

    static List<String> of(JobRequest job, JobVariables variables, Optional<JobFolders> folders) {
        JobSettings settings = job.settings();
        Path directory = Objects.requireNonNullElse(
                settings.workingDirectory, job.choice().host().workingDirectory());
        variables.set(
                "MPI_SELECT_JOB_DIRECTORY",
                existing(directory, "working directory").toString());
        RankCommand program = new RankCommand(job, folders);
        if (settings.program instanceof Program.Native command) {
            program.addNative(command);
            ForeignMpi.configure(job, variables);
        } else {
            program.addJava(variables, directory);
        }
        RankDiagnostics.configure(job, variables);
        program.add(settings.arguments);
        return program.words;
    }

    private void addNative(Program.Native command) {
        String name = command.words().get(0);
        add(List.of(command.file(settings, job.choice().host())
                .map(Path::toString)
                .orElseGet(() -> name.contains("/") ? Executables.find(name, job) : name)));
        add(command.words().subList(1, command.words().size()));
    }

    private void addJava(JobVariables variables, Path directory) {
        variables.set("MPI_SELECT_JOB_JAVA", "1");
        if (!job.hasArgument(":|--?app|--?configfile|--multi-prog")) {
            variables.set("MPI_SELECT_JOB_ALL_JAVA", "1");
        }
        JvmDefaults.chooseLocale(variables);
        add(List.of(java.toString()));
        List<String> given = JvmDefaults.given(job, variables, directory);
        words.addAll(JvmDefaults.options(job, java, given));
        words.addAll(RankDiagnostics.options(settings));
        settings.jvmOptions.forEach(option -> words.add(RankScript.option(option)));
        Program program = settings.program;
        if (program instanceof Program.MainModule module) {
            addModule(module.name());
            return;
        }
        addPath("--module-path", settings.modulePath);
        if (program instanceof Program.LoadedClass loaded) {
            addClass(classPathOf(loaded.type()), loaded.type().getName());
        } else if (program instanceof Program.Task task) {
            addClass(classPathOf(task.type()), TaskMain.class.getName());
            add(TaskMain.arguments(task));
        } else if (program instanceof Program.NamedClass named) {
            ClassLoader loader = Thread.currentThread().getContextClassLoader();
            addClass(settings.classPath.isEmpty() ? ClassPaths.of(loader) : List.of(), named.name());
        } else if (program instanceof Program.Jar jar) {
            addJar(RunnableJar.read(existing(jar.file(), "jar")));
        } else if (program instanceof Program.Source source) {
            addSource(existing(source.file(), "source file"));
        }
        if (folders.isPresent() && settings.modulePath.isEmpty()) {
            words.addAll(1, RankArchive.options(job, folders.get(), java, rankClassPath, given));
        }
    }

    private void addModule(String name) {
        List<Path> modules = settings.modulePath.isEmpty() ? ClassPaths.modules() : settings.modulePath;
        List<Path> path = RankPaths.withLibraryModules(modules);
        addPath("--module-path", path);
        addPath("-cp", settings.classPath);
        add(List.of("--add-modules=ALL-MODULE-PATH", "--enable-native-access=org.mpiselect.binding"));
        // A linked image brings no jar of JNA, and the JVM warns of a module that it lacks.
        if (ModuleFinder.of(path.toArray(Path[]::new)).find("com.sun.jna").isPresent()) {
            add(List.of("--enable-native-access=com.sun.jna"));
        }
        add(List.of("--module", name));
    }

    private void addClass(List<Path> own, String name) {
        addPath("-cp", classPath(own));
        add(List.of(name));
    }

    private void addJar(RunnableJar jar) {
        if (settings.classPath.isEmpty() && (jar.nestsLibrary() || RankPaths.hasLibrary(List.of(jar.file())))) {
            addPath("-jar", List.of(jar.file()));
        } else {
            // With -jar the JVM would ignore the rest of the class path.
            add(jar.jvmOptions());
            addClass(List.of(jar.file()), jar.mainClass());
        }
    }

    private void addSource(Path file) {
        if (folders.isEmpty()) {
            addClass(List.of(), file.toString());
            return;
        }
        addClass(List.of(compiled()), new SourceFile(file, java, classPath(List.of()), job).compileInto(compiled()));
    }

    /** A driver that runs from source has no class files that ranks could load. */
    private List<Path> classPathOf(Class<?> type) {
        List<Path> entries = new ArrayList<>(ClassPaths.of(type));
        Optional<Path> source = ClassPaths.sourceOf(type);
        if (source.isPresent() && folders.isPresent()) {
            new SourceFile(source.get(), java, classPath(entries), job).compileInto(compiled());
            entries.add(compiled());
        }
        return entries;
    }

    private Path compiled() {
        return folders.orElseThrow().forRanks(job).resolve("classes");
    }

    private List<Path> classPath(List<Path> own) {
        List<Path> entries = new ArrayList<>(settings.classPath);
        entries.addAll(own);
        return RankPaths.withLibrary(entries);
    }

    private void addPath(String option, List<Path> entries) {
        List<Path> usable = RankPaths.existing(entries);
        if (!job.isLocal() && folders.isPresent()) {
            usable = usable.stream()
                    .map(entry -> NestedJars.isCopy(entry)
                            ? RankPaths.copyInto(folders.get().forRanks(job), entry)
                            : entry)
                    .toList();
        }
        if (!usable.isEmpty()) {
            rankClassPath = usable;
            words.addAll(List.of(option, RankScript.paths(usable)));
        }
    }

    private void add(List<String> texts) {
        texts.forEach(text -> words.add(RankScript.word(text)));
    }

    private static Path existing(Path path, String what) {
        if (!Files.exists(path)) {
            throw new MpiException("The " + what + " " + path + " does not exist.");
        }
        return path;
    }
}
