package org.mpiselect.runtime.launch;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.mpiselect.MpiException;
import org.mpiselect.binding.Log;
import org.mpiselect.runtime.launch.job.JobRequest;
import org.mpiselect.runtime.launch.job.JobVariables;
import org.mpiselect.runtime.select.choose.Preferences;
import org.mpiselect.runtime.select.environment.Planner;
import org.mpiselect.runtime.select.identify.Install;
import org.mpiselect.runtime.vendor.Trait;
import org.mpiselect.runtime.vendor.VendorProfile;

/** What a job's options mean for the MPI library in each rank, whatever starts it. */
final class LibraryVariables {
    private static final List<String> INTERFACE_VARIABLES =
            List.of("FI_TCP_IFACE", "FI_SOCKETS_IFACE", "MPIR_CVAR_NEMESIS_TCP_NETWORK_IFACE", "GLOO_SOCKET_IFNAME");

    private LibraryVariables() {}

    static void configure(JobRequest job, JobVariables variables) {
        Install install = job.choice().install();
        if (job.isCrowded()) {
            VendorProfile.of(install).variables().yieldWhenIdle().forEach(variables::offer);
        }
        job.networkInterface().ifPresent(name -> useInterface(name, job, variables));
        if (Planner.sharesThreads(job.choice().preferences())) {
            variables.set("MPI_SELECT_JOB_THREADS", "1");
        }
        variables.set("MPI_SELECT_JOB_LIBRARY", install.library().toString());
        if (!job.isLocal() && holds(install.library(), install.version().toString())) {
            variables.set("MPI_SELECT_JOB_VERSION", install.version().toString());
        }
    }

    /** A {@code mpirun} line may bring parameters that mean nothing to the chosen library. */
    static void warnOfUnread(JobRequest job) {
        Install install = job.choice().install();
        List<String> unread = job.settings().environment.keySet().stream()
                .filter(name -> name.matches("(OMPI|PRTE)_MCA_.*"))
                .toList();
        if (!unread.isEmpty() && !VendorProfile.of(install).has(Trait.READS_MCA_PARAMETERS)) {
            Log.warn(
                    LibraryVariables.class,
                    install.name() + " does not read " + String.join(", ", unread)
                            + ". If the job depends on that, add --mpi openmpi.");
        }
    }

    /** Tells whether an interface that is named for the whole job replaces a variable. */
    static boolean namesTcpInterface(String variable) {
        return INTERFACE_VARIABLES.contains(variable)
                || variable.matches("\\w+_(tcp|prte)_if_include|(I_MPI_)?HYDRA_IFACE");
    }

    private static void useInterface(String name, JobRequest job, JobVariables variables) {
        variables.set("MPI_SELECT_JOB_INTERFACE", name);
        INTERFACE_VARIABLES.forEach(variable -> variables.set(variable, name));
        variables.set("NCCL_SOCKET_IFNAME", "=" + name);
        variables.set("OMPI_MCA_btl_tcp_if_include", name);
        variables.unset("OMPI_MCA_btl_tcp_if_exclude");
        // UCX has one list for all devices, so naming an interface would switch a fabric off. Only the rank's host
        // knows if it has one.
        Preferences preferences = job.choice().preferences();
        if (preferences.fabric().isEmpty()
                && !preferences.keptVariables().contains("UCX_NET_DEVICES")
                && Planner.settings(job.choice()).apply("UCX_NET_DEVICES").isEmpty()) {
            variables.set("MPI_SELECT_JOB_UCX_INTERFACE", name);
        }
    }

    /** A library that spells its version out lets each host compare its own copy without loading it. */
    private static boolean holds(Path library, String version) {
        byte[] wanted = version.getBytes(StandardCharsets.US_ASCII);
        try (FileChannel file = FileChannel.open(library)) {
            ByteBuffer bytes = file.map(FileChannel.MapMode.READ_ONLY, 0, Math.min(file.size(), Integer.MAX_VALUE));
            for (int at = 0; at + wanted.length <= bytes.limit(); at++) {
                if (bytes.get(at) == wanted[0] && bytes.slice(at, wanted.length).equals(ByteBuffer.wrap(wanted))) {
                    return true;
                }
            }
            return false;
        } catch (IOException e) {
            throw new MpiException("Cannot read " + library + ": " + e + ". Check that it is still installed.", e);
        }
    }
}
