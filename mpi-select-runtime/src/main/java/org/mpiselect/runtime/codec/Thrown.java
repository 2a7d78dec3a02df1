package org.mpiselect.runtime.codec;

import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.mpiselect.RankException;

/** An exception as plain values, which another process can rebuild without loading its class. */
public record Thrown(
        String className,
        @Nullable String message,
        List<Frame> stack,
        @Nullable Thrown cause,
        List<Thrown> suppressed) {
    private static final int MOST_EXCEPTIONS = 64;
    private static final int LONGEST_MESSAGE = 1 << 16;

    public record Frame(
            @Nullable String module,
            String className,
            String method,
            @Nullable String file,
            int line) {}

    public static Thrown of(Throwable failure) {
        return of(failure, Collections.newSetFromMap(new IdentityHashMap<>())).orElseThrow();
    }

    /** Causes can form a cycle. */
    private static Optional<Thrown> of(@Nullable Throwable failure, Set<Throwable> seen) {
        if (failure == null || seen.size() == MOST_EXCEPTIONS || !seen.add(failure)) {
            return Optional.empty();
        }
        String message = ask(failure::getMessage).orElse(null);
        return Optional.of(new Thrown(
                failure instanceof RankException rebuilt
                        ? rebuilt.className()
                        : failure.getClass().getName(),
                message == null || message.length() <= LONGEST_MESSAGE
                        ? message
                        : message.substring(0, LONGEST_MESSAGE) + "...",
                ask(failure::getStackTrace).stream()
                        .flatMap(Arrays::stream)
                        .map(at -> new Frame(
                                at.getModuleName(),
                                at.getClassName(),
                                at.getMethodName(),
                                at.getFileName(),
                                at.getLineNumber()))
                        .toList(),
                of(ask(failure::getCause).orElse(null), seen).orElse(null),
                Arrays.stream(failure.getSuppressed())
                        .flatMap(each -> of(each, seen).stream())
                        .toList()));
    }

    /** An exception's own methods may be broken, as is a getMessage that calls toString. The rest must still arrive. */
    private static <T> Optional<T> ask(Supplier<@Nullable T> method) {
        try {
            return Optional.ofNullable(method.get());
        } catch (Throwable broken) {
            return Optional.empty();
        }
    }

    public RankException rebuild() {
        RankException rebuilt = new RankException(className, message, cause == null ? null : cause.rebuild());
        rebuilt.setStackTrace(stack.stream()
                .map(at -> new StackTraceElement(
                        null, at.module(), null, at.className(), at.method(), at.file(), at.line()))
                .toArray(StackTraceElement[]::new));
        suppressed.forEach(each -> rebuilt.addSuppressed(each.rebuild()));
        return rebuilt;
    }
}
