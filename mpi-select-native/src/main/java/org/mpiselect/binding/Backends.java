package org.mpiselect.binding;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.mpiselect.MpiSelectionException;

/** Chooses the backend. Both are loaded by name: FFM's classes need Java 22, and JNA must stay unloaded beside FFM. */
public final class Backends {
    private static final int FIRST_JAVA_WITH_FFM = 22;
    private static final String FFM = "org.mpiselect.binding.ffm.FfmBackend";
    private static final String JNA = "org.mpiselect.binding.jna.JnaBackend";

    private static @Nullable Backend chosen;

    private Backends() {}

    /** Call this before touching {@link Native}, so that a failure is an exception and not a broken class. */
    public static synchronized Backend chosen() {
        if (chosen == null) {
            chosen = choose(wish(), Runtime.version().feature());
        }
        return chosen;
    }

    private static String wish() {
        String wish = System.getProperty("mpiselect.backend", System.getenv("MPI_SELECT_BACKEND"));
        return wish == null ? "" : wish.strip().toLowerCase(Locale.ROOT);
    }

    static Backend choose(String wish, int java) {
        boolean hasFfm = java >= FIRST_JAVA_WITH_FFM;
        if (wish.isEmpty()) {
            return hasFfm ? ffmOrElseJna() : load(JNA);
        }
        if (wish.equals("jna")) {
            return load(JNA);
        }
        if (!wish.equals("ffm")) {
            throw new MpiSelectionException("'" + wish + "' is not a backend. Set MPI_SELECT_BACKEND or"
                    + " -Dmpiselect.backend to ffm or jna, or leave both unset.");
        }
        if (!hasFfm) {
            throw new MpiSelectionException("The ffm backend needs Java 22 or later, and this is Java " + java
                    + ". Unset MPI_SELECT_BACKEND and -Dmpiselect.backend to use JNA.");
        }
        return load(FFM);
    }

    private static Backend ffmOrElseJna() {
        try {
            return load(FFM);
        } catch (MpiSelectionException e) {
            if (e.getCause() instanceof IllegalCallerException) {
                throw e;
            }
            Backend jna = load(JNA);
            Log.warn(Backends.class, "Falling back to JNA, which is slower for small messages. " + e.getMessage());
            return jna;
        }
    }

    /** JNA would unpack below the home or in /tmp, whatever their state, and makes a folder "?" for an unknown user. */
    private static void placeJna() {
        if (System.getProperty("jna.tmpdir") == null) {
            Optional<Path> folder = UnpackFolder.find();
            if (folder.isPresent()) {
                System.setProperty("jna.tmpdir", folder.get().toString());
            }
        }
    }

    private static Backend load(String className) {
        if (className.equals(JNA)) {
            placeJna();
        }
        try {
            return Class.forName(className)
                    .asSubclass(Backend.class)
                    .getConstructor()
                    .newInstance();
        } catch (ReflectiveOperationException | LinkageError | UnsupportedOperationException e) {
            Throwable cause = e.getCause() == null ? e : e.getCause();
            if (cause instanceof IllegalCallerException) {
                Module module = Backends.class.getModule();
                throw new MpiSelectionException(
                        "This JVM denies native access to mpi-select. Start it with --enable-native-access="
                                + (module.isNamed() ? module.getName() : "ALL-UNNAMED") + ".",
                        cause);
            }
            String cure = className.equals(JNA)
                    ? "Put net.java.dev.jna:jna-jpms on the class path and let it unpack into a folder that allows"
                            + " execution (-Djna.tmpdir), or use Java 22 or later."
                    : "Keep the package org.mpiselect.binding.ffm when shading or minimising.";
            throw new MpiSelectionException(className + " cannot be loaded: " + cause + ". " + cure, cause);
        }
    }
}
