package org.mpiselect.runtime.launch;

import java.io.IOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.mpiselect.binding.Log;

/** A thread that empties one stream. */
final class StreamCopier {
    /** After the starter's end, a stream that stays silent this long is held open by a stranger. */
    private static final long SILENCE_NANOS = 1_000_000_000;

    interface Source {
        int read(byte[] bytes) throws IOException;
    }

    interface Receiver {
        void accept(byte[] bytes, int length) throws IOException;
    }

    private final Thread thread;
    private volatile boolean reading;
    private volatile long readingSince;
    private volatile @Nullable Throwable failure;

    StreamCopier(String name, Source source, Receiver receiver, Runnable atEnd) {
        thread = new Thread(() -> run(source, receiver, atEnd), "mpi-select " + name);
        thread.setDaemon(true);
    }

    void start() {
        thread.start();
    }

    /** Waits until all has been delivered, however slow the receiver is. */
    void drain() throws InterruptedException {
        long since = System.nanoTime();
        while (thread.isAlive() && !(reading && System.nanoTime() - Math.max(since, readingSince) > SILENCE_NANOS)) {
            thread.join(50);
        }
    }

    /** Returns what it has died of, such as a full heap. The job would then wait for ever on a full pipe. */
    Optional<Throwable> failure() {
        return Optional.ofNullable(failure);
    }

    boolean isCurrentThread() {
        return Thread.currentThread().equals(thread);
    }

    private void run(Source source, Receiver receiver, Runnable atEnd) {
        byte[] bytes = new byte[1 << 16];
        try {
            for (int length = read(source, bytes); length >= 0; length = read(source, bytes)) {
                receiver.accept(bytes, length);
            }
        } catch (IOException e) {
            Log.debug(StreamCopier.class, thread.getName() + " ended early", e);
        } catch (RuntimeException | Error e) {
            failure = e;
        } finally {
            atEnd.run();
        }
    }

    private int read(Source source, byte[] bytes) throws IOException {
        readingSince = System.nanoTime();
        reading = true;
        try {
            return source.read(bytes);
        } finally {
            reading = false;
        }
    }
}
