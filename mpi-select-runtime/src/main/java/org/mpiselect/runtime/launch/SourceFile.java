package org.mpiselect.runtime.launch;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.mpiselect.MpiException;
import org.mpiselect.runtime.launch.job.JobRequest;
import org.mpiselect.runtime.launch.job.JobSettings;
import org.mpiselect.runtime.platform.FileAccess;
import org.mpiselect.runtime.platform.Host;
import org.mpiselect.runtime.platform.jvm.ClassPaths;
import org.mpiselect.runtime.platform.jvm.HelperJvm;
import org.mpiselect.runtime.platform.jvm.Jvm;
import org.mpiselect.runtime.platform.jvm.SiteOptions;

/** A program in source form. The ranks' own Java compiles it, so the classes suit them whatever runs the driver. */
record SourceFile(Path file, Path java, List<Path> classPath, JobRequest job) {
    private static final int MAX_BYTES = 16 << 20;
    private static final Pattern PACKAGE = Pattern.compile("(?m)^\\s*+package\\s++([^\\s;]++)\\s*+;");
    private static final Pattern TYPE =
            Pattern.compile("\\b(?:class|record|enum|interface)\\s++(?=([\\p{L}\\p{N}_$]++))");

    /** Returns the name of the main class. */
    String compileInto(Path classes) {
        String text = FileAccess.bytes(file, MAX_BYTES)
                .map(bytes -> new String(bytes, StandardCharsets.UTF_8))
                .orElseThrow(() -> new MpiException(
                        "Cannot read " + file + ". A source file must be a readable file of at most 16 MiB."));
        Matcher declared = PACKAGE.matcher(text);
        String folder = declared.find() ? declared.group(1).replace('.', '/') + "/" : "";
        List<String> types = Stream.concat(
                        Stream.of(FileAccess.name(file).replaceFirst("\\.java$", "")),
                        TYPE.matcher(text).results().map(type -> type.group(1)))
                .map(name -> folder + name)
                .toList();
        List<String> compiler = compiler(folder);
        List<Path> used = Stream.of(List.of(java), classPath, job.settings().modulePath)
                .flatMap(List::stream)
                .toList();
        String inputs = java + " " + compiler + " "
                + used.stream().map(FileAccess::stamp).toList() + " " + text;
        ClassCache cache = new ClassCache(job.choice().host(), file, inputs);
        if (!cache.restore(classes)) {
            List<Path> made = compile(compiler, classes);
            // A change in a folder of classes, or in another source file, would go unnoticed.
            if (used.stream().noneMatch(Files::isDirectory)
                    && made.stream().allMatch(each -> types.contains(outerType(classes.relativize(each))))) {
                cache.save(classes, made);
            }
        }
        return types.stream()
                .filter(name -> Files.exists(classes.resolve(name + ".class")))
                .findFirst()
                .orElseThrow(() -> new MpiException(file + " declares no class to run."))
                .replace('/', '.');
    }

    private static String outerType(Path classFile) {
        return classFile.toString().replaceFirst("[$.].*", "");
    }

    private List<String> compiler(String packageFolder) {
        JobSettings settings = job.settings();
        Path root = FileAccess.parent(file);
        if (!packageFolder.isEmpty() && root.endsWith(packageFolder)) {
            root = root.resolve("../".repeat(Path.of(packageFolder).getNameCount()))
                    .normalize();
        }
        List<String> words = new ArrayList<>(List.of("-Dfile.encoding=UTF-8", "-Dstderr.encoding=UTF-8"));
        words.addAll(List.of("-m", "jdk.compiler/com.sun.tools.javac.Main", "-proc:none", "-g", "-encoding", "UTF-8"));
        words.addAll(List.of("-cp", ClassPaths.join(classPath), "-sourcepath", root.toString(), "-Xprefer:source"));
        if (!settings.modulePath.isEmpty()) {
            words.addAll(List.of("-p", ClassPaths.join(settings.modulePath)));
        }
        Host host = job.choice().host();
        List<String> options = new ArrayList<>(SiteOptions.of(host::variable, host.workingDirectory()));
        options.addAll(SiteOptions.withFiles(settings.jvmOptions, host.workingDirectory()));
        for (String option : new LinkedHashSet<>(options)) {
            if (option.startsWith("--add-modules=") || option.startsWith("--add-exports=")) {
                words.add(option);
            } else if (option.equals("--enable-preview")) {
                words.addAll(List.of(option, "--source", String.valueOf(Jvm.feature(java))));
            }
        }
        words.add(file.toString());
        return words;
    }

    /** Returns the class files. */
    private List<Path> compile(List<String> compiler, Path classes) {
        ProcessBuilder builder = HelperJvm.builder(java, job.choice().host(), compiler);
        builder.command().addAll(List.of("-d", classes.toString()));
        try {
            Files.createDirectories(classes);
            Process process = builder.start();
            String report = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            if (process.onExit().join().exitValue() != 0) {
                throw new MpiException(
                        report.contains("Module jdk.compiler not found")
                                ? java + " has no compiler. Use a JDK, or compile " + file + " and run its class."
                                : file + " does not compile:\n" + report.stripTrailing());
            }
            try (Stream<Path> tree = Files.walk(classes)) {
                return tree.filter(Files::isRegularFile).toList();
            }
        } catch (IOException e) {
            throw new MpiException("Cannot compile " + file + ": " + e.getMessage(), e);
        }
    }
}
