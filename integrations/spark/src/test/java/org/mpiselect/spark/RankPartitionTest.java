package org.mpiselect.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.mpiselect.spark.Connection.Kind;

/** The test plays the task, and sends its answers before the rank asks. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class RankPartitionTest {
    @AutoClose
    private Connection task;

    @AutoClose
    private Connection rank;

    private RankPartition partition;

    @BeforeEach
    void connect() throws IOException {
        Secret secret = Secret.random();
        InetAddress loopback = InetAddress.getLoopbackAddress();
        CompletableFuture<Connection> admitted = new CompletableFuture<>();
        try (Listener listener = new Listener(loopback)) {
            listener.admit(secret, admitted::complete);
            rank = Connection.to(loopback.getHostAddress(), listener.port(), secret);
            task = admitted.join();
        }
        partition = new RankPartition(rank, new RankWork("unused", new byte[0], null));
    }

    @Test
    void aRowThatCouldNotBeReadFailsTheRankThoughItWentOn() throws IOException {
        task.send(Kind.ROWS, new byte[] {0, 0, 0, 1, 42});
        task.send(Kind.ROWS, new byte[0]);

        assertThatThrownBy(partition.input()::next).isInstanceOf(UncheckedIOException.class);

        assertThatThrownBy(partition::finish).hasMessageContaining("A row was lost");
    }

    @Test
    void aRowThatComesAfterTheEndIsALossButReadingPastTheEndIsNone() throws IOException {
        task.send(Kind.ROWS, new byte[0]);
        task.send(Kind.ROWS, new byte[0]);
        Iterator<Object> rows = partition.input();
        assertThat(rows).isExhausted();
        assertThatThrownBy(rows::next).isInstanceOf(NoSuchElementException.class);
        partition.finish();

        assertThatIllegalStateException().isThrownBy(() -> partition.emit("late"));

        assertThatThrownBy(partition::requireNoLoss).hasMessageContainingAll("A row was lost", "Wait for the threads");
    }
}
