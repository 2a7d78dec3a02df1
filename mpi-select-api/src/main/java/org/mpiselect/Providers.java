package org.mpiselect;

import java.util.ServiceLoader;
import org.jspecify.annotations.Nullable;
import org.mpiselect.spi.Provider;

/** Finds the implementation once, into a constant that the JIT can see through. */
final class Providers {
    private static final @Nullable Provider FOUND = find();

    private Providers() {}

    /** On the class path its name will do, which saves every start the time to search all jars. */
    private static @Nullable Provider find() {
        try {
            return Class.forName("org.mpiselect.runtime.RuntimeProvider")
                    .asSubclass(Provider.class)
                    .getConstructor()
                    .newInstance();
        } catch (ReflectiveOperationException inModuleOrAbsent) {
            return ServiceLoader.load(Provider.class, Provider.class.getClassLoader())
                    .findFirst()
                    .orElse(null);
        }
    }

    static Provider get() {
        if (FOUND == null) {
            throw new IllegalStateException("Only the API of mpi-select is on the class path. Depend on"
                    + " org.mpiselect:mpi-select-runtime; when shading, merge META-INF/services.");
        }
        return FOUND;
    }
}
