package org.mpiselect.runtime.platform;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Spells text as one word for a POSIX shell. */
public final class ShellWords {
    private static final Pattern PLAIN = Pattern.compile("[\\w/.,:=+@%-]+");

    private ShellWords() {}

    public static String quote(String word) {
        return PLAIN.matcher(word).matches() ? word : "'" + word.replace("'", "'\\''") + "'";
    }

    public static String line(List<String> words) {
        return words.stream().map(ShellWords::quote).collect(Collectors.joining(" "));
    }
}
