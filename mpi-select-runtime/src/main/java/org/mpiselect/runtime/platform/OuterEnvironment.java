package org.mpiselect.runtime.platform;

import java.util.Collections;
import java.util.HashMap;
import java.util.Map;

/**
 * The variables as the user has them. The command line's script changes a few for its own JVM, and keeps each under
 * another name: empty if it was unset, and otherwise after an equals sign.
 */
public final class OuterEnvironment {
    private static final String KEPT = "MPI_SELECT_OUTER_";

    private OuterEnvironment() {}

    public static Map<String, String> get() {
        Map<String, String> outer = new HashMap<>(System.getenv());
        for (Map.Entry<String, String> variable : System.getenv().entrySet()) {
            if (variable.getKey().startsWith(KEPT)) {
                String name = variable.getKey().substring(KEPT.length());
                outer.remove(variable.getKey());
                if (variable.getValue().isEmpty()) {
                    outer.remove(name);
                } else {
                    outer.put(name, variable.getValue().substring(1));
                }
            }
        }
        return Collections.unmodifiableMap(outer);
    }

    /** Tells whether the script has changed a variable for this JVM. */
    public static boolean differsIn(String name) {
        return System.getenv(KEPT + name) != null;
    }
}
