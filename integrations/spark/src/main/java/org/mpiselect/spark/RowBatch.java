package org.mpiselect.spark;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Iterator;
import java.util.NoSuchElementException;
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

    static <T extends @Nullable Object> Iterator<T> rowsOf(Source source, RowFormat format) {
        return new Iterator<>() {
            private ByteBuffer batch = ByteBuffer.allocate(0);
            private boolean ended;

            @Override
            public boolean hasNext() {
                if (!ended && !batch.hasRemaining()) {
                    try {
                        batch = ByteBuffer.wrap(source.next());
                    } catch (IOException e) {
                        throw new UncheckedIOException(e.getMessage(), e);
                    }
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
                byte[] row = new byte[batch.getInt()];
                batch.get(row);
                try {
                    return (T) format.decode(row);
                } catch (IOException e) {
                    throw new UncheckedIOException(e.getMessage(), e);
                }
            }
        };
    }
}
