package org.mpiselect.runtime.launch.hosts;

import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import org.mpiselect.runtime.platform.FileAccess;
import org.mpiselect.runtime.platform.Host;
import org.mpiselect.runtime.platform.VariableValues;
import org.mpiselect.runtime.select.choose.Choice;
import org.mpiselect.runtime.select.environment.Planner;
import org.mpiselect.runtime.vendor.VendorProfile;
import org.mpiselect.runtime.vendor.VendorVariables;

/** The hosts that any MPI's own settings name. Kubeflow's MPI operator hands its hosts over this way. */
final class NamedHostFiles {
    private static final String KUBEFLOW_FILE = "/etc/mpi/hostfile";
    private static final String HOST_LIST = "_default_dash_host";
    static final List<String> VARIABLES = List.of(
            "OMPI_MCA_orte_default_hostfile",
            "PRTE_MCA_prte_default_hostfile",
            "I_MPI_HYDRA_HOST_FILE",
            "HYDRA_HOST_FILE",
            "OMPI_MCA_orte" + HOST_LIST,
            "PRTE_MCA_prte" + HOST_LIST);
    private static final List<String> DEFAULT_SLOTS =
            List.of("OMPI_MCA_orte_set_default_slots", "PRTE_MCA_prte_set_default_slots", "I_MPI_PERHOST");

    private NamedHostFiles() {}

    /** Of several variables, the chosen MPI's own wins. */
    static Optional<Allocation> read(Choice choice) {
        Function<String, Optional<String>> settings = Planner.settings(choice);
        VendorVariables own = VendorProfile.of(choice.install()).variables();
        return VARIABLES.stream()
                .sorted(Comparator.comparing(name -> !own.includes(name) && !name.equals("HYDRA_HOST_FILE")))
                .flatMap(name -> settings
                        .apply(name)
                        .map(VariableValues::bare)
                        .filter(value -> !value.isEmpty() && !value.equals("none"))
                        .map(value -> read(choice.host(), name, value, settings))
                        .stream())
                .findFirst()
                .or(() -> choice.host()
                        .variable("K_MPI_JOB_ROLE")
                        .filter("launcher"::equals)
                        .map(role -> read(choice.host(), "the launcher pod", KUBEFLOW_FILE, settings)));
    }

    /** Open MPI ships this file with nothing but comments. */
    static Optional<Allocation> ofInstall(Choice choice) {
        return Planner.defaultHostFiles(choice).stream()
                .filter(file -> FileAccess.text(file).orElse("").lines().anyMatch(line -> line.matches("\\s*\\w.*")))
                .findFirst()
                .map(file -> read(choice.host(), file.toString(), file.toString(), Planner.settings(choice)));
    }

    private static Allocation read(Host host, String name, String value, Function<String, Optional<String>> settings) {
        boolean kubeflow = host.variable("K_MPI_JOB_ROLE").isPresent();
        String source = kubeflow ? "Kubeflow's MPI operator" : name;
        List<HostSlots> hosts = new ArrayList<>();
        try {
            for (String part : value.split(",", -1)) {
                hosts.addAll(
                        name.endsWith(HOST_LIST)
                                ? List.of(HostSlots.parse(part))
                                : HostFile.read(host.resolve(part.strip())));
            }
        } catch (IllegalArgumentException e) {
            boolean leftOver = e.getCause() instanceof NoSuchFileException && !kubeflow;
            return Allocation.unreadable(
                    source,
                    "The hosts of " + name + " cannot be read. " + e.getMessage(),
                    leftOver ? Allocation.Stops.JOBS_WITHOUT_A_SIZE : Allocation.Stops.EVERY_JOB);
        }
        return Allocation.of(source, withDefaultSlots(hosts, settings));
    }

    static List<HostSlots> withDefaultSlots(List<HostSlots> hosts, Function<String, Optional<String>> settings) {
        OptionalInt given = DEFAULT_SLOTS.stream()
                .mapToInt(variable -> VariableValues.number(
                                settings.apply(variable).orElse(""))
                        .orElse(0))
                .filter(count -> count > 0)
                .findFirst();
        return hosts.stream()
                .map(each -> each.slots().isEmpty() && given.isPresent() ? each.withSlots(given.getAsInt()) : each)
                .toList();
    }
}
