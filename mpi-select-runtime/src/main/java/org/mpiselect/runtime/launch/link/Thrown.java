package org.mpiselect.runtime.launch.link;

import java.io.IOException;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;
import org.mpiselect.Codec;
import org.mpiselect.RankException;

/** An exception as plain values, which the driver can rebuild without loading its class. */
public record Thrown(
        String className,
        @Nullable String message,
        List<Frame> stack,
        @Nullable Thrown cause,
        List<Thrown> suppressed) {
    static final String KIND = "thrown";

    private static final int MOST_EXCEPTIONS = 64;
    private static final int LONGEST_MESSAGE = 1 << 16;
    private static final AtomicBoolean SENT = new AtomicBoolean();

    record Frame(
            @Nullable String module,
            String className,
            String method,
            @Nullable String file,
            int line) {}

    /** Tells the driver. An exception passes several handlers on its way up, and later ones may see it wrapped. */
    public static void sendFirst(Throwable failure) {
        try {
            if (DriverLine.isOpen() && !SENT.getAndSet(true)) {
                Parcel.send(KIND, encode(failure));
            }
        } catch (IOException | RuntimeException | Error alsoFailed) {
            // The job must end all the same, and the trace is printed too.
            failure.addSuppressed(alsoFailed);
        }
    }

    static byte[] encode(Throwable failure) throws IOException {
        Set<Throwable> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        return Codec.forType(Thrown.class).encode(of(failure, seen).orElseThrow());
    }

    static RankException decode(byte[] bytes) throws IOException {
        return Codec.forType(Thrown.class).decode(bytes).rebuild();
    }

    /** Causes can form a cycle. */
    private static Optional<Thrown> of(@Nullable Throwable failure, Set<Throwable> seen) {
        if (failure == null || seen.size() == MOST_EXCEPTIONS || !seen.add(failure)) {
            return Optional.empty();
        }
        String message = failure.getMessage();
        return Optional.of(new Thrown(
                failure instanceof RankException rebuilt
                        ? rebuilt.className()
                        : failure.getClass().getName(),
                message == null || message.length() <= LONGEST_MESSAGE
                        ? message
                        : message.substring(0, LONGEST_MESSAGE) + "...",
                Arrays.stream(failure.getStackTrace())
                        .map(at -> new Frame(
                                at.getModuleName(),
                                at.getClassName(),
                                at.getMethodName(),
                                at.getFileName(),
                                at.getLineNumber()))
                        .toList(),
                of(failure.getCause(), seen).orElse(null),
                Arrays.stream(failure.getSuppressed())
                        .flatMap(each -> of(each, seen).stream())
                        .toList()));
    }

    private RankException rebuild() {
        RankException rebuilt = new RankException(className, message, cause == null ? null : cause.rebuild());
        rebuilt.setStackTrace(stack.stream()
                .map(at -> new StackTraceElement(
                        null, at.module(), null, at.className(), at.method(), at.file(), at.line()))
                .toArray(StackTraceElement[]::new));
        suppressed.forEach(each -> rebuilt.addSuppressed(each.rebuild()));
        return rebuilt;
    }
}
