package org.mpiselect.runtime.launch.output;

import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.mpiselect.OutputLine;

/** Hands whole lines to the user's listeners. */
final class ListenerTarget implements LineTarget {
    private record Line(OptionalInt rank, boolean isError, String text) implements OutputLine {}

    private final boolean error;
    private final Consumer<String> ofStream;
    private final Consumer<OutputLine> ofBoth;
    private volatile @Nullable Throwable failure;

    ListenerTarget(boolean error, Consumer<String> ofStream, Consumer<OutputLine> ofBoth) {
        this.error = error;
        this.ofStream = ofStream;
        this.ofBoth = ofBoth;
    }

    @Override
    public void line(LineSource source, String text) {
        String line = JobOutput.decode(text.endsWith("\n") ? text.substring(0, text.length() - 1) : text);
        try {
            if (failure == null) {
                ofStream.accept(source.label() + line);
                ofBoth.accept(new Line(source.rank(), error, line));
            }
        } catch (Throwable e) {
            // A listener in Kotlin or Scala throws checked exceptions too.
            failure = e;
        }
    }

    @Override
    public Optional<Throwable> failure() {
        return Optional.ofNullable(failure);
    }
}
