package org.mpiselect.runtime.select.choose;

import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.mpiselect.Abi;
import org.mpiselect.MpiVersion;
import org.mpiselect.Vendor;
import org.mpiselect.runtime.platform.FileAccess;
import org.mpiselect.runtime.platform.Hardware;
import org.mpiselect.runtime.platform.Host;
import org.mpiselect.runtime.platform.LaunchedRank;
import org.mpiselect.runtime.select.identify.Install;
import org.mpiselect.runtime.select.settings.Setting;
import org.mpiselect.runtime.select.settings.Settings;
import org.mpiselect.runtime.select.settings.SettingsLayer;

/** Passes a choice from our launcher to its ranks, which then search nothing, probe nothing and read no saved file. */
public final class InheritedChoice {
    public static final String START = "MPI_SELECT_CHOSEN_";
    private static final String INSTALL = START + "INSTALL";
    private static final String WISH = START + "WISH";
    private static final int INSTALL_FIELDS = 11;
    private static final int VERSION_TEXT_LIMIT = 2048;

    private InheritedChoice() {}

    /** Returns the variables to give the ranks. */
    public static Map<String, String> variables(Choice choice) {
        Install install = choice.install();
        String text = install.versionText();
        List<Object> fields = new ArrayList<>(List.of(
                install.library(),
                install.library().toFile().length(),
                install.vendor(),
                install.version(),
                install.abi(),
                install.prefix(),
                install.launcher().map(Path::toString).orElse(""),
                String.join(" ", install.transports()),
                install.builtWithCuda(),
                install.name(),
                text.substring(0, Math.min(text.length(), VERSION_TEXT_LIMIT))));
        fields.addAll(choice.rivalPrefixes());
        Map<String, String> variables = choice.preferences().toLayer().toVariables(WISH);
        // Encoded, since remote shells and srun's --export each give some characters a meaning.
        variables.put(
                INSTALL,
                fields.stream()
                        .map(field -> URLEncoder.encode(field.toString(), StandardCharsets.UTF_8)
                                .replace("*", "%2A"))
                        .collect(Collectors.joining(":")));
        return variables;
    }

    /**
     * Returns the choice that this rank was handed. It is nothing if there is none, or if the rank's own settings or the
     * libraries in it rule it out.
     */
    public static Optional<Choice> received(Host host, Settings settings) {
        List<String> fields = fields(host);
        if (fields.isEmpty()) {
            return Optional.empty();
        }
        Install install = install(fields);
        Constraints constraints =
                new Constraints(host, Requirement.of(settings, host), ChosenFor.THIS_PROCESS, Optional.empty());
        // Times differ between the hosts of a job, so the size alone vouches for the file.
        if (!Long.toString(install.library().toFile().length()).equals(fields.get(1))
                || constraints.objection(install).isPresent()) {
            return Optional.empty();
        }
        List<Path> rivals = new ArrayList<>();
        for (String rival : fields.subList(INSTALL_FIELDS, fields.size())) {
            rivals.add(Path.of(rival));
        }
        return Optional.of(new Choice(
                host,
                Hardware.of(host),
                constraints.launchedRank(),
                Preferences.of(settings),
                install,
                List.copyOf(rivals)));
    }

    /** Returns the settings of a process: in a rank of ours, the launcher's take the place of variables and files. */
    public static Settings settings(SettingsLayer code, Host host) {
        List<String> fields = fields(host);
        if (fields.isEmpty()) {
            return Settings.of(code, host);
        }
        Path library = Path.of(fields.get(0));
        // On a host with another release, the file has another name but the same folder.
        Path place = library.toFile().exists() ? library : FileAccess.parent(library);
        String spec = "/" + host.root().relativize(place) + (place.equals(library) ? "" : ",abi=" + fields.get(4));
        return Settings.of(code, host, SettingsLayer.ofVariables(host, WISH).plus(Setting.MPI, spec));
    }

    private static List<String> fields(Host host) {
        Optional<String> handed = host.variable(INSTALL);
        List<String> fields = new ArrayList<>();
        if (handed.isEmpty() || LaunchedRank.of(host).isEmpty()) {
            return fields;
        }
        try {
            for (String field : handed.get().split(":", -1)) {
                fields.add(URLDecoder.decode(field, StandardCharsets.UTF_8));
            }
            install(fields);
            return fields;
        } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
            return List.of(); // From another release of ours. The rank can still choose for itself.
        }
    }

    private static Install install(List<String> fields) {
        return new Install(
                Vendor.valueOf(fields.get(2)),
                MpiVersion.parse(fields.get(3)),
                Abi.valueOf(fields.get(4)),
                Path.of(fields.get(0)),
                Path.of(fields.get(5)),
                fields.get(6).isEmpty() ? Optional.empty() : Optional.of(Path.of(fields.get(6))),
                fields.get(7).isEmpty()
                        ? Set.of()
                        : Collections.unmodifiableSet(
                                new TreeSet<>(List.of(fields.get(7).split(" ")))),
                Boolean.parseBoolean(fields.get(8)),
                fields.get(9),
                fields.get(10));
    }
}
