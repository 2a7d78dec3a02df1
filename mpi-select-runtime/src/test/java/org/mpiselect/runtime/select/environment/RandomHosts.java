package org.mpiselect.runtime.select.environment;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.mpiselect.EnvironmentMode;
import org.mpiselect.Fabric;
import org.mpiselect.Vendor;

/** Seeded hosts, libraries, wishes and variables, awkward ones above all. */
final class RandomHosts {
    private static final int HOSTS = 80;
    private static final int PLANS_PER_HOST = 50;

    /** A variable, then its values, separated by bars. */
    private static final List<String> VARIABLES = """
            OPAL_PREFIX||/opt/hpcx/ompi|/sw/mpi|/gone
            OPAL_LIBDIR||/opt/hpcx/ompi/lib|/sw/mpi/lib
            PMIX_PREFIX||/opt/hpcx/ompi|/sw/mpi
            PMIX_INSTALL_PREFIX||/opt/hpcx/ompi|/sw/mpi
            PRTE_PREFIX||/opt/hpcx/ompi
            HPCX_DIR|/opt/hpcx
            I_MPI_ROOT|/opt/hpcx/ompi|/gone
            PATH||/opt/hpcx/ompi/bin|/opt/hpcx/ompi/bin:/usr/bin
            LD_LIBRARY_PATH||/opt/hpcx/ompi/lib|/opt/hpcx/ompi/sub|/conda/lib:/sw/mpi/lib:|/conda/lib
            OMPI_MCA_btl||self,sm|Vader|openib|^tcp,^sm|self,^tcp|" "
            OMPI_MCA_pml||ucx|cm|ob1|yalla|^ucx
            OMPI_MCA_mtl|ofi|psm|psm2|^psm2
            OMPI_MCA_osc|pt2pt|ucx
            OMPI_MCA_PML|ucx
            OMPI_MCA_plm_rsh_agent|/bin/false|ssh|
            PRTE_MCA_plm_ssh_agent|/bin/false|ssh
            OMPI_MCA_opal_cuda_support|0|1|Yes|
            UCX_TLS||rc|ALL,sm|sm,cuda|^cuda|^all|cuda_ipc|rc,sm,self|^sm,tcp,ib|tcp
            UCX_MEMTYPE_CACHE||y|"n"|try|what
            UCX_ERROR_SIGNALS|SIGSEGV
            HFI_BACKTRACE|0
            FI_PROVIDER||efa|EFA, tcp|psm3|psm2|^efa|a,^b|verbs;ofi_rxm
            FI_PROVIDER_PATH||/opt/hpcx/ompi/lib|/mine
            I_MPI_OFI_PROVIDER|efa|tcp
            FI_EFA_USE_DEVICE_RDMA|1|on
            QUDA_ENABLE_GDR|1|yes
            QUDA_ENABLE_P2P|0|3|4|7
            PSM2_CUDA|0|true
            I_MPI_OFFLOAD|0|1
            MPICH_GPU_SUPPORT_ENABLED|0|1
            MPIR_CVAR_CH4_CMA_ENABLE|0|1
            OMPI_MCA_oob_tcp_if_include|lo|ib0
            UCX_NET_DEVICES|all|ib0
            """.lines().toList();

    /** A file, then its contents. */
    private static final List<String> FILES = """
            /dev/nvidia0|
            /dev/hfi1_gdr|
            /proc/net/dev|lo: 0
            /proc/sys/kernel/yama/ptrace_scope|1|3
            /bin/false|
            /sw/mpi/share/openmpi/help|
            /sw/mpi/share/pmix/help|
            /sw/mpi/share/prte/help|
            /sw/mpi/lib/pkgconfig/ompi.pc|prefix=/build|prefix=/sw/mpi
            /sw/mpi/lib/pkgconfig/ucx.pc|Version: 1.5|Version: 1.19
            /sw/mpi/libfabric/lib/libfabric.so.1|
            /sw/mpi/gtl/lib/libmpi_gtl_cuda.so|
            /opt/amazon/efa/lib/libfabric.so.1|
            /sw/mpi/etc/openmpi-mca-params.conf|pml = ^ucx|opal_cuda_support = 0|mtl = ^ofi|btl = self
            /home/.openmpi/mca-params.conf|btl = sm|pml = yalla|pml = cm|plm_rsh_agent = false
            /home/ucx.conf|UCX_TLS=rc|UCX_MEMTYPE_CACHE=y
            """.lines().toList();

    private final Random random = new Random(11);

    /** Hands over each scene with the way to plan it: for its own process, or for a job. */
    void forEach(Path folder, BiConsumer<SimulatedHost, Supplier<SimulatedHost.Planned>> check) throws IOException {
        for (int host = 0; host < HOSTS; host++) {
            Path root = Files.createDirectory(folder.resolve("host" + host));
            furnish(new SimulatedHost(root));
            for (int plan = 0; plan < PLANS_PER_HOST; plan++) {
                SimulatedHost simulated = configure(new SimulatedHost(root));
                HostCount hostCount = pick(List.of(HostCount.values()));
                boolean asProcess = oneIn(3);
                if (asProcess && oneIn(2)) {
                    simulated.rank(1 + random.nextInt(2));
                }
                check.accept(simulated, () -> asProcess ? simulated.process() : simulated.job(hostCount));
            }
        }
    }

    private void furnish(SimulatedHost simulated) {
        simulated.file("/sw/mpi/lib/libmpi.so.40", "");
        sample(FILES, 2, simulated::file);
        if (!oneIn(3)) {
            simulated.hardware(pick(List.of(Fabric.values())));
        }
    }

    private SimulatedHost configure(SimulatedHost simulated) {
        Vendor vendor = oneIn(2) ? Vendor.OPEN_MPI : pick(List.of(Vendor.values()));
        simulated.library(vendor, vendor == Vendor.INTEL ? "2021.17" : pick(List.of("4.0.3", "4.1.7", "5.0.8")));
        simulated.built(!oneIn(4), pick(List.of("ucx ofi psm2", "ucx", "ofi")).split(" "));
        simulated.rival("/opt/hpcx/ompi").rival("/conda").mode(oneIn(5) ? EnvironmentMode.WARN : EnvironmentMode.FIX);
        sample(VARIABLES, 5, simulated.environment::put);
        if (oneIn(4)) {
            simulated.wish(pick(List.of(Fabric.values())));
        }
        if (oneIn(2)) {
            simulated.gpuBuffers(!oneIn(4));
        }
        if (oneIn(4)) {
            simulated.ownIpc(oneIn(2));
        }
        sample(VARIABLES, 40, (name, value) -> simulated.kept.add(name));
        return simulated;
    }

    private void sample(List<String> table, int rarity, BiConsumer<String, String> take) {
        for (String row : table) {
            if (oneIn(rarity)) {
                List<String> cells = List.of(row.split("\\|", -1));
                take.accept(cells.get(0), pick(cells.subList(1, cells.size())));
            }
        }
    }

    private boolean oneIn(int chances) {
        return random.nextInt(chances) == 0;
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
