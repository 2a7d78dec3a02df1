package org.mpiselect.runtime.select.environment;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.mpiselect.Vendor;

class GpuSupportTest extends OnSimulatedHost {
    private static final String OPEN_MPI = "OMPI_MCA_opal_cuda_support";
    private static final String CRAY = "MPICH_GPU_SUPPORT_ENABLED";

    @ParameterizedTest
    @CsvSource({
        "OPEN_MPI,5.0.8,OMPI_MCA_opal_cuda_support",
        "MPICH,4.3,MPIR_CVAR_ENABLE_GPU",
        "MVAPICH,2.3.7,MV2_USE_CUDA",
        "MVAPICH,4.1,MVP_ENABLE_GPU",
        "INTEL,2021.17,I_MPI_OFFLOAD"
    })
    void gpuBuffersSwitchEachVendorsSupportOn(Vendor vendor, String version, String variable) {
        simulated.library(vendor, version).gpu();
        assertThat(planned()).doesNotContainKey(variable);
        assertThat(simulated.gpuBuffers(true).process().environment()).containsEntry(variable, "1");
        assertThat(simulated.with(variable + "=0").process().warnings()).containsExactly("gpu-support correction");
    }

    @Test
    void aPackagersOffIsOverruledSilently() {
        simulated
                .file(SimulatedHost.PREFIX + "/etc/openmpi-mca-params.conf", "opal_cuda_support = 0")
                .gpuBuffers(true);
        assertThat(planned()).containsEntry(OPEN_MPI, "1");
        assertThat(warnings(HostCount.UNKNOWN)).isEmpty();
    }

    @Test
    void aBuildWithoutCudaIsNeverAskedForIt() {
        simulated.built(false).gpuBuffers(true);
        assertThat(planned()).doesNotContainKey(OPEN_MPI);
        assertThat(simulated.with(OPEN_MPI + "=1").process().environment()).containsEntry(OPEN_MPI, "0");
    }

    @Test
    void craysTransportLayerIsOpenedFirstOrSupportGoesOff() {
        String layer = "/opt/cray/pe/mpich/8.1/gtl/lib/libmpi_gtl_cuda.so";
        simulated
                .library(Vendor.CRAY, "8.1")
                .at("/opt/cray/pe/mpich/8.1/ofi/gnu/12")
                .gpu();
        assertThat(simulated.with(CRAY + "=1").process().environment()).containsEntry(CRAY, "0");
        simulated.file(layer, "").gpuBuffers(true).environment.remove(CRAY);
        assertThat(local()).containsEntry(CRAY, "1");
        assertThat(simulated.process().plan().preloads()).containsExactly(simulated.path(layer));
    }

    @Test
    void craysSupportStaysOnWhereTheProgramMayBringTheTransportLayer() {
        simulated.library(Vendor.CRAY, "8.1").gpu().with(CRAY + "=1");

        assertThat(local()).containsEntry(CRAY, "1");
        assertThat(simulated.with("LD_PRELOAD=/x/libmpi_gtl_cuda.so").process().environment())
                .containsEntry(CRAY, "1");
    }

    @Test
    void ucxKeepsItsPointerCacheWithoutGpuBuffers() {
        simulated.gpu();
        assertThat(planned()).containsEntry("UCX_MEMTYPE_CACHE", "n");

        simulated.gpuBuffers(false);
        assertThat(planned()).doesNotContainKey("UCX_MEMTYPE_CACHE");
    }

    @Test
    void ucxsFileDecidesWhetherItCopiesUnlessTheVariableDoes() {
        assertThat(UcxCuda.allowsCopy(simulated.choice(), Optional.empty())).isTrue();
        simulated.file("/cwd/ucx.conf", "UCX_TLS=self,sm");
        assertThat(UcxCuda.allowsCopy(simulated.choice(), Optional.empty())).isFalse();
        assertThat(UcxCuda.allowsCopy(simulated.choice(), Optional.of("sm,cuda")))
                .isTrue();
    }
}
