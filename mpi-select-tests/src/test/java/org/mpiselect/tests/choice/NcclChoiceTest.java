package org.mpiselect.tests.choice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.mpiselect.runtime.select.choose.NcclChoice;

/** Finding NCCL on a simulated host, among shared libraries that only have its names. */
class NcclChoiceTest extends OnMachine {
    private static final String NAME = "/libnccl.so.2";

    private byte[] library(String symbols) throws IOException {
        return Files.readAllBytes(machine.compile("/built.so", "int " + symbols + ";"));
    }

    private byte[] usable() throws IOException {
        return library("ncclCommInitRank, ncclGetLastError");
    }

    private Path chosen() {
        return NcclChoice.of(machine.host(), machine.path("/mpi"));
    }

    @Test
    void eachPlaceComesBeforeTheNext() throws IOException {
        byte[] nccl = usable();
        set("NCCL_HOME", "/nccl", "VIRTUAL_ENV", "/venv", "CONDA_PREFIX", "/conda", "LD_LIBRARY_PATH", "/path");
        set("CUDA_HOME", "/cuda", "PATH", "/python/bin");
        machine.write("/etc/ld.so.conf", "/configured");
        machine.program("/python/bin/python3");
        List<String> weakestFirst = List.of(
                "/opt/nvidia/hpc_sdk/Linux_x86_64/25.1/comm_libs/nccl/lib",
                "/usr/local/lib/python3.12/dist-packages/nvidia/nccl/lib",
                "/usr/local/cuda-13.0/targets/x86_64-linux/lib",
                "/home/user/.local/lib/python3.12/site-packages/nvidia/nccl/lib",
                "/python/lib/python3.12/site-packages/nvidia/nccl/lib",
                "/mpi/lib",
                "/cuda/lib64",
                "/configured",
                "/path",
                "/conda/lib",
                "/venv/lib/python3.12/site-packages/nvidia/nccl/lib",
                "/nccl/build/lib");
        for (String folder : weakestFirst) {
            Path library = machine.write(folder + NAME, nccl);
            assertThat(chosen()).isEqualTo(library);
        }
        machine.loaded.add(machine.write("/plugin/libnccl-net.so", "a plugin"));
        machine.loaded.add(machine.write("/torch/libnccl.so.2.28.9", nccl));
        assertThat(chosen()).isEqualTo(machine.loaded.get(1));
    }

    @Test
    void theSettingNamesAFileAFolderOrAPrefixAndNothingElseWillDo() throws IOException {
        Path named = machine.write("/home/user/project/nccl/lib" + NAME, usable());
        Path other = machine.write("/usr/lib" + NAME, Files.readAllBytes(named));
        machine.write("/home/user/project/.mpi-select.properties", "nccl=nccl");
        assertThat(chosen()).isEqualTo(named);
        for (String place : List.of("../nccl/lib", "~/project/nccl/lib" + NAME)) {
            set("MPI_SELECT_NCCL", place);
            assertThat(chosen()).isEqualTo(named);
        }

        machine.loaded.add(other);
        assertThatThrownBy(this::chosen).hasMessageContaining(other + " is already loaded");
        machine.loaded.clear();
        set("MPI_SELECT_NCCL", "/typo");
        assertThatThrownBy(this::chosen).hasMessageContainingAll("'/typo' (from MPI_SELECT_NCCL)", "It is missing");
    }

    @Test
    void badFilesAreSkippedAndExplained() throws IOException {
        byte[] nccl = usable();
        byte[] foreign = nccl.clone();
        foreign[18] = 21;
        machine.write("/a" + NAME, "INPUT(libnccl.so)");
        machine.write("/b" + NAME, foreign);
        machine.write("/c" + NAME, library("other"));
        machine.write("/d" + NAME, library("ncclCommInitRank"));
        set("LD_LIBRARY_PATH", "/a:/b:/c:/d");

        assertThatThrownBy(this::chosen)
                .hasMessageContainingAll(
                        "not an ELF file", "built for ppc64le", "not NCCL", "older than NCCL 2.13", "MPI_SELECT_NCCL");
        Path good = machine.write("/usr/lib" + NAME, nccl);
        assertThat(chosen()).isEqualTo(good);
    }
}
