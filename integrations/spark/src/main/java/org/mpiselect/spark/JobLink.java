package org.mpiselect.spark;

import java.io.Closeable;
import java.io.IOException;
import java.net.InetAddress;
import java.util.Deque;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.apache.spark.BarrierTaskContext;
import org.mpiselect.MpiException;
import org.mpiselect.spark.Connection.Kind;
import org.mpiselect.spark.Connection.Message;

/** One task's part in a job: its connections to the coordinator and to its rank, and whatever it must clear away. */
final class JobLink implements Closeable {
    private static final long POLL_MILLIS = 100;

    /** How long a task waits for the ranks to be cancelled, and for Spark to kill it after another task has failed. */
    private static final long PATIENCE_SECONDS = 30;

    private final BarrierTaskContext context;
    private final Deque<Closeable> owned = new ConcurrentLinkedDeque<>();
    private final CompletableFuture<Optional<Connection>> rank = new CompletableFuture<>();

    /** The coordinator's last message, or nothing if it has only closed the connection. */
    private final CompletableFuture<Optional<Message>> verdict = new CompletableFuture<>();

    private volatile Optional<Connection> coordinator = Optional.empty();

    JobLink(BarrierTaskContext context) {
        this.context = context;
    }

    /** Waits for the other tasks, and lets the job start. */
    Roster join(int rdd, RankOptions options) throws IOException {
        InetAddress address = InetAddress.getByName(Roster.ownHost(context));
        Listener forRank = own(new Listener(address));
        Optional<Listener> forTasks =
                context.partitionId() == 0 ? Optional.of(own(new Listener(address))) : Optional.empty();
        Roster roster = Roster.gather(
                context, rdd, forRank.port(), forTasks.map(Listener::port).orElse(0), options.joinTimeout);

        HostFolder.create(roster).ifPresent(this::own);
        forRank.admit(roster.secret(), connection -> {
            forRank.close();
            rank.complete(Optional.of(own(connection)));
        });
        forTasks.ifPresent(listener -> own(Coordinator.start(listener, roster, options, context.cpus())::cancel));

        Connection connection =
                own(Connection.to(roster.members().get(0).host(), roster.coordinatorPort(), roster.secret()));
        connection.sendObject(Kind.JOIN, context.partitionId());
        coordinator = Optional.of(connection);
        Background.start("link", () -> follow(connection));
        Background.start("kill watch", this::watchForKill);
        return roster;
    }

    private <T extends Closeable> T own(T resource) {
        owned.push(resource);
        return resource;
    }

    private void follow(Connection connection) throws IOException {
        try {
            Message message = connection.receive();
            for (; message.kind() == Kind.COMMAND; message = connection.receive()) {
                own(new Daemon(message.bytes(), connection));
            }
            verdict.complete(Optional.of(message));
        } finally {
            verdict.complete(Optional.empty());
            rank.complete(Optional.empty());
            // A rank whose host has vanished closes nothing, and the task may be waiting for it.
            if (!succeeded()) {
                rank.join().ifPresent(Connection::close);
            }
        }
    }

    /** Spark kills a task by raising a flag, which a thread that waits for a rank would not see. */
    private void watchForKill() throws InterruptedException {
        while (!verdict.isDone()) {
            if (context.isInterrupted()) {
                close();
            }
            Thread.sleep(POLL_MILLIS);
        }
    }

    private boolean succeeded() {
        return verdict.join().filter(last -> last.kind() == Kind.SUCCEEDED).isPresent();
    }

    /** Waits until this task's rank has started MPI. */
    Connection rank() throws IOException {
        Optional<Connection> connection = rank.join();
        if (connection.isEmpty()) {
            throw rankLost();
        }
        return connection.get();
    }

    /** Waits for the end of the job, and throws its failure if the rank's loss is due to one. */
    IOException rankLost() throws IOException {
        awaitSuccess();
        return new IOException("The rank of partition " + context.partitionId()
                + " ended before its task had returned. It must not call System.exit.");
    }

    void awaitSuccess() throws IOException {
        if (succeeded()) {
            return;
        }
        if (verdict.join().isPresent()) {
            throw verdict.join().get().as(MpiException.class);
        }
        // Spark reports the first task that fails, and that should be the one with the cause.
        long end = System.nanoTime() + TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS);
        while (!context.isInterrupted() && System.nanoTime() - end < 0) {
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(POLL_MILLIS));
        }
        throw new MpiException("The ranks were ended, since a task of their stage has failed or was killed.");
    }

    /** Has the job cancelled if it still runs, and waits until its ranks are gone. */
    @Override
    public void close() {
        coordinator.ifPresent(connection -> {
            connection.stopSending();
            verdict.completeOnTimeout(Optional.empty(), PATIENCE_SECONDS, TimeUnit.SECONDS)
                    .join();
        });
        for (Closeable resource = owned.poll(); resource != null; resource = owned.poll()) {
            Background.close(resource);
        }
    }
}
