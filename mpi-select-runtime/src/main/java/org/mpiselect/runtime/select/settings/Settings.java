package org.mpiselect.runtime.select.settings;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.mpiselect.Fabric;
import org.mpiselect.runtime.platform.Host;
import org.mpiselect.runtime.platform.Spelling;

/** Layers of settings, strongest first. The first to have a setting decides it; lists add up. */
public final class Settings {
    private static final String VARIABLE_START = "MPI_SELECT";
    private static final int DEFAULT_PROBE_SECONDS = 20;

    private final List<SettingsLayer> layers;

    public Settings(List<SettingsLayer> layers) {
        this.layers = layers;
    }

    /** Returns those from code, then properties, variables and the saved files. */
    public static Settings of(SettingsLayer code, Host host) {
        List<SettingsLayer> layers = new ArrayList<>(
                List.of(code, SettingsLayer.ofProperties(host), SettingsLayer.ofVariables(host, VARIABLE_START)));
        for (SettingsScope scope : SettingsScope.values()) {
            layers.add(SettingsFile.read(scope.file(host)));
        }
        return new Settings(layers);
    }

    /** Returns those of a rank whose launcher has already merged the variables and the saved files. */
    public static Settings of(SettingsLayer code, Host host, SettingsLayer handed) {
        return new Settings(List.of(code, SettingsLayer.ofProperties(host), handed));
    }

    /** Returns the SPECs, all of which must hold. */
    public List<SettingValue> specs() {
        return layerWith(Setting.MPI, Setting.MPI).get(Setting.MPI);
    }

    public Optional<Fabric> fabric() {
        Setting setting = fabricRequired() ? Setting.REQUIRE_FABRIC : Setting.FABRIC;
        return constant(setting, Fabric.class);
    }

    public boolean fabricRequired() {
        return !layerWith(Setting.REQUIRE_FABRIC, Setting.FABRIC)
                .get(Setting.REQUIRE_FABRIC)
                .isEmpty();
    }

    public <E extends Enum<E>> Optional<E> constant(Setting setting, Class<E> type) {
        SettingValue value = value(setting);
        try {
            return value == null ? Optional.empty() : Optional.of(Spelling.parse(type, value.text()));
        } catch (IllegalArgumentException e) {
            throw Objects.requireNonNull(value).refused(e);
        }
    }

    public Optional<Boolean> flag(Setting setting) {
        SettingValue value = value(setting);
        try {
            return value == null ? Optional.empty() : Optional.of(Spelling.parseBoolean(value.text()));
        } catch (IllegalArgumentException e) {
            throw Objects.requireNonNull(value).refused(e);
        }
    }

    public int probeSeconds() {
        SettingValue value = value(Setting.PROBE_TIMEOUT);
        if (value == null) {
            return DEFAULT_PROBE_SECONDS;
        }
        if (!value.text().matches("[1-9][0-9]{0,4} ?s?")) {
            throw value.refused(new IllegalArgumentException(
                    "'" + value.text() + "' is not a number of seconds. Write it like 60 or 60s."));
        }
        return Integer.parseInt(value.text().replace("s", "").strip());
    }

    /** Returns the words, separated by commas, of every layer. */
    public Set<String> words(Setting setting) {
        Set<String> words = new TreeSet<>();
        for (SettingsLayer layer : layers) {
            for (SettingValue value : layer.get(setting)) {
                for (String word : value.text().split(",")) {
                    words.add(word.strip());
                }
            }
        }
        words.remove("");
        return words;
    }

    public List<Path> searchPath(Host host) {
        List<Path> places = new ArrayList<>();
        for (SettingsLayer layer : layers) {
            for (SettingValue value : layer.get(Setting.PATH)) {
                places.addAll(host.in(value.base()).paths(value.text()));
            }
        }
        return places;
    }

    /** Returns the variables to set, less those that a stronger layer keeps. */
    public Map<String, String> setVariables() {
        Map<String, String> variables = new TreeMap<>();
        for (int i = layers.size() - 1; i >= 0; i--) {
            variables.keySet().removeAll(new Settings(List.of(layers.get(i))).words(Setting.KEEP_VARIABLE));
            variables.putAll(layers.get(i).setVariables());
        }
        return variables;
    }

    /** Returns a setting as the user wrote it, if any layer has it. */
    public @Nullable SettingValue value(Setting setting) {
        List<SettingValue> values = layerWith(setting, setting).get(setting);
        return values.isEmpty() ? null : values.get(values.size() - 1);
    }

    private SettingsLayer layerWith(Setting one, Setting other) {
        for (SettingsLayer layer : layers) {
            if (!layer.get(one).isEmpty() || !layer.get(other).isEmpty()) {
                return layer;
            }
        }
        return SettingsLayer.EMPTY;
    }
}
