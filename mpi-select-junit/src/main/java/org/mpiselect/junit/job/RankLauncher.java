package org.mpiselect.junit.job;

import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.mpiselect.Launcher;
import org.mpiselect.MpiRuntime;
import org.mpiselect.Starter;
import org.mpiselect.junit.rank.RankMain;
import org.mpiselect.runtime.platform.jvm.ClassPaths;

/** Makes the ranks' JVMs resemble the test JVM. */
final class RankLauncher {
    /** What the test classes may need in order to load. Debuggers and most agents belong to this JVM alone. */
    private static final Pattern INHERITED_OPTION =
            Pattern.compile("--enable-preview|--add-(opens|exports|modules)=(java|jdk)\\..*");

    /** Every JVM sets these as it starts, so they cannot follow with the other properties. */
    private static final Pattern EARLY_PROPERTY = Pattern.compile(
            "-D(java\\.(library\\.path|io\\.tmpdir)|file\\.encoding|user\\.(home|name|language|country))=.*");

    /** Properties that describe a JVM, which need not be of the same release, and a SPEC that the test's overrides. */
    private static final Pattern OWN_PROPERTY =
            Pattern.compile("(sun|jdk\\.module|java\\.(vm|vendor))\\..*|mpiselect\\.mpi");

    /** JaCoCo's agent, where it writes to a file. It locks that, so that several JVMs can add to one. */
    private static final Pattern COVERAGE_AGENT =
            Pattern.compile("-javaagent:(?![^=]*=.*output=(?!file))[^=]*jacoco[^=/]*(=.*)?");

    private RankLauncher() {}

    static Launcher of(JobKind kind, Class<?> testClass) {
        Launcher launcher = MpiRuntime.selector()
                .require(kind.mpi().library().toString())
                .launcher()
                // Under a batch system the ranks would otherwise spread to hosts that the socket does not reach.
                .starter(Starter.MPIEXEC)
                .hosts("localhost:" + kind.ranks())
                .ranks(kind.ranks())
                .classPath(ClassPaths.of(testClass))
                .mainClass(RankMain.class)
                .jvmOptions(inheritedOptions(testClass))
                .jvmOptions(kind.jvmOptions());
        for (Map.Entry<String, String> variable : kind.environment().entrySet()) {
            launcher = launcher.environment(variable.getKey(), variable.getValue());
        }
        return kind.java().map(launcher::java).orElse(launcher);
    }

    /** Surefire sets its properties after the JVM has started, so the command line does not show them. */
    static Map<String, String> systemProperties() {
        Map<String, String> properties = new HashMap<>();
        for (String name : System.getProperties().stringPropertyNames()) {
            if (!OWN_PROPERTY.matcher(name).matches()) {
                properties.put(name, System.getProperty(name, ""));
            }
        }
        return properties;
    }

    private static List<String> inheritedOptions(Class<?> testClass) {
        List<String> options =
                new ArrayList<>(ManagementFactory.getRuntimeMXBean().getInputArguments());
        options.removeIf(INHERITED_OPTION
                .asMatchPredicate()
                .or(EARLY_PROPERTY.asMatchPredicate())
                .or(COVERAGE_AGENT.asMatchPredicate())
                .negate());
        options.replaceAll(option ->
                COVERAGE_AGENT.matcher(option).matches() ? option.replace("append=false", "append=true") : option);
        if (testClass.desiredAssertionStatus()) {
            options.add("-ea");
        }
        return options;
    }
}
