package org.mpiselect.spark;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Collects rows for one message, each after its length. */
final class RowBatch {
    private static final int FULL_BYTES = 128 << 10;

    private final RowFormat format;
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();

    RowBatch(RowFormat format) {
        this.format = format;
    }

    void add(@Nullable Object row) throws IOException {
        byte[] encoded = format.encode(row);
        bytes.write(ByteBuffer.allocate(Integer.BYTES).putInt(encoded.length).array());
        bytes.write(encoded);
    }

    boolean isEmpty() {
        return bytes.size() == 0;
    }

    boolean isFull() {
        return bytes.size() >= FULL_BYTES;
    }

    /** Returns the message, and starts the next. */
    byte[] take() {
        byte[] message = bytes.toByteArray();
        bytes.reset();
        return message;
    }

    /** Gives messages of rows, and an empty one at the end. */
    interface Source {
        byte[] next() throws IOException;
    }

    private interface Step<V extends @Nullable Object> {
        V run() throws IOException;
    }

    /** The listener hears of each failure to get a row, before the reader does. */
    static <T extends @Nullable Object> Iterator<T> rowsOf(
            Source source, RowFormat format, Consumer<Throwable> listener) {
        return new Iterator<>() {
            private ByteBuffer batch = ByteBuffer.allocate(0);
            private boolean ended;

            @Override
            public boolean hasNext() {
                if (!ended && !batch.hasRemaining()) {
                    batch = ByteBuffer.wrap(watched(source::next));
                    ended = !batch.hasRemaining();
                }
                return !ended;
            }

            @Override
            @SuppressWarnings({"unchecked", "NullAway"}) // The other side wrote a T.
            public T next() {
                if (!hasNext()) {
                    throw new NoSuchElementException("The partition has no more rows.");
                }
                return (T) watched(() -> {
                    byte[] row = new byte[batch.getInt()];
                    batch.get(row);
                    return format.decode(row);
                });
            }

            private <V extends @Nullable Object> V watched(Step<V> step) {
                try {
                    return step.run();
                } catch (IOException e) {
                    listener.accept(e);
                    throw new UncheckedIOException(e.getMessage(), e);
                } catch (RuntimeException | Error e) {
                    listener.accept(e);
                    throw e;
                }
            }
        };
    }
}
