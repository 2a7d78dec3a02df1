package org.mpiselect.runtime.select.environment;

import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.mpiselect.runtime.platform.FileAccess;
import org.mpiselect.runtime.platform.ProcessStatus;
import org.mpiselect.runtime.platform.VariableValues;

/** Libraries move large messages on one host with {@code process_vm_readv}, which many containers forbid. */
final class CrossProcessCopy {
    private static final int CAP_SYS_PTRACE = 19;
    private static final Map<String, String> OF_TRANSPORTS =
            Map.of("FI_SHM_DISABLE_CMA", "1", "PSM2_KASSIST_MODE", "none", "PSM3_KASSIST_MODE", "none");

    private CrossProcessCopy() {}

    static void apply(PlanBuilder plan) {
        PlanContext context = plan.context;
        // Java ranks try the call themselves, which takes no further process. A process on its own never makes it.
        if (context.subject() == PlanContext.Subject.JAVA_RANKS || (context.thisProcess() && !context.insideRank())) {
            return;
        }
        ProcessStatus status = ProcessStatus.of(plan.host);
        int scope = VariableValues.number(FileAccess.text(plan.host.file("/proc/sys/kernel/yama/ptrace_scope"))
                        .orElse(""))
                .orElse(0);
        boolean byYama = scope > 2 || (scope == 2 && !status.mask("CapEff").testBit(CAP_SYS_PTRACE));
        if (!byYama
                && (!status.field("Seccomp").equals("2")
                        || (context.thisProcess() ? CopyTrial.works() : CopyTrial.worksInChild(plan.host)))) {
            return;
        }
        String reason = (byYama ? "The kernel's ptrace_scope" : "A seccomp filter")
                + " forbids process_vm_readv, so large messages on one host are copied twice.";
        Map<String, String> switches = new TreeMap<>(OF_TRANSPORTS);
        switches.putAll(plan.vendor.withoutCrossProcessCopy(plan.install));
        switches.forEach((variable, value) -> {
            String given = VariableValues.bare(plan.setting(variable).orElse(""));
            if (given.equalsIgnoreCase("cma") || (value.equals("0") && VariableValues.isOn(Optional.of(given)))) {
                plan.correct(variable, value, reason);
            } else {
                plan.offer(variable, value, reason);
            }
        });
    }
}
