package org.mpiselect.runtime.select.environment;

import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.mpiselect.runtime.platform.FileAccess;
import org.mpiselect.runtime.platform.Host;
import org.mpiselect.runtime.platform.VariableValues;
import org.mpiselect.runtime.vendor.Trait;

/** Finds the settings that name only network interfaces which this host lacks, as a site's do inside a container. */
final class NetworkInterfaces {
    private static final List<String> OF_MPIRUN = List.of(
            "OMPI_MCA_oob_tcp_if_include",
            "PRTE_MCA_oob_tcp_if_include",
            "PRTE_MCA_prte_if_include",
            "PMIX_MCA_ptl_tcp_if_include",
            "PMIX_MCA_ptl_base_if_include");
    private static final List<String> OF_HYDRA = List.of("HYDRA_IFACE", "I_MPI_HYDRA_IFACE");
    private static final List<String> OF_LIBFABRIC =
            List.of("FI_TCP_IFACE", "FI_SOCKETS_IFACE", "FI_UDP_IFACE", "FI_VERBS_IFACE");
    private static final List<String> OF_OTHER_LIBRARIES = List.of("NCCL_SOCKET_IFNAME", "GLOO_SOCKET_IFNAME");

    private NetworkInterfaces() {}

    static void apply(PlanBuilder plan) {
        boolean mca = plan.vendor.has(Trait.READS_MCA_PARAMETERS);
        for (String variable : plan.context.insideRank() ? List.<String>of() : mca ? OF_MPIRUN : OF_HYDRA) {
            if (isAbsent(plan, variable) && !plan.context.oneHost()) {
                plan.refuse(variable, reason(plan, variable), cure(plan, variable));
            } else if (isAbsent(plan, variable)) {
                handle(plan, variable);
            }
        }
        List<String> ofLibrary = new ArrayList<>(
                mca
                        ? List.of(Mca.variable("btl_tcp_if_include"), Mca.variable("btl_openib_if_include"))
                        : List.of("MPIR_CVAR_NEMESIS_TCP_NETWORK_IFACE"));
        if (UcxInstall.carriesMessages(plan)) {
            ofLibrary.add("UCX_NET_DEVICES");
        }
        if (plan.install.transports().contains("ofi")) {
            ofLibrary.addAll(OF_LIBFABRIC);
        }
        for (String variable : ofLibrary) {
            // A library that has another way between hosts may never look at the setting.
            boolean decisive = variable.startsWith("UCX_")
                    || (plan.context.choice().hardware().usable().isEmpty()
                            && !plan.context.hasVerbs()
                            && variable.toLowerCase(Locale.ROOT).contains("tcp"));
            if (isAbsent(plan, variable) && (decisive || plan.context.oneHost())) {
                handle(plan, variable);
            } else if (isAbsent(plan, variable)) {
                plan.advise(reason(plan, variable), cure(plan, variable));
            }
        }
        for (String variable : OF_OTHER_LIBRARIES) {
            if (plan.context.runsHere() && isAbsent(plan, variable)) {
                plan.advise(reason(plan, variable), cure(plan, variable));
            }
        }
    }

    private static void handle(PlanBuilder plan, String variable) {
        String neutral = variable.startsWith("UCX_") ? "all" : "";
        plan.lacksNetwork(variable, plan.cleared(variable, neutral), reason(plan, variable), cure(plan, variable));
    }

    private static String reason(PlanBuilder plan, String variable) {
        return plan.quote(variable) + " names no network interface that " + plan.host.name() + " has.";
    }

    private static String cure(PlanBuilder plan, String variable) {
        return "Set " + variable + " to one of " + String.join(", ", present(plan.host)) + ", or unset it.";
    }

    private static boolean isAbsent(PlanBuilder plan, String variable) {
        String value = VariableValues.bare(plan.setting(variable).orElse(""));
        if (value.isEmpty() || value.startsWith("^") || value.equalsIgnoreCase("all")) {
            return false;
        }
        List<String> present = present(plan.host);
        // NCCL and some providers take a name as a prefix.
        boolean prefix = variable.startsWith("FI_VERBS") || (variable.startsWith("NCCL") && !value.startsWith("="));
        for (String entry : value.replace("=", "").split("\\s*,\\s*", -1)) {
            String name = entry.split(":", -1)[0];
            if (entry.contains("/")
                    ? hasAddressIn(entry)
                    : present.stream().anyMatch(each -> prefix ? each.startsWith(name) : each.equals(name))) {
                return false;
            }
        }
        return !present.isEmpty();
    }

    /** Unlike sysfs, this file is always that of the process's own network namespace. */
    private static List<String> present(Host host) {
        List<String> names = new ArrayList<>();
        for (String line :
                FileAccess.text(host.file("/proc/net/dev")).orElse("").split("\n", -1)) {
            if (line.contains(":")) {
                names.add(line.substring(0, line.indexOf(':')).strip());
            }
        }
        if (!names.isEmpty() && !FileAccess.list(host.file("/dev/infiniband")).isEmpty()) {
            FileAccess.list(host.file("/sys/class/infiniband")).forEach(device -> names.add(FileAccess.name(device)));
        }
        return names;
    }

    /** Anything but a subnet of IPv4 gets the benefit of the doubt. */
    private static boolean hasAddressIn(String subnet) {
        if (!subnet.matches("(\\d{1,3}\\.){3}\\d{1,3}/([12]?\\d|3[0-2])")) {
            return true;
        }
        int ignored = 32 - Integer.parseInt(subnet.substring(subnet.indexOf('/') + 1));
        long wanted = bits(subnet.substring(0, subnet.indexOf('/'))) >> ignored;
        try {
            return NetworkInterface.networkInterfaces()
                    .flatMap(NetworkInterface::inetAddresses)
                    .map(InetAddress::getHostAddress)
                    .anyMatch(own -> !own.contains(":") && bits(own) >> ignored == wanted);
        } catch (SocketException noInterface) {
            return false;
        }
    }

    private static long bits(String address) {
        return Arrays.stream(address.split("\\."))
                .mapToLong(Long::parseLong)
                .reduce(0, (high, low) -> (high << 8) + low);
    }
}
