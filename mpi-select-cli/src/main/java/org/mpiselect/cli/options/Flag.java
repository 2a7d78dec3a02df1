package org.mpiselect.cli.options;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One flag of a {@link FlagGroup}, and what was given for it. */
public final class Flag<T> {
    /** What follows the flag, and how often it may be given. */
    enum Form {
        SWITCH,
        /** A switch that also has a name with {@code --no-}. */
        NEGATABLE,
        VALUE,
        OPTIONAL_VALUE,
        REPEATED,
        /** Is repeated, or has several values with commas between them. */
        LIST,
        PAIRS,
        /** Is repeated, and takes even a word that looks like a flag. */
        ANY_WORD
    }

    final Form form;
    final Class<T> type;
    final String label;
    final List<String> names;

    /** Gets each word of an {@link Form#ANY_WORD} as it is read, so that those of several flags keep their order. */
    Consumer<String> listener = word -> {};

    @Nullable
    Iterable<String> completions;

    /** One value, a list or a map, according to the form. */
    @Nullable
    Object given;

    Flag(Form form, Class<T> type, String label, String... names) {
        this.form = form;
        this.type = type;
        this.label = label;
        this.names = List.of(names);
    }

    public Flag<T> completedFrom(Iterable<String> words) {
        completions = words;
        return this;
    }

    public boolean takesValue() {
        return type != Boolean.class;
    }

    public boolean isOn() {
        return Objects.equals(given, true);
    }

    /** Returns null if it was not given. */
    public @Nullable T value() {
        return type.cast(given);
    }

    /** Sets its value in something immutable, if it was given. */
    public <B> B addTo(B builder, BiFunction<B, T, B> setter) {
        T value = value();
        return value == null ? builder : setter.apply(builder, value);
    }

    @SuppressWarnings("unchecked")
    public List<T> values() {
        return given == null ? List.of() : (List<T>) given;
    }

    @SuppressWarnings("unchecked")
    public Map<String, T> pairs() {
        return given == null ? Map.of() : (Map<String, T>) given;
    }

    /** Takes a switch under one of its names, and tells whether it could. */
    boolean turn(String name) {
        boolean first = given == null;
        given = names.contains(name);
        return first;
    }

    /** Takes a value, and tells whether it could. It declines any that the parser might read otherwise, or refuse. */
    boolean take(String word) {
        if (form == Form.ANY_WORD) {
            listener.accept(word);
            return true;
        }
        if (form == Form.PAIRS || word.startsWith("-") || word.contains("\"")) {
            return false;
        }
        List<T> values = new ArrayList<>();
        for (String part : form == Form.LIST ? word.split(",", -1) : new String[] {word}) {
            if (part.isEmpty()) {
                return false;
            }
            try {
                values.add(type.cast(
                        type == Integer.class ? Integer.valueOf(part) : type == Path.class ? Path.of(part) : part));
            } catch (IllegalArgumentException malformed) {
                return false;
            }
        }
        if (form == Form.REPEATED || form == Form.LIST) {
            values.addAll(0, values());
            given = values;
            return true;
        }
        boolean first = given == null;
        given = values.get(0);
        return first;
    }
}
