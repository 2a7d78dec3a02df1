package org.mpiselect.cli.options;

import org.mpiselect.MpiIdentity;
import org.mpiselect.MpiRuntime;
import org.mpiselect.MpiSelector;
import org.mpiselect.runtime.select.choose.Spec;

/** The flags that say which MPI to choose and how to repair its environment. */
public final class SelectorOptions extends FlagGroup {
    private final Flag<String> specs = repeated(String.class, "SPEC", "--mpi");
    private final PreferenceOptions preferences = include(new PreferenceOptions());

    /** Tells whether a library matches every {@code --mpi}. */
    public boolean allows(MpiIdentity identity) {
        return specs.values().stream().allMatch(spec -> Spec.parse(spec).matches(identity));
    }

    public MpiSelector selector() {
        MpiSelector selector = MpiRuntime.selector();
        for (String spec : specs.values()) {
            selector = selector.require(spec);
        }
        return preferences.addTo(selector);
    }
}
