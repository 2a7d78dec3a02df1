package org.mpiselect.runtime.select.environment;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import org.mpiselect.Fabric;
import org.mpiselect.runtime.platform.FileAccess;
import org.mpiselect.runtime.platform.VariableValues;
import org.mpiselect.runtime.vendor.Trait;

/** The rules for Amazon's Elastic Fabric Adapter. */
final class EfaRules {
    private static final String RDMA = "FI_EFA_USE_DEVICE_RDMA";
    private static final String REASON = "EFA is reached through libfabric's efa provider.";

    private EfaRules() {}

    static void selectLibfabric(PlanBuilder plan) {
        PlanContext context = plan.context;
        if (plan.vendor.has(Trait.USES_EFA_INSTALLER_LIBFABRIC)) {
            putAmazonsFirst(plan);
        }
        boolean absent = context.runsHere() && !context.canUse(Fabric.EFA);

        boolean ofi = plan.install.transports().contains("ofi");
        if ((ofi || plan.vendor.has(Trait.USES_EFA_INSTALLER_LIBFABRIC))
                && !Libfabric.asksForAny(plan)
                && !(absent && Libfabric.dependsOnLibfabric(plan))) {
            plan.offer(Libfabric.PROVIDER, "efa", REASON);
        }
        // A build of MPICH with both netmods takes the first, which may be UCX.
        if (!plan.vendor.has(Trait.READS_MCA_PARAMETERS)
                && ofi
                && !absent
                && plan.install.transports().contains("ucx")
                && Libfabric.asksFor(plan, "efa")) {
            plan.offer("MPIR_CVAR_CH4_NETMOD", "ofi", REASON);
        }
        // Naming the components turns a broken EFA into an error, instead of a job that crawls over TCP.
        if (plan.vendor.has(Trait.READS_MCA_PARAMETERS)
                && ofi
                && !absent
                && !context.oneHost()
                && !context.insideRank()
                && Libfabric.asksFor(plan, "efa")
                && Mca.isFreeToChoose(plan, "pml", "cm")
                && Mca.isFreeToChoose(plan, "mtl", "ofi")
                && !plan.isUsers(Mca.variable("btl"))) {
            plan.tidy(Mca.variable("pml"), "cm", REASON);
            plan.tidy(Mca.variable("mtl"), "ofi", REASON);
        }
        if (absent && context.hostCount() == HostCount.SEVERAL_HOSTS) {
            plan.advise(
                    "EFA was asked for, but " + plan.host.name() + " has none that can be used.",
                    "Attach one, and in a container pass /dev/infiniband. To fail without it, require the fabric.");
        }
    }

    private static void putAmazonsFirst(PlanBuilder plan) {
        for (Path library : FileAccess.glob(plan.host.file("/opt/amazon/efa"), "lib*/" + Libfabric.LIBRARY)) {
            if (SearchPaths.isShadowed(plan, library)) {
                plan.preload(library);
            }
            SearchPaths.include(plan, library, "Amazon's libfabric holds the EFA provider.");
            return;
        }
    }

    static void checkRdma(PlanBuilder plan) {
        Set<String> devices = new HashSet<>();
        for (Path id : FileAccess.glob(plan.host.file("/sys/class/infiniband"), "*/device/device")) {
            devices.add(FileAccess.text(id).orElse(""));
        }
        boolean oldApi = plan.vendor.asksForOldLibfabric(plan.install);
        String offUnlessSet = plan.install.name()
                + " asks libfabric for an API under which RDMA is off on this EFA unless " + RDMA + "=1.";
        if (VariableValues.isOn(plan.variable(RDMA)) && devices.contains("0xefa0")) {
            plan.advise(
                    plan.quote(RDMA) + " aborts on an EFA without RDMA read, and this is a first-generation one.",
                    oldApi
                            ? "Unset it only if the instance type lacks RDMA read: " + offUnlessSet
                            : "Unset it: libfabric 1.18 and later follow the hardware.");
        } else if (oldApi && plan.variable(RDMA).isEmpty() && devices.contains("0xefa1") && !plan.context.oneHost()) {
            plan.advise(
                    offUnlessSet,
                    "Set that if the instance type has RDMA read, as p4d does, and otherwise set it to 0.");
        }
    }
}
