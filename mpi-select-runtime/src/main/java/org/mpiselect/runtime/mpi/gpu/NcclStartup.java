package org.mpiselect.runtime.mpi.gpu;

import java.time.Duration;
import java.util.List;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.mpiselect.Codec;
import org.mpiselect.Communicator;
import org.mpiselect.MpiException;
import org.mpiselect.MpiTimeoutException;
import org.mpiselect.Nccl;
import org.mpiselect.Op;
import org.mpiselect.binding.SignalGuard;
import org.mpiselect.runtime.platform.RankRanges;

/** Starts NCCL on the ranks of a communicator. They agree after each step, so that all succeed or all throw. */
public final class NcclStartup {
    private static final long POLL_NANOS = 5_000_000;

    /** Connecting takes seconds, however short the limit that suits an operation. */
    private static final Duration LEAST_TIMEOUT = Duration.ofMinutes(1);

    private final Communicator comm;
    private final Duration timeout;

    private NcclStartup(Communicator comm, Duration timeout) {
        this.comm = comm;
        this.timeout = timeout.compareTo(LEAST_TIMEOUT) < 0 ? LEAST_TIMEOUT : timeout;
    }

    public static Nccl join(Communicator comm, Supplier<EpochChannel> channel, Duration timeout) {
        Deadline.requirePositive(timeout, "NCCL");
        // NCCL's network plugins load libfabric and UCX, which may take the JVM's signals.
        SignalGuard signals = SignalGuard.save();
        try {
            NcclStartup startup = new NcclStartup(comm, timeout);
            startup.requireOneLibrary();
            NcclHandle handle = startup.connect(NcclIds.share(comm, NcclLibrary::newId));
            return new NcclOperations(new NcclTurns(handle, channel.get(), comm.toString(), timeout), handle.stream());
        } finally {
            signals.restore();
        }
    }

    private void requireOneLibrary() {
        RuntimeException failure = null;
        try {
            Device.current();
            NcclLibrary.load();
        } catch (RuntimeException e) {
            failure = e;
        }
        if (comm.allReduce(failure != null, Op.LOR)) {
            throw new MpiException(problem(failure == null ? "" : String.valueOf(failure.getMessage())), failure);
        }
        NcclLibrary library = NcclLibrary.load();
        if (comm.allReduce(library.version(), Op.MIN) != comm.allReduce(library.version(), Op.MAX)) {
            throw new MpiException(problem(library.toString())
                    + "\nThe releases differ. Install the same one on every host, or name it in MPI_SELECT_NCCL.");
        }
    }

    private NcclHandle connect(byte[] id) {
        CompletableFuture<NcclHandle> opening = NcclHandle.open(Device.current(), id, comm.rank(), comm.size());
        Deadline deadline = Deadline.after(timeout);
        while (true) {
            int[] any = {
                opening.isDone() ? 0 : 1, opening.isCompletedExceptionally() ? 1 : 0, deadline.hasPassed() ? 1 : 0
            };
            comm.allReduce(any, Op.MAX);
            boolean busy = any[0] != 0;
            boolean failed = any[1] != 0;
            if (failed || (busy && any[2] != 0)) {
                throw giveUp(opening, failed);
            }
            if (!busy) {
                return opening.join();
            }
            LockSupport.parkNanos(POLL_NANOS);
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // It may never end, and then there is nothing to free.
    private MpiException giveUp(CompletableFuture<NcclHandle> opening, boolean someoneFailed) {
        Throwable failure = failureOf(opening);
        String state = someoneFailed || opening.isDone() ? "" : "Still connecting after " + timeout.toMillis() + " ms.";
        String problem = problem(failure == null ? state : String.valueOf(failure.getMessage()));
        opening.thenAccept(NcclHandle::free);
        String cure = "\nCheck that each rank has a GPU of its own, and that NCCL_SOCKET_IFNAME suits the hosts.";
        return someoneFailed ? new MpiException(problem + cure, failure) : new MpiTimeoutException(problem + cure);
    }

    private static @Nullable Throwable failureOf(CompletableFuture<NcclHandle> opening) {
        try {
            if (opening.isDone()) {
                opening.join();
            }
            return null;
        } catch (CompletionException e) {
            return e.getCause();
        }
    }

    /** Returns a message with a line for each thing that ranks have to say. It is collective. */
    private String problem(String own) {
        List<String> all = comm.objects(Codec.STRING).allGather(own);
        TreeMap<Integer, String> byRank = new TreeMap<>();
        for (int rank = 0; rank < all.size(); rank++) {
            if (!all.get(rank).isEmpty()) {
                byRank.put(rank, all.get(rank));
            }
        }
        StringBuilder text = new StringBuilder("NCCL cannot start on " + comm + ".");
        RankRanges.byText(byRank)
                .forEach((words, ranks) -> text.append("\n  ")
                        .append(RankRanges.of(ranks))
                        .append(": ")
                        .append(words));
        return text.toString();
    }
}
