package org.mpiselect.runtime.platform.jvm;

import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.mpiselect.runtime.platform.OuterEnvironment;

/** In the C locale, which is all that many containers and remote shells have, a JVM loses every accent. */
public final class Locales {
    /** The value of {@code LC_ALL} that keeps them. */
    public static final String UTF_8 = "C.UTF-8";

    private Locales() {}

    /** Tells whether this JVM can name only files whose names are ASCII. */
    public static boolean isAsciiHere() {
        return System.getProperty("native.encoding", "").equals("ANSI_X3.4-1968");
    }

    /** Tells whether a JVM with these variables would lose accents. A locale that is not installed means C too. */
    public static boolean isAscii(Function<String, Optional<String>> variables) {
        String locale = Stream.of("LC_ALL", "LC_CTYPE", "LANG")
                .flatMap(name -> variables.apply(name).stream())
                .filter(value -> !value.isEmpty())
                .findFirst()
                .orElse("C");
        return locale.equals("C") || locale.equals("POSIX") || isAsciiHere() || OuterEnvironment.differsIn("LC_ALL");
    }
}
