package org.mpiselect.runtime.launch.diagnosis;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.mpiselect.runtime.platform.jvm.UserFrames;

/** The lines of a JVM's crash log that a rank's script has picked. */
public final class CrashLog {
    private static final Pattern SIGNAL = Pattern.compile("#\\s+(SIG[A-Z]+) .*");
    private static final Pattern OTHER_CAUSE =
            Pattern.compile("#\\s+((?:fatal error|There is insufficient memory|Native memory allocation).*)");
    private static final Pattern NATIVE_FRAME =
            Pattern.compile("(?:# )?[CV]\\s+\\[(\\S+?)\\+0x\\p{XDigit}+]\\s*([^+(]*).*");
    private static final Pattern JAVA_FRAME =
            Pattern.compile("[jJ] +(?:\\d+%? +)?(?:(?:c1|c2|jvmci) +)?((\\S+)\\.[^.(\\s]+)\\(.*");

    private final List<String> lines = new ArrayList<>();
    private String file = "";

    /** The first line is the name of the file. */
    public void add(String line) {
        if (file.isEmpty()) {
            file = line;
        } else {
            lines.add(line);
        }
    }

    /** Returns the MPI libraries that the JVM had loaded. */
    public List<String> libraries() {
        return lines.stream().filter(line -> line.startsWith(" /")).toList();
    }

    /** Returns whole sentences. */
    public String describe() {
        String how = first(SIGNAL).map(found -> " with " + found.group(1)).orElse("");
        Optional<MatchResult> top = first(NATIVE_FRAME);
        String where = top.map(frame -> " in " + frame.group(1)
                        + (frame.group(2).isBlank() ? "" : " (" + frame.group(2).strip() + ")"))
                .orElse("");
        // A crash in the C library is nearly always its caller's fault.
        String caller = top.filter(frame -> frame.group(1).startsWith("libc."))
                .flatMap(frame -> all(NATIVE_FRAME)
                        .filter(each -> !each.group(1).startsWith("libc."))
                        .findFirst())
                .map(frame -> ", below " + frame.group(1))
                .orElse("");
        String user = all(JAVA_FRAME)
                .filter(frame -> UserFrames.isUsers(frame.group(2)))
                .findFirst()
                .map(frame -> ", called from " + frame.group(1))
                .orElse(", on a thread that ran none of the program's code");
        return "Its JVM crashed" + how + where + caller + user + "."
                + first(OTHER_CAUSE)
                        .map(found -> " It said: " + found.group(1).replaceFirst("\\.?$", "."))
                        .orElse("")
                + " The log is " + file + ".";
    }

    private Optional<MatchResult> first(Pattern pattern) {
        return all(pattern).findFirst();
    }

    private Stream<MatchResult> all(Pattern pattern) {
        return lines.stream().map(pattern::matcher).filter(Matcher::matches).map(Matcher::toMatchResult);
    }
}
