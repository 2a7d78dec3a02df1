package org.mpiselect.cli.options;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.mpiselect.cli.options.Flag.Form;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/**
 * Flags that {@code run} takes, which are declared without annotations so that it can start without picocli. That takes
 * over 100 ms to load and to read annotations, and no class archive can hold its old class files. To picocli, a group is
 * a mixin like any other.
 */
public abstract class FlagGroup {
    private final List<Flag<?>> flags = new ArrayList<>();

    protected FlagGroup() {}

    protected final Flag<Boolean> toggle(String... names) {
        return add(new Flag<>(Form.SWITCH, Boolean.class, "", names));
    }

    protected final Flag<Boolean> negatable(String name) {
        return add(new Flag<>(Form.NEGATABLE, Boolean.class, "", name));
    }

    protected final <T> Flag<T> value(Class<T> type, String label, String... names) {
        return add(new Flag<>(Form.VALUE, type, label, names));
    }

    protected final Flag<String> text(String label, String... names) {
        return value(String.class, label, names);
    }

    protected final Flag<String> optionalText(String label, String name) {
        return add(new Flag<>(Form.OPTIONAL_VALUE, String.class, label, name));
    }

    protected final <T> Flag<T> repeated(Class<T> type, String label, String... names) {
        return add(new Flag<>(Form.REPEATED, type, label, names));
    }

    protected final Flag<String> list(String label, String name) {
        return add(new Flag<>(Form.LIST, String.class, label, name));
    }

    protected final Flag<String> pairs(String label, String name) {
        return add(new Flag<>(Form.PAIRS, String.class, label, name));
    }

    protected final void anyWord(String label, String name, Consumer<String> listener) {
        add(new Flag<>(Form.ANY_WORD, String.class, label, name)).listener = listener;
    }

    /** Makes the flags of another group its own. */
    protected final <G extends FlagGroup> G include(G group) {
        flags.addAll(((FlagGroup) group).flags);
        return group;
    }

    private <T> Flag<T> add(Flag<T> flag) {
        flags.add(flag);
        return flag;
    }

    /** Returns the flags under each of their names. */
    public final Map<String, Flag<?>> byName() {
        Map<String, Flag<?>> named = new HashMap<>();
        for (Flag<?> flag : flags) {
            for (String name : flag.names) {
                named.put(name, flag);
                if (flag.form == Form.NEGATABLE) {
                    named.put("--no-" + name.substring(2), flag);
                }
            }
        }
        return named;
    }

    @Spec
    final void declareIn(CommandSpec command) {
        for (Flag<?> flag : flags) {
            command.addOption(ParserOption.of(flag));
        }
    }
}
