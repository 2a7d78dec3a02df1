package org.mpiselect.runtime.select.environment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.mpiselect.Fabric;
import org.mpiselect.Vendor;

class OpenMpiParametersTest extends OnSimulatedHost {
    private static final String BTL = "OMPI_MCA_btl";
    private static final String AGENT = "OMPI_MCA_plm_rsh_agent";
    private static final String USER_FILE = "/home/.openmpi/mca-params.conf";
    private static final String INSTALL_FILE = SimulatedHost.PREFIX + "/etc/openmpi-mca-params.conf";

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "4.1.7|self,sm|self,vader",
                "4.1.7|\"Self, SM\"|self,vader",
                "4.1.7|vader|self,vader",
                "4.1.7|^openib,^tcp|^openib,tcp",
                "5.0.8|self,vader|self,vader",
                "5.0.8|self,vader,openib|self,vader",
                "5.0.8|openib,self|self,sm",
                "5.0.8|^openib|^openib"
            })
    void componentListsAreTranslatedForTheRelease(String version, String typed, String meant) {
        simulated.library(Vendor.OPEN_MPI, version).with(BTL + "=" + typed);
        assertThat(local()).containsEntry(BTL, meant);
    }

    @Test
    void aListThatAllowsAndDeniesIsRefused() {
        assertThatThrownBy(simulated.with(BTL + "=self,^tcp").process()::enforce)
                .hasMessageContaining("can only come first");
    }

    @Test
    void aMissingNetworkComponentIsNeverDroppedBetweenHosts() {
        simulated.with(BTL + "=self,openib,tcp");
        assertThat(warnings(HostCount.SEVERAL_HOSTS)).containsExactly("mca-components advice");
        assertThatThrownBy(simulated.rank(1).process()::enforce)
                .hasMessageContainingAll("no btl component 'openib'", "TCP");
    }

    @Test
    void plugInsOnDiskDecideWhatExists() {
        simulated.library(Vendor.OPEN_MPI, "4.1.7").file(SimulatedHost.PREFIX + "/lib/openmpi/mca_pml_ob1.so", "");
        simulated.with("OMPI_MCA_pml=ucx");
        assertThat(simulated.job(HostCount.ONE_HOST).text()).contains("no pml component 'ucx'", "It has ob1.");
    }

    @Test
    void aFileIsOverriddenAndNamed() {
        simulated.library(Vendor.OPEN_MPI, "4.1.7").file(INSTALL_FILE, "btl = ^ofi\n");
        simulated.file(USER_FILE, "# for 5\r\n  btl = self,sm  # fast\r\n");
        assertThat(local()).containsEntry(BTL, "self,vader");
        assertThat(simulated.process().text()).contains("Or edit " + simulated.path(USER_FILE));
        simulated.with(BTL + "=self,tcp");
        assertThat(warnings(HostCount.ONE_HOST)).isEmpty();
    }

    @Test
    void theLeftmostOfTheListedFilesWins() {
        simulated.file(USER_FILE, "btl=bogus").file("/a", "btl=self,sm").file("/b", "btl=bogus");
        simulated.with("OMPI_MCA_mca_base_param_files=/a,/b");
        assertThat(warnings(HostCount.ONE_HOST)).isEmpty();
    }

    @Test
    void theOverrideFileCanOnlyBePointedAt() {
        simulated.file(SimulatedHost.PREFIX + "/etc/openmpi-mca-params-override.conf", "btl = sm");
        assertThat(local()).doesNotContainKey(BTL);
        assertThat(simulated.process().text()).contains("No variable overrides that file");
    }

    @Test
    void aHugeFileIsRefused() {
        simulated.file(USER_FILE, "#".repeat((1 << 20) + 1));
        assertThatThrownBy(simulated.process()::enforce).hasMessageContaining("larger than 1 MiB");
    }

    @Test
    void namesAreCarriedBetweenReleases() {
        simulated.with("OMPI_MCA_rmaps_base_oversubscribe=true", "PRTE_MCA_plm_ssh_agent=mine", AGENT + "=other");
        assertThat(planned())
                .containsEntry("PRTE_MCA_rmaps_default_mapping_policy", ":oversubscribe")
                .containsEntry("PRTE_MCA_plm_ssh_agent", "mine");
        simulated.library(Vendor.OPEN_MPI, "4.1.7").with("PRTE_MCA_output=tag", "OMPI_MCA_btl_sm_eager_limit=9");
        assertThat(planned())
                .containsEntry("OMPI_MCA_orte_tag_output", "1")
                .containsEntry("OMPI_MCA_btl_vader_eager_limit", "9");
    }

    @Test
    void theFalseAgentIsForLocalJobsWithoutSshOnly() {
        simulated.library(Vendor.OPEN_MPI, "4.1.7");
        assertThat(local()).doesNotContainKey(AGENT);
        simulated.with("PATH=/nonexistent");
        assertThat(local()).containsEntry(AGENT, "/bin/false");
        assertThat(planned()).doesNotContainKey(AGENT);
        assertThat(simulated
                        .with(AGENT + "=/bin/false")
                        .job(HostCount.SEVERAL_HOSTS)
                        .environment())
                .containsEntry(AGENT, "ssh");
    }

    @Test
    void aLocalJobSkipsTheNetworksDespiteAPackagersDenyList() {
        simulated.file(INSTALL_FILE, "btl = ^uct,ofi\npml = ^ucx");
        assertThat(local())
                .containsEntry("OMPI_MCA_pml", "ob1")
                .containsEntry(BTL, "self,sm,tcp")
                .containsEntry("UCX_MEM_EVENTS", "no");
        assertThat(planned()).doesNotContainKeys("OMPI_MCA_pml", BTL, "UCX_MEM_EVENTS");
    }

    @ParameterizedTest
    @ValueSource(strings = {"OMPI_MCA_pml=^cm", "OMPI_MCA_mtl=ofi", "UCX_TLS=sm", "FI_PROVIDER=tcp", "PMIX_RANK=0"})
    void butNotWhenTheUserChoseOrOtherRanksMayDiffer(String variable) {
        assertThat(simulated.with(variable).process().environment()).doesNotContainKey(BTL);
    }

    @Test
    void norWhenAUsersFileChose() {
        simulated.file(USER_FILE, "btl = ^tcp");
        assertThat(local()).doesNotContainKey(BTL);
    }

    @Test
    void norWhereGpusOrFabricsMayBeUsed() {
        assertThat(simulated.gpu().process().environment()).doesNotContainKeys(BTL, "UCX_MEM_EVENTS");
        assertThat(simulated.gpuBuffers(true).process().environment()).doesNotContainKeys(BTL, "UCX_MEM_EVENTS");
        assertThat(simulated.gpuBuffers(false).process().environment()).containsKeys(BTL, "UCX_MEM_EVENTS");
        assertThat(simulated.hardware(Fabric.INFINIBAND).process().environment())
                .doesNotContainKeys(BTL, "UCX_MEM_EVENTS");
    }
}
