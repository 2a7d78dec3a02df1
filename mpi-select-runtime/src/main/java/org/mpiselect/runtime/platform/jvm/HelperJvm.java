package org.mpiselect.runtime.platform.jvm;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.mpiselect.runtime.platform.Host;

/** A short-lived JVM that works for mpi-select. The site's collector, heap, agents and logs are not meant for it. */
public final class HelperJvm {
    /** Without these no JVM may start on a host. The command line's script passes on the same ones. */
    private static final Pattern VITAL = Pattern.compile("-Xmx.*|-XX:(Use(SVE|AVX)=.*|-UseContainerSupport"
            + "|-UseCompressedClassPointers|(CompressedClassSpace|MaxMetaspace|ReservedCodeCache)Size=.*)");

    private HelperJvm() {}

    /** Returns a builder whose one output holds the errors too. The words follow the JVM's first options. */
    public static ProcessBuilder builder(Path java, Host host, List<String> words) {
        List<String> command = new ArrayList<>(
                List.of(java.toString(), "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData"));
        for (String option : SiteOptions.of(host::variable, host.workingDirectory())) {
            if (VITAL.matcher(option).matches()) {
                command.add(option);
            }
        }
        command.addAll(words);
        ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
        builder.environment().keySet().removeAll(SiteOptions.VARIABLES);
        if (Locales.isAsciiHere()) {
            builder.environment().put("LC_ALL", Locales.UTF_8);
        }
        return builder;
    }
}
