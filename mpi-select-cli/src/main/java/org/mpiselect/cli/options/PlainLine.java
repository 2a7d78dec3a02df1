package org.mpiselect.cli.options;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads a line whose flags are all right, and spelled in the usual ways. Any other line is left to picocli. */
public final class PlainLine {
    private PlainLine() {}

    /** Returns the words after the flags. If it returns nothing, the group is half filled and must be thrown away. */
    public static Optional<List<String>> read(List<String> words, FlagGroup group) {
        Map<String, Flag<?>> flags = group.byName();
        int next = 0;
        while (next < words.size() && words.get(next).startsWith("-")) {
            String word = words.get(next++);
            if (word.equals("--")) {
                break;
            }
            Flag<?> flag = flags.get(word);
            boolean taken;
            if (flag == null) {
                taken = takeJoined(word, flags);
            } else if (flag.takesValue()) {
                taken = next < words.size() && flag.take(words.get(next++));
            } else {
                taken = flag.turn(word);
            }
            if (!taken) {
                return Optional.empty();
            }
        }
        return Optional.of(words.subList(next, words.size()));
    }

    /** Takes a word such as {@code --ranks=2} or {@code -Xmx1g}. */
    private static boolean takeJoined(String word, Map<String, Flag<?>> flags) {
        String[] parts = word.split("=", 2);
        Flag<?> named = flags.get(parts[0]);
        if (named != null) {
            return named.takesValue() && named.take(parts[1]);
        }
        Flag<?> letter = word.length() > 2 ? flags.get(word.substring(0, 2)) : null;
        return letter != null && letter.form == Flag.Form.ANY_WORD && letter.take(word.substring(2));
    }
}
