package org.mpiselect.runtime.select.environment;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.mpiselect.runtime.platform.FileAccess;
import org.mpiselect.runtime.vendor.Trait;

/** The settings in Open MPI's and UCX's own files, each under the name of the variable that would replace it. */
final class ParameterFiles {
    static final ParameterFiles NONE = new ParameterFiles();

    private static final int SIZE_LIMIT = 1 << 20;

    enum Level {
        INSTALL,
        USER,
        /** Beats the environment. */
        OVERRIDE
    }

    record Entry(String name, String value, Path file, Level level) {}

    private final Map<String, Entry> entries = new HashMap<>();

    private ParameterFiles() {}

    @Nullable
    Entry get(String variable) {
        return entries.get(variable);
    }

    /** Reads the files, weakest first, and has the plan consult them. */
    static void read(PlanBuilder plan) {
        ParameterFiles files = new ParameterFiles();
        if (plan.vendor.has(Trait.READS_MCA_PARAMETERS)) {
            files.readOpenMpi(plan);
        }
        if (plan.install.transports().contains("ucx")) {
            files.readUcx(plan);
        }
        plan.consult(files);
    }

    static List<Path> defaultHostFiles(PlanBuilder plan) {
        String name = Mca.hasRelease5Names(plan.install) ? "prte-default-hostfile" : "openmpi-default-hostfile";
        return plan.vendor.has(Trait.READS_MCA_PARAMETERS)
                ? List.of(openMpiFolder(plan).resolve(name))
                : List.of();
    }

    private void readOpenMpi(PlanBuilder plan) {
        Path folder = openMpiFolder(plan);
        if (Mca.hasRelease5Names(plan.install)) {
            add(plan, folder.resolve("prte-mca-params.conf"), "PRTE_MCA_", Level.INSTALL);
            add(plan, plan.host.home().resolve(".prte/mca-params.conf"), "PRTE_MCA_", Level.USER);
        }
        Optional<String> replacements = plan.variable(Mca.variable("mca_base_param_files"));
        if (replacements.isPresent()) {
            List<Path> listed = plan.host.paths(replacements.get().replace(',', ':'));
            for (int i = listed.size() - 1; i >= 0; i--) {
                add(plan, listed.get(i), Mca.START, Level.USER);
            }
        } else {
            add(plan, folder.resolve("openmpi-mca-params.conf"), Mca.START, Level.INSTALL);
            add(plan, plan.host.home().resolve(".openmpi/mca-params.conf"), Mca.START, Level.USER);
        }
        add(plan, folder.resolve("openmpi-mca-params-override.conf"), Mca.START, Level.OVERRIDE);
    }

    private static Path openMpiFolder(PlanBuilder plan) {
        List<Path> named = plan.host.paths(plan.variable("OPAL_SYSCONFDIR").orElse(""));
        if (!named.isEmpty()) {
            return named.get(0);
        }
        if (InstallPrefixes.isSystem(plan.host, plan.install.prefix())) {
            return plan.host.file("/etc/openmpi");
        }
        // Red Hat's builds keep theirs in /etc, and their module says where.
        Path own = plan.install.prefix().resolve("etc");
        List<Path> ofModule = plan.host.pathList("MPI_SYSCONFIG");
        return own.toFile().exists() || ofModule.isEmpty() ? own : ofModule.get(0);
    }

    private void readUcx(PlanBuilder plan) {
        Path prefix = UcxInstall.prefix(plan.install);
        Path own = InstallPrefixes.isSystem(plan.host, prefix) ? plan.host.file("/etc/ucx") : prefix.resolve("etc/ucx");
        add(plan, own.resolve("ucx.conf"), "", Level.INSTALL);
        add(plan, plan.host.home().resolve("ucx.conf"), "", Level.USER);
        for (Path folder : plan.host.pathList("UCX_CONFIG_DIR")) {
            add(plan, folder.resolve("ucx.conf"), "", Level.USER);
        }
        add(plan, plan.host.workingDirectory().resolve("ucx.conf"), "", Level.USER);
    }

    private void add(PlanBuilder plan, Path file, String variableStart, Level level) {
        if (file.toFile().length() > SIZE_LIMIT) {
            plan.refuse(file + " is larger than 1 MiB, so it is no parameter file.", "Repair or remove it.");
            return;
        }
        for (String line : FileAccess.text(file).orElse("").split("\n")) {
            if (line.startsWith("[")) {
                return; // UCX's sections hold only on certain processors.
            }
            int comment = line.indexOf('#');
            String text = comment < 0 ? line : line.substring(0, comment);
            int equals = text.indexOf('=');
            if (equals > 0) {
                String name = text.substring(0, equals).strip();
                entries.put(
                        variableStart + name,
                        new Entry(name, text.substring(equals + 1).strip(), file, level));
            }
        }
    }
}
