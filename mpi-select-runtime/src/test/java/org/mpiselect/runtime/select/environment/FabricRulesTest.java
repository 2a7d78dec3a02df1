package org.mpiselect.runtime.select.environment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.mpiselect.Fabric;
import org.mpiselect.Vendor;

class FabricRulesTest extends OnSimulatedHost {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "rc|self,sm",
                "ib,cuda_copy|cuda_copy,self,sm",
                "self,cma|self,cma,sm",
                "rc,tcp|rc,tcp",
                "' Self, SM '|self,sm",
                "^tcp,sm|^tcp"
            })
    void aLocalJobAlwaysHasATransport(String typed, String meant) {
        simulated.with("UCX_TLS=" + typed);
        assertThat(local()).containsEntry("UCX_TLS", meant);
    }

    @Test
    void betweenHostsAMissingAdapterIsFatalAndNeverTcp() {
        simulated.with("UCX_TLS=rc,sm,self");
        assertThat(warnings(HostCount.SEVERAL_HOSTS)).containsExactly("ucx-tls-reach advice");
        assertThatThrownBy(simulated.rank(1).process()::enforce)
                .hasMessageContainingAll("RDMA device", "/dev/infiniband");
        assertThat(simulated.hardware(Fabric.INFINIBAND).process().warnings()).isEmpty();
    }

    @Test
    void rdmaOverEthernetCountsAndAnEfaDoesNot() {
        simulated.with("UCX_TLS=rc").file("/dev/infiniband/uverbs0", "");
        assertThat(warnings(HostCount.ONE_HOST)).isEmpty();
        assertThat(simulated.hardware(Fabric.EFA).process().warnings()).contains("ucx-tls-reach correction");
    }

    @Test
    void aLibraryWithoutUcxIgnoresItsList() {
        simulated.built(false, "ofi").with("UCX_TLS=RC");
        assertThat(warnings(HostCount.ONE_HOST)).isEmpty();
    }

    @Test
    void ucxsOwnFileCounts() {
        simulated.file("/cwd/ucx.conf", "UCX_TLS=rc\n[Some CPU]\nUCX_TLS=tcp");
        assertThat(local()).containsEntry("UCX_TLS", "self,sm");
    }

    @Test
    void theUcxPmlIsAdmittedOnOneHost() {
        simulated.with("OMPI_MCA_pml=ucx");
        assertThat(local())
                .containsEntry("OMPI_MCA_pml_ucx_tls", "any")
                .containsEntry("OMPI_MCA_pml_ucx_devices", "any");
        assertThat(planned()).doesNotContainKey("OMPI_MCA_pml_ucx_tls");
    }

    @Test
    void anImageBuildIsConfiguredForEfaWithoutAWarning() {
        simulated.library(Vendor.AMAZON, "4.1.7").wish(Fabric.EFA).file("/opt/amazon/efa/lib64/libfabric.so.1", "");
        assertThat(planned())
                .containsEntry("FI_PROVIDER", "efa")
                .containsEntry("OMPI_MCA_pml", "cm")
                .containsEntry("OMPI_MCA_mtl", "ofi")
                .containsEntry("LD_LIBRARY_PATH", "/opt/amazon/efa/lib64")
                .doesNotContainKeys("FI_EFA_USE_DEVICE_RDMA", "OMPI_MCA_plm_rsh_agent");
        assertThat(warnings(HostCount.UNKNOWN)).isEmpty();
    }

    @Test
    void thatImageStillRunsOnALaptop() {
        simulated.with("FI_PROVIDER=efa", "OMPI_MCA_pml=cm", "OMPI_MCA_mtl=ofi");
        assertThat(local()).doesNotContainKey("FI_PROVIDER").containsEntry("OMPI_MCA_pml", "ob1");
        assertThat(simulated.hardware(Fabric.EFA).process().warnings()).isEmpty();
    }

    @Test
    void aProviderWithoutHardwareIsAdviceOrACorrection() {
        simulated.with("FI_PROVIDER=efa");
        assertThat(warnings(HostCount.ONE_HOST)).containsExactly("fi-provider advice");
        simulated.library(Vendor.INTEL, "2021.17");
        assertThat(warnings(HostCount.ONE_HOST)).containsExactly("fi-provider correction");
        assertThat(simulated.rank(1).process().warnings()).containsExactly("fi-provider fatal");
        assertThat(simulated.with("FI_PROVIDER=efa,tcp").process().warnings()).isEmpty();
    }

    @Test
    void underAnOldLibfabricApiDeviceRdmaMustBeAskedFor() {
        simulated.hardware(Fabric.EFA).file("/sys/class/infiniband/rdmap0/device/device", "0xefa1");
        assertThat(warnings(HostCount.UNKNOWN)).isEmpty();

        simulated.library(Vendor.OPEN_MPI, "4.1.7");
        assertThat(simulated.job(HostCount.UNKNOWN).text()).contains("unless FI_EFA_USE_DEVICE_RDMA=1");
        simulated.with("FI_EFA_USE_DEVICE_RDMA=1");
        assertThat(warnings(HostCount.UNKNOWN)).isEmpty();
    }

    @Test
    void anMpichWithBothNetmodsTakesOfiOnEfa() {
        simulated.library(Vendor.MPICH, "4.3");
        assertThat(planned()).doesNotContainKey("MPIR_CVAR_CH4_NETMOD");

        simulated.hardware(Fabric.EFA);
        assertThat(planned()).containsEntry("MPIR_CVAR_CH4_NETMOD", "ofi");
    }

    @Test
    void aRenamedOmniPathAdapterCounts() {
        simulated
                .file("/sys/class/infiniband/opap24s0/ports/1/link_layer", "InfiniBand")
                .file("/dev/hfi1_0", "");

        assertThat(simulated.choice().hardware().present()).containsExactly(Fabric.OMNI_PATH);
    }

    @Test
    void ucxsNewerNamesAreKnown() {
        simulated.hardware(Fabric.INFINIBAND).with("UCX_TLS=gga,gaudi,self,sm");

        assertThat(warnings(HostCount.SEVERAL_HOSTS)).isEmpty();
    }

    @Test
    void deviceRdmaIsQuestionedOnTheFirstGeneration() {
        simulated.hardware(Fabric.EFA).with("FI_EFA_USE_DEVICE_RDMA=1");
        assertThat(warnings(HostCount.UNKNOWN)).containsExactly("efa-device-rdma advice");
        simulated.file("/sys/class/infiniband/rdmap0/device/device", "0xefa2");
        assertThat(warnings(HostCount.UNKNOWN)).isEmpty();
    }
}
