package org.mpiselect.junit;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.junit.jupiter.api.extension.ExtensionConfigurationException;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.platform.commons.support.ReflectionSupport;
import org.mpiselect.MpiIdentity;
import org.mpiselect.ThreadLevel;
import org.mpiselect.junit.job.JobKind;
import org.mpiselect.runtime.platform.Diagnostics;
import org.mpiselect.runtime.platform.Durations;

/** The settings of one test, merged from the annotations around it. */
final class Settings implements MpiTestSettings {

    private final ExtensionContext context;
    private final List<String> jvmOptions = new ArrayList<>();
    private final Map<String, String> environment = new TreeMap<>();
    private List<Integer> ranks = List.of(2);
    private List<String> specs = List.of();
    private List<ThreadLevel> levels = List.of(ThreadLevel.MULTIPLE);
    private Duration timeout = Duration.ofSeconds(60);
    private Optional<Path> java = Optional.empty();

    private Settings(ExtensionContext context) {
        this.context = context;
    }

    /** Takes the context of a test method, whose repetitions all get the same object. */
    static Settings of(ExtensionContext context) {
        ExtensionContext.Store store = context.getStore(ExtensionContext.Namespace.create(Settings.class));
        Settings settings = store.get(Settings.class, Settings.class);
        if (settings == null) {
            settings = new Settings(context);
            EnclosingScopes.annotations(context, MpiTest.class).forEach(settings::apply);
            store.put(Settings.class, settings);
        }
        return settings;
    }

    private void apply(MpiTest annotation) {
        if (annotation.ranks().length > 0) {
            ranks(annotation.ranks());
        }
        if (annotation.mpi().length > 0) {
            mpi(annotation.mpi());
        }
        if (annotation.threadLevel().length > 0) {
            threadLevel(annotation.threadLevel());
        }
        if (!annotation.timeout().isEmpty()) {
            timeout(parseDuration(annotation.timeout()));
        }
        jvmOptions(annotation.jvmOptions());
        if (annotation.check()) {
            environment(Diagnostics.CHECK_VARIABLE, "1");
        }
        for (String variable : annotation.environment()) {
            int equals = variable.indexOf('=');
            check(equals > 0, "environment has '" + variable + "'. Write it as NAME=value.");
            environment(variable.substring(0, equals), variable.substring(equals + 1));
        }
        for (Class<? extends MpiTestCustomizer> customizer : annotation.customizer()) {
            ReflectionSupport.newInstance(customizer).customize(this, context);
        }
    }

    private static Duration parseDuration(String text) {
        try {
            return Durations.parse(text);
        } catch (IllegalArgumentException e) {
            throw new ExtensionConfigurationException("@MpiTest's timeout " + e.getMessage(), e);
        }
    }

    @Override
    public Settings ranks(int... counts) {
        check(
                counts.length > 0 && Arrays.stream(counts).allMatch(count -> count > 0),
                "ranks is " + Arrays.toString(counts) + ". Give counts of 1 or more.");
        ranks = Arrays.stream(counts).boxed().toList();
        return this;
    }

    @Override
    public Settings mpi(String... specs) {
        check(
                specs.length > 0 && Arrays.stream(specs).noneMatch(String::isBlank),
                "mpi lacks a SPEC. Give one such as openmpi>=5, or MpiTest.EVERY_MPI.");
        this.specs = List.of(specs);
        return this;
    }

    @Override
    public Settings threadLevel(ThreadLevel... levels) {
        check(levels.length > 0, "threadLevel is empty. Give at least one level.");
        this.levels = List.of(levels);
        return this;
    }

    @Override
    public Settings timeout(Duration limit) {
        check(limit.compareTo(Duration.ZERO) > 0, "timeout is " + limit + ". Give a time above zero.");
        timeout = limit;
        return this;
    }

    @Override
    public Settings jvmOptions(String... options) {
        jvmOptions.addAll(List.of(options));
        return this;
    }

    @Override
    public Settings environment(String name, String value) {
        environment.put(name, Objects.requireNonNull(value, name));
        return this;
    }

    @Override
    public Settings java(Path executable) {
        java = Optional.of(executable);
        return this;
    }

    Duration timeout() {
        return timeout;
    }

    /** Tells whether the test names its libraries, and does not leave the choice to the machine. */
    boolean namesLibraries() {
        return !specs.isEmpty();
    }

    /** Returns every combination of library, rank count and thread level. */
    List<JobKind> jobKinds() {
        Set<JobKind> kinds = new LinkedHashSet<>();
        for (MpiIdentity mpi : Libraries.of(context).matching(specs)) {
            for (int count : ranks) {
                for (ThreadLevel level : levels) {
                    kinds.add(new JobKind(mpi, count, level, java, List.copyOf(jvmOptions), Map.copyOf(environment)));
                }
            }
        }
        return List.copyOf(kinds);
    }

    private static void check(boolean holds, String problem) {
        if (!holds) {
            throw new ExtensionConfigurationException("@MpiTest's " + problem);
        }
    }
}
