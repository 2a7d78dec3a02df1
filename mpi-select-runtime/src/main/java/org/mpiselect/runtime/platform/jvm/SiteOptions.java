package org.mpiselect.runtime.platform.jvm;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.mpiselect.runtime.platform.FileAccess;
import org.mpiselect.runtime.platform.Host;
import org.mpiselect.runtime.platform.OuterEnvironment;

/** The JVM options that a site or an image sets in variables, and so gives to every JVM. */
public final class SiteOptions {
    /** In the order in which a JVM reads them. */
    public static final List<String> VARIABLES = List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS");

    /** A comment, which only files have, or a word in which quotes keep spaces. */
    private static final Pattern WORD = Pattern.compile("#.*|(?:[^\\s\"']++|\"[^\"]*+\"|'[^']*+')++");

    private static final Pattern QUOTED = Pattern.compile("([\"'])(.*?)\\1");
    private static final Pattern FILE = Pattern.compile("(@|-XX:VMOptionsFile=|-XX:Flags=)(.+)");

    /** An argument file may name an options file, which may name a flags file. */
    private static final int FILE_DEPTH = 3;

    private static final Pattern FIXED_PORT =
            Pattern.compile("(-agentlib:jdwp=|-Xrunjdwp:)(?=.*server=y).*address=([^,]*:)?[1-9]\\d*(,.*)?"
                    + "|-Dcom\\.sun\\.management\\.jmxremote\\.(rmi\\.)?port=[1-9]\\d*");

    private static final Pattern READ_BY_US =
            Pattern.compile("-D((?:mpiselect|jna|jdk\\.lang)\\.[^=]+|java\\.io\\.tmpdir|user\\.home)=?(.*)");

    private SiteOptions() {}

    /** Returns the options in the variables, with those of the files that they name. */
    public static List<String> of(Function<String, Optional<String>> variables, Path directory) {
        List<String> words = new ArrayList<>();
        for (String name : VARIABLES) {
            words.addAll(split(variables.apply(name).orElse("")));
        }
        return withFiles(words, directory);
    }

    /** Returns options, each followed by those of the file that it names. */
    public static List<String> withFiles(List<String> options, Path directory) {
        return withFiles(options, directory, FILE_DEPTH);
    }

    /** Returns an option that listens on a certain port, which only one JVM of a host can do. */
    public static Optional<String> fixedPort(List<String> options) {
        return options.stream().filter(FIXED_PORT.asMatchPredicate()).findFirst();
    }

    /** Sets the properties that mpi-select reads, from the variables that its script has kept from this JVM. */
    public static void adoptProperties() {
        if (VARIABLES.stream().noneMatch(OuterEnvironment::differsIn)) {
            return;
        }
        Host host = Host.withoutLibraries();
        for (String option : of(host::variable, host.workingDirectory())) {
            Matcher property = READ_BY_US.matcher(option);
            if (property.matches()) {
                System.setProperty(property.group(1), property.group(2));
            }
        }
    }

    private static List<String> withFiles(List<String> options, Path directory, int depth) {
        List<String> all = new ArrayList<>();
        for (String option : options) {
            all.add(option);
            Matcher file = FILE.matcher(option);
            if (depth > 0 && file.matches()) {
                String text = FileAccess.path(file.group(2))
                        .map(directory::resolve)
                        .flatMap(FileAccess::text)
                        .orElse("");
                String start = file.group(1).equals("-XX:Flags=") ? "-XX:" : "";
                all.addAll(withFiles(split(text).stream().map(start::concat).toList(), directory, depth - 1));
            }
        }
        return all;
    }

    private static List<String> split(String text) {
        List<String> words = new ArrayList<>();
        Matcher word = WORD.matcher(text);
        while (word.find()) {
            if (!word.group().startsWith("#")) {
                words.add(QUOTED.matcher(word.group()).replaceAll("$2"));
            }
        }
        return words;
    }
}
