package org.mpiselect.spark;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.mpiselect.Launcher;
import org.mpiselect.spark.Roster.Member;

/**
 * Lets the first task of each host stand in for its ssh server. {@code mpiexec} calls a script that leaves its command
 * in a file, and waits on a named pipe for the status. The "port" of a host tells the script which task is meant.
 */
final class RemoteShell implements Closeable {
    private static final String SCRIPT = "remote-shell.sh";

    private final Path folder;
    private final List<List<Member>> hosts;

    /** By partition. Closing one ends the script that reads it, as does the death of this process. */
    private final Map<Integer, RandomAccessFile> statusPipes = new ConcurrentHashMap<>();

    RemoteShell(Roster roster) {
        folder = HostFolder.of(roster);
        hosts = roster.byHost();
    }

    /** Returns a launcher whose ranks run on the hosts of their tasks. */
    Launcher open(Launcher launcher) throws IOException, InterruptedException {
        try (InputStream script = Objects.requireNonNull(getClass().getResourceAsStream(SCRIPT), SCRIPT)) {
            Files.copy(script, folder.resolve(SCRIPT));
        }
        List<String> mkfifo = new ArrayList<>(List.of("mkfifo"));
        hosts.forEach(
                tasks -> mkfifo.add(file(tasks.get(0).partition(), "status").toString()));
        if (new ProcessBuilder(mkfifo).inheritIO().start().waitFor() != 0) {
            throw new IOException("mkfifo cannot make named pipes in " + folder + ".");
        }
        List<String> lines = new ArrayList<>();
        for (List<Member> tasks : hosts) {
            int first = tasks.get(0).partition();
            statusPipes.put(first, new RandomAccessFile(file(first, "status").toFile(), "rw"));
            lines.add(tasks.get(0).host() + " slots=" + tasks.size() + " port=" + port(first));
        }
        // A container may forbid executing files in /dev/shm. Its executors often run as root, on every host alike.
        return launcher.hosts(lines)
                .remoteShell("/bin/sh " + folder.resolve(SCRIPT))
                .allowRoot(true);
    }

    /** Returns the commands that have come since the last call, by the partition whose task is to run them. */
    Map<Integer, byte[]> takeCommands() throws IOException {
        Map<Integer, byte[]> commands = new HashMap<>();
        for (int partition : statusPipes.keySet()) {
            Path file = file(partition, "command");
            if (Files.exists(file)) {
                commands.put(partition, Files.readAllBytes(file));
                Files.delete(file);
            }
        }
        return commands;
    }

    void exited(int partition, String statusAndWords) throws IOException {
        Objects.requireNonNull(statusPipes.get(partition))
                .write((statusAndWords + "\n").getBytes(StandardCharsets.UTF_8));
    }

    private Path file(int partition, String kind) {
        return folder.resolve(port(partition) + "." + kind);
    }

    private static int port(int partition) {
        return partition + 1;
    }

    @Override
    public void close() {
        statusPipes.values().forEach(Background::close);
    }
}
