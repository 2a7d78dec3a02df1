package org.mpiselect.spark;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Iterator;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import org.mpiselect.MpiException;
import org.mpiselect.spark.Connection.Kind;

/**
 * A rank's side of the exchange that {@link RankRows} serves. It remembers a row that did not get through, since a thread
 * pool swallows exceptions, and Spark would take the rest for the whole partition.
 */
final class RankPartition {
    private final Connection task;
    private final RankWork work;
    private final RowBatch output;
    private final AtomicReference<@Nullable Throwable> firstLoss = new AtomicReference<>();
    private boolean ended;

    RankPartition(Connection task, RankWork work) {
        this.task = task;
        this.work = work;
        output = new RowBatch(work.newRowFormat());
    }

    Iterator<@Nullable Object> input() {
        return RowBatch.<@Nullable Object>rowsOf(this::nextInput, work.newRowFormat(), this::lose);
    }

    private byte[] nextInput() throws IOException {
        flush();
        task.send(Kind.NEED_ROWS, new byte[0]);
        return task.receive().bytes();
    }

    synchronized void emit(@Nullable Object row) {
        try {
            if (ended) {
                throw new IllegalStateException("The task has returned, so its partition takes no more rows. Wait for"
                        + " the threads that make rows before returning.");
            }
            output.add(row);
            if (output.isFull()) {
                flush();
            }
        } catch (IOException e) {
            lose(e);
            throw new UncheckedIOException("A row cannot be sent to Spark: " + e.getMessage(), e);
        } catch (RuntimeException | Error e) {
            lose(e);
            throw e;
        }
    }

    private synchronized void flush() throws IOException {
        if (!output.isEmpty()) {
            task.send(Kind.ROWS, output.take());
        }
    }

    /** Waits until the task has all rows, since the kernel gives up on those of a process that has ended. */
    synchronized void finish() throws IOException {
        ended = true;
        requireNoLoss();
        flush();
        task.send(Kind.ROWS, new byte[0]);
        task.receive();
        task.close();
    }

    private void lose(Throwable cause) {
        firstLoss.compareAndSet(null, cause);
    }

    void requireNoLoss() {
        Throwable cause = firstLoss.get();
        if (cause != null) {
            throw new MpiException("A row was lost, though the task did not throw: " + cause, cause);
        }
    }
}
