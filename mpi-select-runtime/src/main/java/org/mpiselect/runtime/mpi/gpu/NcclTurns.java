package org.mpiselect.runtime.mpi.gpu;

import java.time.Duration;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.mpiselect.Codec;
import org.mpiselect.Communicator;
import org.mpiselect.MpiBuffer;
import org.mpiselect.MpiException;
import org.mpiselect.MpiTimeoutException;
import org.mpiselect.Op;
import org.mpiselect.PointToPoint;
import org.mpiselect.Request;
import org.mpiselect.runtime.mpi.core.GpuEpochGate;

/**
 * Runs each operation of one NCCL communicator in an epoch, and ends the communicator on every rank when one fails.
 *
 * <p>A sender's kernel can end while NCCL's threads still hold its data. So an operation lasts until its receivers say
 * that they are done, and closing need never wait.
 */
final class NcclTurns {
    private static final int ARRIVED = EpochTag.ARRIVED.ordinal();
    private static final int FAILED = EpochTag.FAILED.ordinal();

    private final NcclHandle handle;
    private final EpochChannel channel;
    private final Communicator own;
    private final String parent;
    private final Duration timeout;
    private final EpochVote everyone;
    private final int rank;
    private final int size;

    /** Guards the two fields below. */
    private final AtomicBoolean inUse = new AtomicBoolean();

    private boolean closed;
    private @Nullable RuntimeException failure;

    NcclTurns(NcclHandle handle, EpochChannel channel, String parent, Duration timeout) {
        this.handle = handle;
        this.channel = channel;
        this.own = channel.comm();
        this.parent = parent;
        this.timeout = timeout;
        this.everyone = new EpochVote(own, parent, timeout);
        this.rank = own.rank();
        this.size = own.size();
    }

    NcclHandle handle() {
        return handle;
    }

    int rank() {
        return rank;
    }

    int size() {
        return size;
    }

    /** Runs an operation, from the check of its arguments on, unless this is closed, failed or in use. */
    void use(Runnable operation) {
        GpuEpochGate.refuseInOwnEpoch("An operation of Nccl, which is an epoch itself,");
        claim();
        try {
            if (closed) {
                throw new IllegalStateException(this + " is closed. Keep it open for as long as it is used.");
            }
            if (failure != null) {
                throw new IllegalStateException(
                        this + " has failed. Close it, and call nccl() again on every rank.", failure);
            }
            operation.run();
        } finally {
            GpuEpochGate.open();
            inUse.set(false);
        }
    }

    private void claim() {
        if (!inUse.compareAndSet(false, true)) {
            throw new IllegalStateException(
                    "Another thread is using " + this + ". Take turns, or give each thread an Nccl of its own.");
        }
    }

    void collective(String name, long stream, IntSupplier queue) {
        enter(everyone, name);
        run(name, stream, queue, own::iBarrier);
    }

    /** Like {@link #collective}, once sure that each transfer is named by both of its ends. An empty name is none. */
    void exchange(String sent, String received, long stream, IntSupplier queue) {
        String name = "NCCL exchange";
        enter(everyone, name);
        long ends = checksum(sent) ^ checksum(received);
        if (own.allReduce(ends, Op.BXOR) != 0) {
            String state = "sends " + (sent.isEmpty() ? "nothing" : sent) + " and receives "
                    + (received.isEmpty() ? "nothing" : received);
            throw new MpiException("The sends and receives of an NCCL exchange on " + parent + " do not match: "
                    + everyone.gathered(state) + ". Each send needs a receive of the same count and type.");
        }
        run(name, stream, queue, own::iBarrier);
    }

    private static long checksum(String transfer) {
        return transfer.isEmpty() ? 0 : EpochVote.checksum(transfer);
    }

    /** Runs this rank's end of a transfer, in an epoch of just the two. */
    void transfer(String name, int source, int destination, long stream, IntSupplier queue) {
        boolean sends = rank == source;
        enter(new PairVote(own, sends ? destination : source, parent, timeout), name);
        MpiBuffer<Byte> nothing = MpiBuffer.of(new byte[0]);
        run(
                name,
                stream,
                queue,
                () -> sends ? own.iReceive(nothing, destination, ARRIVED) : own.iSend(nothing, source, ARRIVED));
    }

    private void enter(EpochEntry.Vote vote, String name) {
        try {
            heedOthers();
            EpochEntry.enter(own, vote, name, Deadline.after(timeout, this::heedOthers));
        } catch (MpiTimeoutException e) {
            throw fail(e);
        }
    }

    private void run(String name, long stream, IntSupplier queue, Supplier<Request> confirmation) {
        String what = name + " on " + parent;
        try {
            NcclLibrary.check(handle.device().inContext(queue), what);
            Deadline deadline = Deadline.after(timeout, this::heedOthers);
            // A kernel that met an error may end like any other, so NCCL is asked before and after.
            if (!deadline.await(
                    own, () -> handle.isReady(what) && handle.device().hasFinished(stream) && handle.isReady(what))) {
                throw late(what, "this rank's stream is still busy");
            }
            Request confirmed = confirmation.get();
            if (!deadline.await(
                    own, () -> handle.isReady(what) && confirmed.test().isPresent())) {
                throw late(what, "another rank has not finished");
            }
        } catch (RuntimeException e) {
            throw fail(e);
        }
    }

    private MpiTimeoutException late(String what, String state) {
        return new MpiTimeoutException(what + " did not end within " + timeout.toMillis() + " ms: " + state
                + ". Check the work that was queued before it, and the network; NCCL_DEBUG=INFO shows more.");
    }

    /** Over NVLink and shared memory, NCCL itself would never notice that another rank has given up. */
    private void heedOthers() {
        own.iProbe(PointToPoint.ANY_SOURCE, FAILED).ifPresent(notice -> {
            String reason = own.objects(Codec.STRING).receive(notice.source(), FAILED);
            MpiException heard = new MpiException(this + " has failed on rank " + notice.source() + ": " + reason);
            failure = heard;
            handle.free();
            throw heard;
        });
    }

    private RuntimeException fail(RuntimeException cause) {
        if (failure == null) {
            failure = cause;
            try {
                for (int other = 0; other < size; other++) {
                    if (other != rank) {
                        own.objects(Codec.STRING).iSend(String.valueOf(cause.getMessage()), other, FAILED);
                    }
                }
            } catch (MpiException unreachable) {
                cause.addSuppressed(unreachable);
            } finally {
                handle.free();
            }
        }
        return cause;
    }

    void close() {
        claim();
        try {
            if (!closed) {
                closed = true;
                if (failure == null) {
                    handle.free();
                }
                channel.close(failure != null);
            }
        } finally {
            inUse.set(false);
        }
    }

    @Override
    public String toString() {
        return "NCCL on " + parent;
    }
}
