package org.mpiselect.runtime.platform;

import java.math.BigInteger;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** What the kernel says of a process, in the file {@code status} of its folder in {@code /proc}. */
public record ProcessStatus(Path folder, String text) {
    /** Returns that of this process. */
    public static ProcessStatus of(Host host) {
        return in(host.file("/proc/self"));
    }

    private static ProcessStatus in(Path folder) {
        return new ProcessStatus(
                folder, FileAccess.text(folder.resolve("status")).orElse(""));
    }

    /** Returns the process that started this rank, past any wrappers, unless it cannot be seen from here. */
    public static Optional<ProcessStatus> ofStarter(Host host) {
        Optional<LaunchedRank> rank = LaunchedRank.of(host);
        ProcessStatus process = of(host);
        do {
            process = in(host.file("/proc/" + process.field("PPid")));
        } while (!process.text.isEmpty()
                && LaunchedRank.of(host.withEnvironment(process.environment())).equals(rank));
        return process.text.isEmpty() ? Optional.empty() : Optional.of(process);
    }

    /** Returns a field's value, or an empty text. */
    public String field(String name) {
        for (String line : text.split("\n")) {
            if (line.startsWith(name + ":")) {
                return line.substring(name.length() + 1).strip();
            }
        }
        return "";
    }

    /** Returns a field that is a mask, such as {@code CapEff} or {@code Cpus_allowed}, or zero. */
    public BigInteger mask(String name) {
        return new BigInteger("0" + field(name).replace(",", ""), 16);
    }

    private Map<String, String> environment() {
        Map<String, String> variables = new HashMap<>();
        for (String variable :
                FileAccess.text(folder.resolve("environ")).orElse("").split("\0")) {
            int equals = variable.indexOf('=');
            if (equals > 0) {
                variables.put(variable.substring(0, equals), variable.substring(equals + 1));
            }
        }
        return variables;
    }
}
