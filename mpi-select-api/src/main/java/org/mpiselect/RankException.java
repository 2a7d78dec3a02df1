package org.mpiselect;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Stands for an exception that a rank threw in another process: as the cause of a {@link JobFailedException}, or of the
 * failure of a {@linkplain ObjectCommunication#map map} or a reduction of objects. It has the original's message, stack,
 * causes and suppressed exceptions. It is rebuilt from text, so the original's class is never loaded.
 */
public final class RankException extends RuntimeException {
    private final String className;

    /** Creates one in place of an exception of the named class. */
    public RankException(String className, @Nullable String message, @Nullable Throwable cause) {
        super(message, cause);
        this.className = Objects.requireNonNull(className, "className");
    }

    /** Returns the name of the original's class, such as {@code java.io.IOException}. */
    public String className() {
        return className;
    }

    /** Returns the original's class name and message. */
    @Override
    @SuppressWarnings("OverrideThrowableToString") // Stack traces must show the original's class.
    public String toString() {
        return getMessage() == null ? className : className + ": " + getMessage();
    }
}
