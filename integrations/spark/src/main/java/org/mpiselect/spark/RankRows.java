package org.mpiselect.spark;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.Iterator;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.spark.BarrierTaskContext;
import org.apache.spark.TaskContext;
import org.apache.spark.util.TaskCompletionListener;
import org.jspecify.annotations.Nullable;
import org.mpiselect.spark.Connection.Kind;
import org.mpiselect.spark.Connection.Message;

/**
 * A task's exchange of rows with its rank. The task's own thread does all of it, as Spark's iterators expect. It writes
 * only when the rank has asked and is waiting, so the two never block each other.
 */
final class RankRows implements TaskCompletionListener {
    private static final byte[] END = {};

    /** The latest exchange of each running task, by the id of its attempt. */
    private static final Map<Long, RankRows> LATEST = new ConcurrentHashMap<>();

    private final BarrierTaskContext context;
    private final Iterator<?> input;
    private final RowBatch nextInput;
    private final JobLink link;
    private @Nullable Connection rank;
    private @Nullable FileChannel spool;
    private boolean rankDone;
    private boolean broken = true;

    private RankRows(BarrierTaskContext context, Iterator<?> input, RowFormat format) {
        this.context = context;
        this.input = input;
        nextInput = new RowBatch(format);
        link = new JobLink(context);
    }

    static <T extends @Nullable Object, R extends @Nullable Object> Iterator<R> start(
            int rdd, RankWork work, RankOptions options, Iterator<T> input) throws IOException {
        BarrierTaskContext context = BarrierTaskContext.get();
        RankRows rows = new RankRows(context, input, work.newRowFormat());
        RankRows earlier = LATEST.put(context.taskAttemptId(), rows);
        if (earlier != null) {
            earlier.finishIntoFile();
        }
        context.addTaskCompletionListener(rows);
        rows.begin(rdd, work, options);
        return RowBatch.rowsOf(rows::nextOutput, work.newRowFormat(), failure -> {});
    }

    private void begin(int rdd, RankWork work, RankOptions options) throws IOException {
        Roster roster = link.join(rdd, options);
        boolean renumbered = !roster.inLaunchOrder().equals(roster.members());
        rank = link.rank();
        send(Kind.WORK, JavaSerialization.encode(new RankMain.Setup(work, context.partitionId(), renumbered)));
        broken = false;
    }

    private byte[] nextOutput() throws IOException {
        if (spool == null) {
            return fromRank();
        }
        DataInputStream in = new DataInputStream(Channels.newInputStream(spool));
        return in.readNBytes(in.readInt());
    }

    /** Serves the rank until it has rows to give. Their end comes only once the whole job has succeeded. */
    private byte[] fromRank() throws IOException {
        if (rankDone) {
            return END;
        }
        if (broken) {
            throw new IOException("The exchange with the rank has failed before, and cannot go on.");
        }
        broken = true;
        Message message = receive();
        for (; message.kind() == Kind.NEED_ROWS; message = receive()) {
            readInput();
            send(Kind.ROWS, nextInput.take());
            readInput();
        }
        if (message.bytes().length == 0) {
            send(Kind.ROWS, END);
            link.awaitSuccess();
            link.close();
            rankDone = true;
        }
        broken = false;
        return message.bytes();
    }

    private void readInput() throws IOException {
        while (!nextInput.isFull() && input.hasNext()) {
            nextInput.add(input.next());
        }
        // The input may have added a listener that closes it, and the last to be added is the first to run.
        if (!context.isCompleted()) {
            context.addTaskCompletionListener(this);
        }
    }

    private Message receive() throws IOException {
        try {
            return Objects.requireNonNull(rank).receive();
        } catch (IOException e) {
            throw link.rankLost();
        }
    }

    private void send(Kind kind, byte[] bytes) throws IOException {
        try {
            Objects.requireNonNull(rank).send(kind, bytes);
        } catch (IOException e) {
            throw link.rankLost();
        }
    }

    /**
     * Makes way for a second job in the same stage. One of its ranks could wait in a collective without asking for
     * rows, and so stall a rank of this job that the others need.
     */
    private void finishIntoFile() throws IOException {
        FileChannel file = FileChannel.open(
                Files.createTempFile("mpi-select-spark-", ".rows"),
                StandardOpenOption.READ,
                StandardOpenOption.WRITE,
                StandardOpenOption.DELETE_ON_CLOSE);
        spool = file;
        DataOutputStream out = new DataOutputStream(Channels.newOutputStream(file));
        byte[] batch;
        do {
            batch = fromRank();
            out.writeInt(batch.length);
            out.write(batch);
        } while (batch.length > 0);
        file.position(0);
    }

    /** If the rows were not all read, the rank still runs to its end, since the other ranks may need it. */
    @Override
    public void onTaskCompletion(TaskContext completed) {
        try (link) {
            while (!rankDone && !broken && !completed.isFailed() && !completed.isInterrupted()) {
                fromRank();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            broken = true;
            LATEST.remove(context.taskAttemptId());
            if (spool != null) {
                Background.close(spool);
            }
        }
    }
}
