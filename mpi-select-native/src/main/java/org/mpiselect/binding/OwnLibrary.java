package org.mpiselect.binding;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** The native code that this jar holds, built from {@code native/jni}. Everything must also work without it. */
public final class OwnLibrary {
    /** The system property that passes the user's refusal to a helper JVM, which reads no settings. */
    public static final String FORBIDDEN = "org.mpiselect.binding.withoutOwnCode";

    private static @Nullable BooleanSupplier permission;
    private static boolean loaded;

    private OwnLibrary() {}

    /** Says where to read the user's setting, which is done only when the library is wanted. */
    public static synchronized void allowIf(BooleanSupplier setting) {
        permission = setting;
    }

    public static synchronized boolean isAllowed() {
        return permission == null ? !Boolean.getBoolean(FORBIDDEN) : permission.getAsBoolean();
    }

    /** Loads the library once. */
    static synchronized void load() throws IOException {
        if (loaded) {
            return;
        }
        if (!isAllowed()) {
            throw new IOException("the setting own-native-code is false");
        }
        String processor = System.getProperty("os.arch");
        try (InputStream packed = OwnLibrary.class.getResourceAsStream("libmpi-select-" + processor + ".so")) {
            if (packed == null) {
                throw new IOException("the jar has no native code for " + processor);
            }
            Path file = UnpackFolder.newFile("libmpi-select-", packed.readAllBytes());
            try {
                System.load(file.toString());
                loaded = true;
            } finally {
                Files.delete(file);
            }
        }
    }
}
