package org.mpiselect.runtime.platform;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/** This process's place in a job, from the variables that its launcher set. */
public record LaunchedRank(
        LauncherKind launcher, int rank, OptionalInt size, OptionalInt localRank, OptionalInt localSize) {

    /** Returns this process's place, or nothing if no launcher started it as a rank. */
    public static Optional<LaunchedRank> of(Host host) {
        Map<String, String> set = host.environment();
        if (set.containsKey("JSM_NAMESPACE_SIZE")) {
            return read(
                    set,
                    LauncherKind.JSRUN,
                    "PMIX_RANK",
                    "JSM_NAMESPACE_SIZE",
                    "JSM_NAMESPACE_LOCAL_RANK",
                    "JSM_NAMESPACE_LOCAL_SIZE");
        }
        if (number(set, "OMPI_COMM_WORLD_RANK").isPresent()) {
            LauncherKind kind = set.containsKey("PRTE_LAUNCHED") ? LauncherKind.OPEN_MPI_5 : LauncherKind.OPEN_MPI_4;
            return readWorld(set, kind, "OMPI_COMM_WORLD_");
        }
        if (set.containsKey("MPI_LOCALNRANKS") && (set.containsKey("PMI_FD") || set.containsKey("PMI_PORT"))) {
            return read(set, LauncherKind.HYDRA, "PMI_RANK PMI_ID", "PMI_SIZE", "MPI_LOCALRANKID", "MPI_LOCALNRANKS");
        }
        if (set.containsKey("MV2_COMM_WORLD_RANK")) {
            return readWorld(set, LauncherKind.MPIRUN_RSH, "MV2_COMM_WORLD_");
        }
        if (set.containsKey("PALS_RANKID")) {
            return read(
                    set,
                    LauncherKind.PALS,
                    "PALS_RANKID",
                    "PMI_SIZE",
                    "PALS_LOCAL_RANKID SLURM_LOCALID",
                    "PALS_LOCAL_SIZE");
        }
        if (set.containsKey("FLUX_TASK_RANK")) {
            return read(set, LauncherKind.FLUX, "FLUX_TASK_RANK", "FLUX_JOB_SIZE", "FLUX_TASK_LOCAL_ID", "");
        }
        // Slurm comes late, since the ranks of other launchers inherit its variables inside an allocation.
        if (set.containsKey("SLURM_PTY_PORT") && !isTaskWithoutTerminal(host)) {
            return Optional.empty(); // srun --pty starts a shell.
        }
        // Batch scripts and salloc's shell have no step, or a reserved id beyond an int.
        if (number(set, "SLURM_STEP_ID").isPresent()) {
            return readSlurm(set);
        }
        return set.containsKey("PMI_FD") || set.containsKey("PMI_PORT")
                ? read(set, LauncherKind.PMI, "PMI_RANK PMI_ID", "PMI_SIZE", "", "")
                : read(set, LauncherKind.PMIX, "PMIX_RANK", "", "", "");
    }

    /** The ranks that are started from a shell of {@code srun --pty} inherit its variables, but not its terminal. */
    private static boolean isTaskWithoutTerminal(Host host) {
        if (host.variable("MPI_SELECT_JOB_RANK").isPresent()) {
            return true;
        }
        try {
            Path input = host.file(
                    "/proc/" + number(host.environment(), "SLURM_TASK_PID").orElse(0) + "/fd/0");
            return !Files.readSymbolicLink(input).startsWith("/dev/pts");
        } catch (IOException inAnotherNamespace) {
            return number(host.environment(), "SLURM_PROCID").orElse(0) > 0;
        }
    }

    private static Optional<LaunchedRank> readSlurm(Map<String, String> set) {
        LauncherKind kind = set.containsKey("PMIX_RANK") || set.containsKey("SLURM_PMIX_MAPPING_SERV")
                ? LauncherKind.SRUN_PMIX
                : set.containsKey("PMI_FD") ? LauncherKind.SRUN_PMI2 : LauncherKind.SRUN_NONE;
        OptionalInt rank = number(set, "SLURM_PROCID");
        if (rank.isEmpty()) {
            return Optional.empty();
        }
        String tasksHere = set.getOrDefault("SLURM_GTIDS", "");
        return Optional.of(new LaunchedRank(
                kind,
                rank.getAsInt(),
                number(set, "SLURM_STEP_NUM_TASKS"),
                number(set, "SLURM_LOCALID"),
                tasksHere.isEmpty() ? OptionalInt.empty() : OptionalInt.of(tasksHere.split(",").length)));
    }

    private static Optional<LaunchedRank> readWorld(Map<String, String> set, LauncherKind kind, String start) {
        return read(set, kind, start + "RANK", start + "SIZE", start + "LOCAL_RANK", start + "LOCAL_SIZE");
    }

    private static Optional<LaunchedRank> read(
            Map<String, String> set, LauncherKind kind, String rank, String size, String localRank, String localSize) {
        OptionalInt own = number(set, rank);
        return own.isEmpty()
                ? Optional.empty()
                : Optional.of(new LaunchedRank(
                        kind, own.getAsInt(), number(set, size), number(set, localRank), number(set, localSize)));
    }

    /** Reads the first of some variables, separated by spaces, that holds a natural number. */
    private static OptionalInt number(Map<String, String> set, String names) {
        for (String name : names.split(" ")) {
            String value = set.getOrDefault(name, "").strip();
            boolean digits = !value.isEmpty() && value.length() <= 9;
            for (int i = 0; digits && i < value.length(); i++) {
                digits = Character.isDigit(value.charAt(i));
            }
            if (digits) {
                return OptionalInt.of(Integer.parseInt(value));
            }
        }
        return OptionalInt.empty();
    }
}
