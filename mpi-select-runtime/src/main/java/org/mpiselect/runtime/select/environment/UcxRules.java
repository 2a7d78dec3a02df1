package org.mpiselect.runtime.select.environment;

import java.util.List;
import java.util.Optional;
import org.mpiselect.Fabric;
import org.mpiselect.runtime.platform.VariableValues;

/** The rules for UCX on host memory. */
final class UcxRules {
    private static final String TLS = UcxTransports.VARIABLE;
    private static final String CACHE = "UCX_MEMTYPE_CACHE";

    /** The others in {@code sm} only copy large messages. */
    private static final List<String> SHARED_MEMORY = List.of("posix", "sysv");

    private UcxRules() {}

    /** Returns the transports in force, unless UCX is not used or the list is unreadable. */
    static Optional<UcxTransports> transports(PlanBuilder plan) {
        if (!UcxInstall.carriesMessages(plan)) {
            return Optional.empty();
        }
        try {
            return Optional.of(UcxTransports.parse(plan.setting(TLS).orElse("all")));
        } catch (IllegalArgumentException e) {
            return Optional.empty();
        }
    }

    static void checkSyntax(PlanBuilder plan) {
        Optional<String> typed = plan.setting(TLS);
        if (typed.isEmpty() || !plan.install.transports().contains("ucx")) {
            return;
        }
        try {
            UcxTransports meant = UcxTransports.parse(typed.get());
            if (!meant.toString().equals(typed.get())) {
                plan.correct(
                        TLS,
                        meant.isAll() ? plan.cleared(TLS, "all") : meant.toString(),
                        "UCX would not read " + plan.quote(TLS) + " as it was meant: it takes names in lower case"
                                + " with only commas between them, or 'all' alone.");
            }
        } catch (IllegalArgumentException e) {
            plan.refuse(
                    TLS,
                    plan.quote(TLS) + " cannot be used: " + e.getMessage() + ".",
                    "List either the transports to use, or after one ^ those to avoid.");
        }
    }

    static void checkReach(PlanBuilder plan) {
        Optional<UcxTransports> inForce = plan.setting(TLS).isEmpty() ? Optional.empty() : transports(plan);
        if (inForce.isEmpty()) {
            return;
        }
        UcxTransports list = inForce.get();
        PlanContext context = plan.context;
        if (list.allows("tcp")
                || (!list.isDenyList() && list.allows("ugni_smsg"))
                || (list.allowsAny(UcxTransports.VERBS) && context.hasVerbs())
                || (list.allows("srd") && context.canUse(Fabric.EFA))) {
            return;
        }
        boolean wantsRdma = list.allowsAny(UcxTransports.VERBS) || list.allows("srd");
        boolean runsLocally = list.allowsAny(SHARED_MEMORY);
        boolean hardwareElsewhere = wantsRdma
                && !context.runsHere()
                && context.choice().preferences().fabric().isPresent();
        if ((runsLocally && context.oneHost()) || hardwareElsewhere) {
            return;
        }
        String reason = plan.quote(TLS)
                + (wantsRdma
                        ? " needs an RDMA device such as InfiniBand, and " + plan.host.name() + " has none for UCX."
                        : " allows no transport that reaches the other ranks.");
        String cure =
                (wantsRdma ? "Make the device available (in a container, pass /dev/infiniband), or accept" : "Accept")
                        + " TCP with UCX_TLS=self,sm,tcp.";
        if (!runsLocally || context.hostCount() == HostCount.SEVERAL_HOSTS) {
            UcxTransports local = list.with("self").with("sm");
            plan.lacksNetwork(TLS, (list.isDenyList() ? local : local.without("ib")).toString(), reason, cure);
        } else if (wantsRdma) {
            plan.advise(reason + " Only a job on one host can run.", cure);
        }
    }

    static void switchCacheOff(PlanBuilder plan) {
        String reason = "UCX's pointer cache can take GPU memory for host memory.";
        if (GpuUse.of(plan) == GpuUse.WITHOUT_OWN_IPC
                && UcxInstall.carriesMessages(plan)
                && plan.setting(CACHE).isPresent()
                && !VariableValues.isOff(plan.setting(CACHE))) {
            plan.correct(CACHE, "n", reason + " With " + plan.quote(CACHE) + " that ends in a segfault.");
        }
        if (plan.context.choice().preferences().gpuBuffers().orElse(true)) {
            plan.offer(CACHE, "n", reason);
        }
    }

    /** Open MPI declines its UCX layer without Mellanox hardware, even when no other is allowed. */
    static void admitPml(PlanBuilder plan) {
        if (Mca.components(plan, "pml").text().equals("ucx")
                && !plan.context.hasVerbs()
                && (plan.context.oneHost() || ListSettings.of(plan, TLS).asksFor("tcp"))) {
            for (String filter : List.of("tls", "devices")) {
                if (plan.setting(Mca.variable("opal_common_ucx_" + filter)).isEmpty()) {
                    plan.offer(
                            Mca.variable("pml_ucx_" + filter),
                            "any",
                            "The ucx PML was asked for, and would otherwise decline a host without InfiniBand.");
                }
            }
        }
    }
}
