package org.mpiselect.runtime.select.environment;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.mpiselect.Vendor;

/** The rules on a process's processors, and on its access to other processes. */
class ProcessLimitsTest extends OnSimulatedHost {
    @ParameterizedTest
    @CsvSource({"2.3.7, MV2", "3.0, MVP"})
    void mvapichPinsNoJvmUnlessTheUserMapsIt(String version, String start) {
        simulated.library(Vendor.MVAPICH, version);
        assertThat(planned()).containsEntry(start + "_ENABLE_AFFINITY", "0");

        simulated.with(start + "_CPU_MAPPING=0-3:4-7");
        assertThat(planned()).doesNotContainKey(start + "_ENABLE_AFFINITY");
    }

    @Test
    void aRankOfAnotherLauncherTakesItsShareOfThreads() {
        simulated
                .library(Vendor.MPICH, "4.3")
                .file("/proc/self/status", "Cpus_allowed:\tff\n")
                .rank(2);

        assertThat(simulated.process().environment()).containsEntry("OMP_NUM_THREADS", "4");
        assertThat(simulated.with("OMP_NUM_THREADS=7").process().environment()).containsEntry("OMP_NUM_THREADS", "7");
    }

    @Test
    void theKernelsPtraceScopeCanForbidCrossProcessCopy() {
        simulated.file("/proc/sys/kernel/yama/ptrace_scope", "1\n");
        assertThat(local()).doesNotContainKey("OMPI_MCA_smsc");

        simulated.file("/proc/sys/kernel/yama/ptrace_scope", "3\n");
        assertThat(local()).containsEntry("OMPI_MCA_smsc", "^cma");
    }
}
