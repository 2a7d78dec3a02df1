package org.mpiselect.junit.job;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.mpiselect.junit.protocol.Connection;
import org.mpiselect.junit.protocol.Message;
import org.mpiselect.junit.protocol.Serialization;
import org.mpiselect.runtime.platform.jvm.ScratchFolder;

/** The test JVM's end of the ranks' sockets. The socket's private folder exists only until all have connected. */
final class RankSockets implements AutoCloseable {
    /** Leaves room for our own names within the 108 bytes of a socket address. */
    private static final int LONGEST_PARENT = 60;

    private static final int BACKLOG = 1024;

    private final List<Connection> connections = new CopyOnWriteArrayList<>();
    private final ServerSocketChannel server;
    private final ScratchFolder folder;
    private final Path socket;

    RankSockets() throws IOException {
        folder = ScratchFolder.create("mpi-test-", LONGEST_PARENT);
        socket = folder.path().resolve("socket");
        server =
                ServerSocketChannel.open(StandardProtocolFamily.UNIX).bind(UnixDomainSocketAddress.of(socket), BACKLOG);
    }

    Path socket() {
        return socket;
    }

    /** Greets each rank as it connects, and from then on passes on what it says. */
    void open(int ranks, Message greeting, ClassLoader loader, Consumer<JobEvent> events) {
        inBackground(() -> {
            try {
                for (int i = 0; i < ranks; i++) {
                    Connection connection = new Connection(server.accept());
                    connections.add(connection);
                    inBackground(() -> listen(connection, greeting, loader, events));
                }
                removeSocket();
            } catch (IOException e) {
                events.accept(new JobEvent.Lost(JobEvent.NO_RANK));
            }
        });
    }

    private static void listen(Connection connection, Message greeting, ClassLoader loader, Consumer<JobEvent> events) {
        int rank = JobEvent.NO_RANK;
        try {
            connection.send(greeting);
            while (true) {
                Message message = (Message) Serialization.read(connection.receive(), loader);
                if (message instanceof Message.Ready ready) {
                    rank = ready.rank();
                }
                events.accept(new JobEvent.Said(rank, message));
            }
        } catch (IOException | ClassNotFoundException e) {
            events.accept(new JobEvent.Lost(rank));
        }
    }

    void sendToAll(Message message) throws IOException {
        byte[] frame = Serialization.write(message);
        for (Connection connection : connections) {
            try {
                connection.send(frame);
            } catch (IOException e) {
                // Its listener reports the loss.
                connection.close();
            }
        }
    }

    static void inBackground(Runnable work) {
        Thread thread = new Thread(work, "mpi-test-job");
        thread.setDaemon(true);
        thread.start();
    }

    private synchronized void removeSocket() throws IOException {
        if (server.isOpen()) {
            folder.close();
            server.close();
        }
    }

    @Override
    public void close() {
        connections.forEach(Connection::close);
        try {
            removeSocket();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
