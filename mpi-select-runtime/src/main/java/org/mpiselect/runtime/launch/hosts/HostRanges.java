package org.mpiselect.runtime.launch.hosts;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Expands the lists of Slurm and Flux, such as {@code gpu[01-03,7],login}. */
final class HostRanges {
    /** Far beyond any machine, so that a damaged list cannot fill the memory. */
    private static final int LIMIT = 1_000_000;

    private static final Pattern ENTRY = Pattern.compile("(?:[^,\\[]++|\\[[^]]*])++");
    private static final Pattern BRACKETS = Pattern.compile("\\[([\\d,-]+)]");
    private static final Pattern RANGE = Pattern.compile("(\\d{1,9})(?:-(\\d{1,9}))?");

    private HostRanges() {}

    static List<String> hosts(String list) {
        return ENTRY.matcher(list.strip())
                .results()
                .flatMap(entry -> expand(entry.group()))
                .limit(LIMIT)
                .toList();
    }

    /** Keeps leading zeros. */
    static List<String> numbers(String ranges) {
        return RANGE.matcher(ranges)
                .results()
                .flatMap(range -> IntStream.rangeClosed(
                                Integer.parseInt(range.group(1)),
                                Integer.parseInt(Objects.requireNonNullElse(range.group(2), range.group(1))))
                        .mapToObj(number ->
                                String.format(Locale.ROOT, "%0" + range.group(1).length() + "d", number)))
                .limit(LIMIT)
                .toList();
    }

    private static Stream<String> expand(String entry) {
        Matcher brackets = BRACKETS.matcher(entry);
        return brackets.find()
                ? numbers(brackets.group(1)).stream()
                        .flatMap(number ->
                                expand(entry.substring(0, brackets.start()) + number + entry.substring(brackets.end())))
                        .limit(LIMIT)
                : Stream.of(entry);
    }
}
