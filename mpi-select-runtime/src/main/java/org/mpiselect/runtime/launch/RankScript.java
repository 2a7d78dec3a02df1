package org.mpiselect.runtime.launch;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import org.mpiselect.MpiException;
import org.mpiselect.runtime.launch.job.JobVariables;
import org.mpiselect.runtime.launch.job.OctalEscapes;
import org.mpiselect.runtime.platform.jvm.ClassPaths;

/**
 * The shell code around each rank, and the spelling of what it is given. Starters rewrite, split and drop some words,
 * and a JVM in an ASCII locale garbles others, so those travel as octal escapes.
 */
final class RankScript {
    /** Stand for the rank's share of its host, at the end of a JVM option. */
    static final String CORES = "%cores";

    static final String HEAP_PERCENT = "%heap";

    static final List<String> COMMAND = List.of("/bin/sh", "-c", "eval \"$MPI_SELECT_JOB_SCRIPT\"", "mpi-select-rank");

    /** Open MPI looks for its own options among the program's words, and every starter splits at a lone colon. */
    private static final Pattern UNTOUCHED =
            Pattern.compile("(?:[\\w/.]|-[DX]|-cp$|-jar$|--(?:enable-|add-|module))[\\w/.,:=+@-]*");

    /** Hydra crashes at a thousand arguments, and Linux takes no argument or variable beyond 128 KiB. */
    private static final int MAX_WORDS = 200;

    private static final int PIECE = 12_000;
    private static final int MAX_TEXT = 1 << 20;

    private RankScript() {}

    /** Returns a program's words for the starter's command line, or none if they are so many that variables carry them. */
    static List<String> fitted(List<String> words, JobVariables variables) {
        String text = String.join(" ", words);
        if (words.size() <= MAX_WORDS && text.length() <= PIECE) {
            return words;
        }
        if (text.length() > MAX_TEXT) {
            throw new MpiException(
                    "The class path and the arguments come to " + text.length() / 1024 + " KiB as they are"
                            + " sent, and the limit is 1 MiB. Put long lists into a file that the program reads.");
        }
        for (int at = 0; at < text.length(); at += PIECE) {
            variables.set(
                    "MPI_SELECT_JOB_WORDS_" + at / PIECE,
                    "." + text.substring(at, Math.min(text.length(), at + PIECE)) + ".");
        }
        return List.of();
    }

    static String text() {
        try (InputStream in = Objects.requireNonNull(RankScript.class.getResourceAsStream("rank.sh"), "rank.sh")) {
            StringJoiner code = new StringJoiner(" ");
            for (String line : new String(in.readAllBytes(), StandardCharsets.UTF_8).split("\n")) {
                if (!line.isBlank() && !line.strip().startsWith("#")) {
                    code.add(line.strip());
                }
            }
            return code.toString();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Spells a word so that it arrives as it is. */
    static String word(String text) {
        return UNTOUCHED.matcher(text).matches() ? text : OctalEscapes.encode(text);
    }

    /** Spells a JVM option, in which {@code {rank}} stands for the rank's number. */
    static String option(String text) {
        return word(text).replace(OctalEscapes.encode("{rank}").substring(1), "%rank");
    }

    /** Spells a word that one rank gets, and the others do not. */
    static String onlyFor(int rank, String text) {
        return "%only" + rank + OctalEscapes.encode(text);
    }

    /** Spells a list of paths that the rank's host must have. */
    static String paths(List<Path> entries) {
        return "^" + word(ClassPaths.join(entries));
    }
}
