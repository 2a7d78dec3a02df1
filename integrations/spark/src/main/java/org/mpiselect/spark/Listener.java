package org.mpiselect.spark;

import java.io.Closeable;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/** A port on one address that admits only those who know a job's secret. */
final class Listener implements Closeable {
    private static final int BACKLOG = 4096;

    private final ServerSocket server;
    private final Set<Socket> unproved = ConcurrentHashMap.newKeySet();

    Listener(InetAddress address) throws IOException {
        server = new ServerSocket(0, BACKLOG, address);
    }

    int port() {
        return server.getLocalPort();
    }

    /** Each caller gets a thread, so that a stranger who stays silent holds nobody up. */
    void admit(Secret secret, Consumer<Connection> member) {
        Background.start("listener", () -> {
            while (true) {
                Socket socket = server.accept();
                unproved.add(socket);
                Background.start("caller", () -> {
                    try {
                        Connection connection = new Connection(socket, secret, true);
                        unproved.remove(socket);
                        member.accept(connection);
                    } finally {
                        if (unproved.remove(socket)) {
                            socket.close();
                        }
                    }
                });
            }
        });
    }

    @Override
    public void close() {
        Background.close(server);
        unproved.forEach(Background::close);
    }
}
