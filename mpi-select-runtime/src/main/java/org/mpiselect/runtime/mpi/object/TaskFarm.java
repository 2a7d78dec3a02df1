package org.mpiselect.runtime.mpi.object;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.jspecify.annotations.Nullable;
import org.mpiselect.Codec;
import org.mpiselect.Communicator;
import org.mpiselect.MapTask;
import org.mpiselect.MpiException;
import org.mpiselect.PointToPoint;
import org.mpiselect.ThreadLevel;
import org.mpiselect.runtime.mpi.core.CallGate;
import org.mpiselect.runtime.mpi.core.RestingWait;

/**
 * One map. Rank 0 deals each other rank one input at a time, and works through others itself on a second thread.
 *
 * <p>The dealer handles only bytes: rank 0 encodes every input before it starts, and decodes the results once it has
 * ended. So no two threads ever use a codec at once.
 */
public final class TaskFarm<T, R> {
    private final CheckedCodec<T> inputCoder;
    private final CheckedCodec<R> resultCoder;
    private final MapTask<T, ? extends @Nullable R> task;

    public TaskFarm(Codec<T> inputCodec, Codec<R> resultCodec, MapTask<T, ? extends @Nullable R> task) {
        this.inputCoder = new CheckedCodec<>(Objects.requireNonNull(inputCodec, "inputCodec"));
        this.resultCoder = new CheckedCodec<>(Objects.requireNonNull(resultCodec, "resultCodec"));
        this.task = Objects.requireNonNull(task, "task");
    }

    public List<@Nullable R> run(Communicator parent, @Nullable List<? extends T> inputs) {
        TaskBoard board = parent.rank() == 0 ? encode(inputs) : null;
        // MPI would spin in the duplicate for as long as rank 0 takes to prepare its inputs.
        RestingWait.await(parent.iBarrier());
        try (Communicator comm = parent.duplicate()) {
            if (board == null) {
                serve(comm);
                return List.of();
            }
            dealAndWork(comm, board);
            List<@Nullable R> results = decode(board);
            Parcel verdict = board.verdict();
            for (int rank = 1; rank < comm.size(); rank++) {
                verdict.send(comm, rank);
            }
            verdict.rethrow(verdict);
            return results;
        }
    }

    private TaskBoard encode(@Nullable List<? extends T> inputs) {
        List<Parcel> parcels = new ArrayList<>();
        try {
            for (T input : Objects.requireNonNull(inputs, "Rank 0 needs the list of inputs, but got null.")) {
                parcels.add(Parcel.of(parcels.size(), 0, inputCoder.encode(input)));
            }
            return new TaskBoard(parcels);
        } catch (Throwable thrown) {
            TaskBoard empty = new TaskBoard(List.of());
            empty.put(Parcel.failure(parcels.size(), 0, "Encoding input " + parcels.size() + " failed", thrown));
            return empty;
        }
    }

    private List<@Nullable R> decode(TaskBoard board) {
        List<@Nullable R> results = new ArrayList<>(board.size());
        for (int i = 0; i < board.size() && !board.verdict().isFailure(); i++) {
            try {
                Parcel result = board.remove(i);
                results.add(result.isNull() ? null : result.decode(resultCoder));
            } catch (Throwable thrown) {
                board.put(Parcel.failure(i, 0, "Decoding the result of input " + i + " failed", thrown));
            }
        }
        return Collections.unmodifiableList(results);
    }

    private Parcel work(int rank, Parcel input) {
        try {
            R result = task.apply(input.decode(inputCoder));
            return Parcel.of(input.index(), rank, result == null ? null : resultCoder.encode(result));
        } catch (Throwable thrown) {
            return Parcel.failure(input.index(), rank, "The task for input " + input.index() + " failed", thrown);
        }
    }

    private void serve(Communicator comm) {
        Parcel result = Parcel.END;
        Parcel next = Parcel.receiveResting(comm, 0);
        while (!next.endsTheWork()) {
            result = work(comm.rank(), next);
            result.send(comm, 0);
            next = Parcel.receiveResting(comm, 0);
        }
        next.rethrow(result);
    }

    /** Tasks stay on the caller's thread, with its locks and thread-locals, unless only that one may call MPI. */
    private void dealAndWork(Communicator comm, TaskBoard board) {
        Parcel first = board.take();
        int busy = 0;
        while (busy + 1 < comm.size() && dealOne(comm, board, busy + 1)) {
            busy++;
        }
        Runnable worker = () -> {
            for (Parcel input = first; input != null; input = board.take()) {
                board.put(work(0, input));
            }
        };
        int others = busy;
        Runnable dealer = () -> deal(comm, board, others);
        if (others == 0) {
            worker.run();
        } else if (CallGate.level() == ThreadLevel.MULTIPLE) {
            sideBySide(worker, dealer);
        } else {
            sideBySide(dealer, worker);
        }
    }

    private static void deal(Communicator comm, TaskBoard board, int busyAtFirst) {
        try {
            for (int busy = busyAtFirst; busy > 0; ) {
                Parcel result = Parcel.receiveResting(comm, PointToPoint.ANY_SOURCE);
                board.put(result);
                if (!dealOne(comm, board, result.maker())) {
                    busy--;
                }
            }
        } finally {
            board.stop();
        }
    }

    private static boolean dealOne(Communicator comm, TaskBoard board, int rank) {
        Parcel input = board.take();
        if (input != null) {
            input.send(comm, rank);
        }
        return input != null;
    }

    private static void sideBySide(Runnable here, Runnable onAnotherThread) {
        CompletableFuture<Void> other = CompletableFuture.runAsync(onAnotherThread, body -> {
            Thread thread = new Thread(body, "mpi-select-map");
            thread.setDaemon(true);
            thread.start();
        });
        here.run();
        try {
            other.join();
        } catch (CompletionException e) {
            throw new MpiException("Rank 0 could not go on with the map: " + e.getCause(), e.getCause());
        }
    }
}
