package org.mpiselect.runtime.select.environment;

/** Open MPI and PMIx do not start without a home, which a container's user often lacks. */
final class HomeFolder {
    private HomeFolder() {}

    static void apply(PlanBuilder plan) {
        // Without a passwd entry the JVM takes "?". A simulated host has no such property.
        String known = plan.host.properties().get("user.home");
        if (known != null && plan.variable("HOME").orElse("").isEmpty()) {
            // Not /tmp: Open MPI loads components from below the home, and anyone can write there.
            plan.tidy(
                    "HOME",
                    known.startsWith("/") ? known : "/",
                    "HOME is not set, and some MPIs do not start without it.");
        }
    }
}
