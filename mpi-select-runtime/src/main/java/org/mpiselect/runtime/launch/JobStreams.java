package org.mpiselect.runtime.launch;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.mpiselect.binding.Log;
import org.mpiselect.runtime.launch.link.DriverInbox;
import org.mpiselect.runtime.launch.output.JobOutput;

/** The threads that carry a job's input, output and reports. */
final class JobStreams {
    private static final long PROMPT_MILLIS = 50;

    private final JobOutput output;
    private final DriverInbox inbox;
    private final List<StreamCopier> copiers;

    /** Not the watcher, which a full pipe must not keep from its deadlines. */
    private final Thread prompter = new Thread(this::showPrompts, "mpi-select prompts");

    private volatile @Nullable Throwable inputFailure;

    JobStreams(StarterProcess starter, JobOutput output, DriverInbox inbox) {
        this.inbox = inbox;
        this.output = output;
        Process process = starter.process();
        copiers = List.of(
                new StreamCopier("output", process.getInputStream()::read, output.output()::accept, () -> {}),
                new StreamCopier("errors", process.getErrorStream()::read, output.errors()::accept, () -> {}));
        inbox.input().ifPresent(input -> feed(input, starter.input()));
    }

    void start() {
        copiers.forEach(StreamCopier::start);
        prompter.setDaemon(true);
        prompter.start();
    }

    Optional<Throwable> failure() {
        return output.failure()
                .or(inbox::failure)
                .or(() -> copiers.stream()
                        .flatMap(copier -> copier.failure().stream())
                        .findFirst())
                .or(() -> Optional.ofNullable(inputFailure));
    }

    Optional<JobFailure> reasonToEnd() {
        return failure().map(cause -> {
            String what = cause.equals(inputFailure)
                    ? "input could not be read"
                    : (inbox.failure().equals(Optional.of(cause)) ? "reports or results" : "output")
                            + " could not be delivered";
            return JobFailure.of(1, "The job ended because its " + what + ": " + cause);
        });
    }

    /** Tells whether a listener is calling, which the job's end waits for. */
    boolean isCalling() {
        return copiers.stream().anyMatch(StreamCopier::isCurrentThread);
    }

    void drain() throws InterruptedException {
        for (StreamCopier copier : copiers) {
            copier.drain();
        }
        output.output().finish();
        output.errors().finish();
    }

    void close() {
        prompter.interrupt();
        inbox.close();
    }

    private void showPrompts() {
        try {
            while (true) {
                Thread.sleep(PROMPT_MILLIS);
                output.showPrompts();
            }
        } catch (InterruptedException closed) {
            Thread.currentThread().interrupt();
        }
    }

    private void feed(InputStream input, OutputStream rankZero) {
        StreamCopier.Receiver copy = (bytes, length) -> {
            rankZero.write(bytes, 0, length);
            rankZero.flush();
        };
        StreamCopier.Source source = bytes -> {
            try {
                return input.read(bytes);
            } catch (Throwable e) {
                inputFailure = e;
                return -1;
            }
        };
        Runnable atEnd = () -> {
            // Rank 0 must not take a part of its input for the whole.
            if (inputFailure == null) {
                close(rankZero);
            }
        };
        new StreamCopier("input", source, copy, atEnd).start();
    }

    private static void close(OutputStream stream) {
        try {
            stream.close();
        } catch (IOException e) {
            Log.debug(JobStreams.class, "The job ended before it had read its input", e);
        }
    }
}
