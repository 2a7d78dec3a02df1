package org.mpiselect.tests.gpu;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.mpiselect.tests.support.Checkout;
import org.mpiselect.tests.support.Command;

/** Builds the libraries that simulate a GPU, each variant once in a folder. */
final class StandIns {
    private StandIns() {}

    static Path cuda(Path folder, List<String> options) {
        return compile("cuda", "libcuda.so.1", folder, options);
    }

    static Path nccl(Path folder, List<String> options) {
        return compile("nccl", "libnccl.so.2", folder, options);
    }

    private static Path compile(String name, String soname, Path folder, List<String> options) {
        Checkout.need(Files.exists(Path.of("/usr/bin/gcc")), "gcc");
        Path library = folder.resolve("lib" + name + String.join("", options) + ".so");
        if (!Files.exists(library)) {
            Path source = Checkout.ROOT.resolve("native/" + name + "_stand_in.c");
            Command.of(
                            "gcc",
                            "-Wall",
                            "-Werror",
                            "-shared",
                            "-fPIC",
                            "-Wl,-soname," + soname,
                            options,
                            source,
                            "-o",
                            library)
                    .run()
                    .succeeded();
        }
        return library;
    }
}
