package org.mpiselect.runtime.launch.output;

import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.regex.Pattern;

/** Drops what a starter says about the driver's own doings. */
final class StarterNoise implements LineTarget {
    /** The signals that the driver sends, and its wish for no binding. */
    private static final Pattern ABOUT_US = Pattern.compile(
            "\\S+: (Forwarding signal \\d+ to job|cluster configuration lacks support for cpu binding)\n");

    /** Hydra complains at length when it is told to end a job of which a part has ended. */
    private static final Pattern HYDRA_COMPLAINT = Pattern.compile("\\[(mpiexec@|proxy:)\\S+] .*\n");

    private final LineTarget target;
    private final boolean ranksAreTagged;
    private final BooleanSupplier ending;

    StarterNoise(LineTarget target, boolean ranksAreTagged, BooleanSupplier ending) {
        this.target = target;
        this.ranksAreTagged = ranksAreTagged;
        this.ending = ending;
    }

    @Override
    public void line(LineSource source, String text) {
        boolean aboutTheEnd = ending.getAsBoolean()
                && (ranksAreTagged || HYDRA_COMPLAINT.matcher(text).matches());
        if (!aboutTheEnd && !ABOUT_US.matcher(text).matches()) {
            target.line(source, text);
        }
    }

    @Override
    public boolean offerPart(LineSource source, String text) {
        return target.offerPart(source, text);
    }

    @Override
    public Optional<Throwable> failure() {
        return target.failure();
    }
}
