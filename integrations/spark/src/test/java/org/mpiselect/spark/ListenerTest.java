package org.mpiselect.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.mpiselect.spark.Connection.Kind;

@Timeout(60)
class ListenerTest {
    private static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();
    private static final String HOST = LOOPBACK.getHostAddress();

    private final Secret secret = Secret.random();

    @Test
    void admitsOnlyThoseWhoKnowTheSecret() throws IOException, InterruptedException {
        BlockingQueue<Connection> admitted = new LinkedBlockingQueue<>();
        try (Listener listener = new Listener(LOOPBACK);
                Socket silent = new Socket(LOOPBACK, listener.port());
                Socket babbling = new Socket(LOOPBACK, listener.port())) {
            listener.admit(secret, admitted::add);

            babbling.getOutputStream().write(new byte[64]);
            assertThat(babbling.getInputStream().readAllBytes())
                    .as("the challenge, and no proof")
                    .hasSize(32);
            assertThatIOException().isThrownBy(() -> Connection.to(HOST, listener.port(), Secret.random()));
            assertThat(silent.getInputStream().readNBytes(32)).hasSize(32);

            try (Connection member = Connection.to(HOST, listener.port(), secret);
                    Connection first = admitted.take()) {
                member.sendObject(Kind.JOIN, 7);
                assertThat(first.receive().as(Integer.class)).isEqualTo(7);
                assertThat(admitted).isEmpty();
            }
        }
    }

    @Test
    void trustsNoListenerThatOnlyEchoes() throws IOException {
        try (ServerSocket impostor = new ServerSocket(0, 1, LOOPBACK)) {
            Background.start("echo", () -> {
                try (Socket socket = impostor.accept()) {
                    socket.getInputStream().transferTo(socket.getOutputStream());
                }
            });

            assertThatIOException()
                    .isThrownBy(() -> Connection.to(HOST, impostor.getLocalPort(), secret))
                    .withMessageContaining("does not belong to this job");
        }
    }
}
