package org.mpiselect.runtime.launch.output;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.stream.Stream;

/** The first and last lines of standard error, in which the cause of a failure may be found. */
public final class ErrorLog {
    private static final int LINES = 300;
    private static final int LINE_LENGTH = 400;

    /** A line, and whether the starter wrote it. */
    public record Entry(boolean ofStarter, String text) {}

    private final List<Entry> first = new ArrayList<>();
    private final Queue<Entry> last = new ArrayDeque<>();

    ErrorLog() {}

    public synchronized List<Entry> entries() {
        return Stream.concat(first.stream(), last.stream())
                .map(entry -> new Entry(
                        entry.ofStarter(), JobOutput.decode(entry.text()).strip()))
                .toList();
    }

    LineTarget before(LineTarget target) {
        return new LineTarget() {
            @Override
            public void line(LineSource source, String text) {
                keep(new Entry(source.rank().isEmpty(), text.substring(0, Math.min(text.length(), LINE_LENGTH))));
                target.line(source, text);
            }

            @Override
            public boolean offerPart(LineSource source, String text) {
                return target.offerPart(source, text);
            }

            @Override
            public Optional<Throwable> failure() {
                return target.failure();
            }
        };
    }

    private synchronized void keep(Entry entry) {
        (first.size() < LINES ? first : last).add(entry);
        if (last.size() > LINES) {
            last.remove();
        }
    }
}
