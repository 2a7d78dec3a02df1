package org.mpiselect.runtime.select.environment;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.mpiselect.runtime.platform.VariableValues;
import org.mpiselect.runtime.platform.elf.ElfFile;
import org.mpiselect.runtime.select.discover.LibraryNames;
import org.mpiselect.runtime.vendor.GpuSwitch;

/** Switches each vendor's support for GPU memory on where it is needed, and off where it would abort. */
final class GpuSupport {
    private static final String NEEDED = "MPI will be given GPU memory.";

    private static final String MPICH_SWITCH = "MPIR_CVAR_ENABLE_GPU";

    private GpuSupport() {}

    static void apply(PlanBuilder plan) {
        boolean wanted = GpuUse.of(plan) != GpuUse.NONE;
        GpuSwitch gpuSwitch = plan.vendor.gpuSwitch(plan.install);
        switch (gpuSwitch.kind()) {
            case MCA_PARAMETER -> setParameter(plan, gpuSwitch, wanted);
            case OPENS_DRIVER -> setOffload(plan, gpuSwitch.variable(), wanted);
            case NEEDS_TRANSPORT_LAYER -> loadTransportLayer(plan, gpuSwitch.variable(), wanted);
            case ON_BY_DEFAULT, OFF_BY_DEFAULT -> {
                if (wanted && plan.install.builtWithCuda()) {
                    switchOn(plan, gpuSwitch.variable());
                    // A derivative may still read MPICH's own switch.
                    if (plan.setting(MPICH_SWITCH).isPresent()) {
                        switchOn(plan, MPICH_SWITCH);
                    }
                }
            }
        }
    }

    /** Overrules the install's own file silently, and the user with a warning. */
    static void switchOn(PlanBuilder plan, String variable) {
        if (VariableValues.isOn(plan.setting(variable))) {
            return;
        }
        if (plan.isUsers(variable)) {
            plan.correct(variable, "1", NEEDED + " With " + plan.quote(variable) + " it would crash on that.");
        } else {
            plan.tidy(variable, "1", NEEDED);
        }
    }

    private static void setParameter(PlanBuilder plan, GpuSwitch gpuSwitch, boolean wanted) {
        for (String variable : gpuSwitch.names()) {
            if (!plan.install.builtWithCuda() && VariableValues.isOn(plan.setting(variable))) {
                plan.correct(
                        variable,
                        "0",
                        plan.install.name() + " was built without CUDA, and aborts on " + plan.quote(variable) + ".");
            } else if (wanted
                    && plan.install.builtWithCuda()
                    && (variable.equals(gpuSwitch.variable())
                            || plan.setting(variable).isPresent())) {
                switchOn(plan, variable);
            }
        }
    }

    private static void setOffload(PlanBuilder plan, String variable, boolean wanted) {
        boolean nvidia = plan.context.choice().hardware().nvidiaGpu();
        if (plan.context.runsHere() && !nvidia && !plan.context.exists("/dev/dri")) {
            if (VariableValues.isOn(plan.setting(variable))) {
                plan.correct(variable, "0", "Without a GPU, Intel MPI crashes on " + plan.quote(variable) + ".");
            }
        } else if (wanted && nvidia && plan.install.version().isAtLeast("2021.12")) {
            switchOn(plan, variable);
            plan.offer("I_MPI_OFFLOAD_MODE", "cuda", NEEDED);
            plan.offer(
                    "I_MPI_OFFLOAD_CUDA_LIBRARY",
                    "libcuda.so.1",
                    "Intel MPI looks for libcuda.so, which a driver alone does not install.");
        }
    }

    /** Cray's support is a library of its own, the GTL, which C programs are linked with. */
    private static void loadTransportLayer(PlanBuilder plan, String variable, boolean wanted) {
        if (!wanted && !VariableValues.isOn(plan.setting(variable))) {
            return;
        }
        Optional<Path> layer = transportLayer(plan);
        boolean gpu = plan.context.choice().hardware().nvidiaGpu() || plan.context.exists("/dev/kfd");
        boolean mayBeLinked = gpu && plan.context.subject() == PlanContext.Subject.ANY_RANKS;
        if (isLayerLoaded(plan)) {
            switchOn(plan, variable);
        } else if (layer.isPresent() && (gpu || !plan.context.runsHere())) {
            switchOn(plan, variable);
            plan.preload(layer.get());
        } else if (plan.context.runsHere() && !mayBeLinked && VariableValues.isOn(plan.setting(variable))) {
            plan.correct(
                    variable,
                    "0",
                    "Cray MPICH aborts on " + plan.quote(variable) + " without "
                            + (gpu ? "its libmpi_gtl library, which was not found." : "a GPU."));
        }
    }

    private static boolean isLayerLoaded(PlanBuilder plan) {
        return plan.variable("LD_PRELOAD").orElse("").contains("libmpi_gtl_")
                || ElfFile.links(plan.install.library(), "libmpi_gtl_")
                || (plan.context.thisProcess()
                        && plan.host.loadedLibraries().stream().anyMatch(LibraryNames::isCrayGpuLayer));
    }

    private static Optional<Path> transportLayer(PlanBuilder plan) {
        String kind = plan.context.exists("/dev/kfd") ? "hsa" : "cuda";
        List<Path> roots = new ArrayList<>();
        for (Path folder = plan.install.library().getParent(); folder != null; folder = folder.getParent()) {
            roots.add(folder);
        }
        roots.addAll(plan.host.pathList("CRAY_MPICH_ROOTDIR"));
        for (Path root : roots) {
            Path layer = root.resolve("gtl/lib/libmpi_gtl_" + kind + ".so");
            if (layer.toFile().exists()) {
                return Optional.of(layer);
            }
        }
        return Optional.empty();
    }
}
