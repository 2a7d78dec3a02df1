package org.mpiselect.runtime.platform;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.mpiselect.Fabric;

/**
 * Networks and GPUs, read from files alone. A container may see a device in sysfs without having its node.
 *
 * @param present the fabrics that sysfs lists
 * @param usable those whose device nodes exist too
 * @param gpuDirect whether a peer-memory module is loaded; its absence is inconclusive
 */
public record Hardware(Set<Fabric> present, Set<Fabric> usable, boolean nvidiaGpu, boolean gpuDirect) {
    public static Hardware of(Host host) {
        Set<Fabric> present = EnumSet.noneOf(Fabric.class);
        Set<Fabric> usable = EnumSet.noneOf(Fabric.class);
        for (Path device : FileAccess.list(host.file("/sys/class/infiniband"))) {
            Optional<Fabric> fabric = fabricOf(device);
            if (fabric.isPresent()) {
                present.add(fabric.get());
                if (fabric.get() == Fabric.OMNI_PATH ? any(host, "dev/hfi1*") : hasVerbsNode(host, device)) {
                    usable.add(fabric.get());
                }
            }
        }
        if (any(host, "sys/class/cxi/cxi*")) {
            present.add(Fabric.SLINGSHOT);
            if (any(host, "dev/cxi*")) {
                usable.add(Fabric.SLINGSHOT);
            }
        }
        // Without its driver, an EFA shows only on the PCI bus.
        for (Path device : FileAccess.list(host.file("/sys/bus/pci/devices"))) {
            if (isEfa(device)) {
                present.add(Fabric.EFA);
            }
        }
        return new Hardware(
                Collections.unmodifiableSet(present),
                Collections.unmodifiableSet(usable),
                any(host, "sys/module/nvidia", "proc/driver/nvidia/gpus/*", "dev/nvidiactl", "dev/nvidia0"),
                any(
                        host,
                        "sys/module/nvidia_peermem",
                        "sys/module/efa_nv_peermem",
                        "sys/kernel/mm/memory_peers/nv_mem"));
    }

    /** EFA, Omni-Path and RDMA over Ethernet are all listed beside InfiniBand. */
    private static Optional<Fabric> fabricOf(Path device) {
        if (isEfa(device.resolve("device"))
                || driver(device.resolve("device/driver")).equals("efa")) {
            return Optional.of(Fabric.EFA);
        }
        // udev may rename hfi1_0 after its slot, as in opap24s0.
        if (FileAccess.name(device).startsWith("hfi") || FileAccess.name(device).startsWith("opa")) {
            return Optional.of(Fabric.OMNI_PATH);
        }
        for (Path layer : FileAccess.glob(device, "ports/*/link_layer")) {
            if (FileAccess.text(layer).orElse("").equals("InfiniBand")) {
                return Optional.of(Fabric.INFINIBAND);
            }
        }
        return Optional.empty();
    }

    private static String driver(Path link) {
        try {
            return FileAccess.name(Files.readSymbolicLink(link));
        } catch (IOException e) {
            return "";
        }
    }

    private static boolean isEfa(Path pciDevice) {
        return FileAccess.text(pciDevice.resolve("vendor")).orElse("").equals("0x1d0f")
                && FileAccess.text(pciDevice.resolve("device")).orElse("").startsWith("0xefa");
    }

    private static boolean hasVerbsNode(Host host, Path device) {
        List<Path> own = FileAccess.list(device.resolve("device/infiniband_verbs"));
        return any(host, "dev/infiniband/" + (own.isEmpty() ? "uverbs*" : FileAccess.name(own.get(0))));
    }

    private static boolean any(Host host, String... patterns) {
        for (String pattern : patterns) {
            if (!FileAccess.glob(host.root(), pattern).isEmpty()) {
                return true;
            }
        }
        return false;
    }
}
