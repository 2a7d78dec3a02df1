package org.mpiselect.runtime.launch;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.mpiselect.binding.TemporaryFolders;
import org.mpiselect.runtime.launch.job.JobRequest;
import org.mpiselect.runtime.platform.FileAccess;
import org.mpiselect.runtime.platform.Host;
import org.mpiselect.runtime.platform.jvm.ScratchFolder;

/** The temporary folders of one job. */
final class JobFolders implements AutoCloseable {
    /** Open MPI 4 maps some 12 MiB of files into its session directory, and dies of SIGBUS if they do not fit. */
    private static final int ROOM_MIB = 32;

    private final ScratchFolder local;
    private @Nullable ScratchFolder shared;
    private Runnable afterSuccess = () -> {};

    JobFolders(Host host) {
        List<String> places =
                TemporaryFolders.places(host.properties().getOrDefault("java.io.tmpdir", "/tmp"), host.environment());
        local = ScratchFolder.createInFirst(places, "mpi-select-", ROOM_MIB, ScratchFolder.TMPDIR_CURE);
    }

    /** Returns the folder that only this host sees. */
    Path local() {
        return local.path();
    }

    /** Returns a folder for files that every rank reads. Hosts are likelier to share these places than a /tmp. */
    Path forRanks(JobRequest job) {
        if (job.isLocal()) {
            return local();
        }
        if (shared == null) {
            Host host = job.choice().host();
            Path working = Objects.requireNonNullElse(job.settings().workingDirectory, host.workingDirectory());
            shared = ScratchFolder.createInFirst(
                    List.of(working.toString(), host.home().toString()),
                    ".mpi-select-",
                    ROOM_MIB,
                    "Work in a folder that you can write and that all hosts share.");
        }
        return shared.path();
    }

    /** Names what reads the files that the ranks have left, if the job succeeds. */
    void afterSuccess(Runnable reader) {
        afterSuccess = reader;
    }

    void succeeded() {
        afterSuccess.run();
    }

    String jobId() {
        return FileAccess.name(local());
    }

    @Override
    public void close() {
        local.close();
        if (shared != null) {
            shared.close();
        }
    }
}
