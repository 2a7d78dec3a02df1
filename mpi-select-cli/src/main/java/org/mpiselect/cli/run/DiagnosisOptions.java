package org.mpiselect.cli.run;

import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.mpiselect.Launcher;
import org.mpiselect.cli.options.Flag;
import org.mpiselect.cli.options.FlagGroup;

/** Finding out what is wrong with a program, or slow. */
final class DiagnosisOptions extends FlagGroup {
    private static final Pattern RANK_AND_PORT = Pattern.compile("(\\d{1,9})(?::(\\d{1,9}))?");

    private final Flag<Boolean> check = toggle("--check");
    private final Flag<String> profileFile = optionalText("FILE", "--profile");
    private final Flag<String> debugged = text("RANK[:PORT]", "--debug-rank");

    Launcher addTo(Launcher original) {
        Launcher launcher = original.check(check.isOn());
        String profile = profileFile.value();
        String debugRank = debugged.value();
        if (profile != null) {
            launcher = profile.isEmpty() ? launcher.profile(true) : launcher.profile(Path.of(profile));
        }
        if (debugRank == null) {
            return launcher;
        }
        Matcher given = RANK_AND_PORT.matcher(debugRank);
        if (!given.matches()) {
            throw new IllegalArgumentException(
                    "--debug-rank: '" + debugRank + "' is not a rank. Write 1, or 1:5006 with a port.");
        }
        int rank = Integer.parseInt(given.group(1));
        return given.group(2) == null
                ? launcher.debugRank(rank)
                : launcher.debugRank(rank, Integer.parseInt(given.group(2)));
    }
}
