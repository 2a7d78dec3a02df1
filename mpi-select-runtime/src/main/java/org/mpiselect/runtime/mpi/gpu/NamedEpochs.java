package org.mpiselect.runtime.mpi.gpu;

import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import org.mpiselect.Communicator;
import org.mpiselect.GpuEpochs;
import org.mpiselect.MpiTimeoutException;
import org.mpiselect.runtime.mpi.core.GpuEpochGate;

/** The epochs that a user runs: each is entered by all ranks, and left once its stream is idle. */
public final class NamedEpochs implements GpuEpochs {
    /** A body that threw may have queued work that never ends, and its exception must not wait long for that. */
    private static final Duration DRAIN_AFTER_FAILURE = Duration.ofSeconds(1);

    private final EpochChannel channel;
    private final Communicator own;
    private final EpochVote votes;
    private final Duration timeout;
    private final AtomicBoolean running = new AtomicBoolean();
    private final AtomicBoolean closed = new AtomicBoolean();

    private NamedEpochs(EpochChannel channel, String parent, Duration timeout) {
        this.channel = channel;
        this.own = channel.comm();
        this.votes = new EpochVote(own, parent, timeout);
        this.timeout = timeout;
    }

    public static GpuEpochs on(Communicator comm, Supplier<EpochChannel> channel, Duration timeout) {
        Deadline.requirePositive(timeout, "an epoch");
        CudaDriver.require();
        return new NamedEpochs(channel.get(), comm.toString(), timeout);
    }

    @Override
    public <X extends Exception> void run(String name, long stream, Body<X> body) throws X {
        Objects.requireNonNull(name, "name");
        Objects.requireNonNull(body, "body");
        GpuEpochGate.refuseInOwnEpoch("The epoch '" + name + "'");
        if (closed.get()) {
            throw new IllegalStateException("This GpuEpochs is closed. Keep it open for as long as it is used.");
        }
        if (!running.compareAndSet(false, true)) {
            throw new IllegalStateException("Another thread is running an epoch of the same GpuEpochs, so the ranks"
                    + " could take the two in either order. Take turns, or give each thread its own.");
        }
        try {
            EpochEntry.enter(own, votes, name, Deadline.after(timeout));
            runAndDrain(name, stream, body);
        } finally {
            GpuEpochGate.open();
            running.set(false);
        }
    }

    private <X extends Exception> void runAndDrain(String name, long stream, Body<X> body) throws X {
        try {
            body.run();
        } catch (Throwable failure) {
            try {
                drain(name, stream, DRAIN_AFTER_FAILURE);
            } catch (RuntimeException also) {
                failure.addSuppressed(also);
            }
            throw failure;
        }
        drain(name, stream, timeout);
    }

    private void drain(String name, long stream, Duration limit) {
        if (!Deadline.after(limit).await(own, () -> Device.isIdle(stream))) {
            throw new MpiTimeoutException("Rank " + own.rank() + " cannot leave the epoch '" + name + "': its stream is"
                    + " still busy after " + limit.toMillis()
                    + " ms. Check that every rank queues the same operations.");
        }
    }

    @Override
    public void close() {
        if (running.get()) {
            throw new IllegalStateException("An epoch is running. Close its GpuEpochs after it has ended.");
        }
        if (!closed.getAndSet(true)) {
            channel.close(votes.isAbandoned());
        }
    }
}
