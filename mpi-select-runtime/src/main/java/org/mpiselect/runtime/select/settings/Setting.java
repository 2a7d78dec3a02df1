package org.mpiselect.runtime.select.settings;

import java.util.Optional;
import org.mpiselect.runtime.platform.Spelling;

/** The settings. Each has one name, which is its key in a saved file and ends its property and variable. */
public enum Setting {
    MPI,
    PATH,
    FABRIC,
    REQUIRE_FABRIC,
    GPU_BUFFERS,
    OWN_GPU_IPC,
    ENV_MODE,
    KEEP_VARIABLE,
    DISABLE_RULE,
    PROBE_TIMEOUT,
    OWN_NATIVE_CODE,
    NCCL;

    /** Starts the keys that go on with a variable's name. */
    static final String SET_VARIABLE = "set-variable.";

    static final String PROPERTY_START = "mpiselect.";

    public String key() {
        return Spelling.of(this);
    }

    String variable(String start) {
        return this == MPI ? start : start + "_" + name();
    }

    /** Returns the setting that a key means, whatever its case and hyphens. */
    static Optional<Setting> named(String key) {
        String bare = Spelling.bare(key);
        for (Setting setting : values()) {
            if (Spelling.bare(setting.name()).equals(bare)) {
                return Optional.of(setting);
            }
        }
        return Optional.empty();
    }
}
