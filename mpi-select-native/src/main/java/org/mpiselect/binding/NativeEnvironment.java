package org.mpiselect.binding;

import static org.mpiselect.binding.Setup.C;

import java.util.Optional;

/** The C environment, which native libraries read. {@code System.getenv} does not follow changes to it. */
public final class NativeEnvironment {
    private NativeEnvironment() {}

    public static Optional<String> get(String name) {
        try (Scratch scratch = new Scratch()) {
            long value = C.getenv(scratch.string(name));
            return value == 0 ? Optional.empty() : Optional.of(CStrings.read(value));
        }
    }

    public static void set(String name, String value) {
        try (Scratch scratch = new Scratch()) {
            check(C.setenv(scratch.string(name), scratch.string(value), 1), name);
        }
    }

    public static void unset(String name) {
        try (Scratch scratch = new Scratch()) {
            check(C.unsetenv(scratch.string(name)), name);
        }
    }

    private static void check(int result, String name) {
        if (result != 0) {
            throw new IllegalArgumentException(
                    "'" + name + "' cannot name a variable. Use a name that is not empty and holds no '='.");
        }
    }
}
