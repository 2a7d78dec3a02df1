package org.mpiselect.cli.options;

import java.util.List;
import java.util.Map;
import java.util.Stack;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.IParameterConsumer;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.IGetter;
import picocli.CommandLine.Model.ISetter;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;

/** Shows a {@link Flag} to picocli. */
final class ParserOption implements IGetter, ISetter, IParameterConsumer {
    private final Flag<?> flag;

    private ParserOption(Flag<?> flag) {
        this.flag = flag;
    }

    static OptionSpec of(Flag<?> flag) {
        ParserOption binding = new ParserOption(flag);
        OptionSpec.Builder option = OptionSpec.builder(flag.names.toArray(String[]::new))
                .paramLabel(flag.label)
                .type(flag.type)
                .completionCandidates(flag.completions)
                .getter(binding)
                .setter(binding);
        return (switch (flag.form) {
                    case SWITCH -> option.type(boolean.class);
                    case NEGATABLE -> option.negatable(true);
                    case VALUE -> option;
                    case OPTIONAL_VALUE -> option.arity("0..1");
                    case REPEATED -> option.type(List.class).auxiliaryTypes(flag.type);
                    case LIST ->
                        option.type(List.class).auxiliaryTypes(flag.type).splitRegex(",");
                    case PAIRS -> option.type(Map.class).auxiliaryTypes(String.class, flag.type);
                    case ANY_WORD -> option.parameterConsumer(binding);
                })
                .build();
    }

    @Override
    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"}) // picocli's signature.
    public <T> @Nullable T get() {
        return (T) flag.given;
    }

    @Override
    public <T> @Nullable T set(@Nullable T value) {
        T before = get();
        flag.given = value;
        return before;
    }

    @Override
    public void consumeParameters(Stack<String> words, ArgSpec option, CommandSpec command) {
        if (words.isEmpty()) {
            throw new ParameterException(command.commandLine(), "Missing a value after the last option");
        }
        flag.listener.accept(words.pop());
    }
}
