package org.mpiselect.runtime.mpi.object;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.mpiselect.Blocks;
import org.mpiselect.Codec;
import org.mpiselect.Datatype;
import org.mpiselect.MpiBuffer;
import org.mpiselect.MpiException;
import org.mpiselect.runtime.mpi.data.Buffers;

/** A user's codec, with its failures made clear. */
record CheckedCodec<T>(Codec<T> codec) {
    /** What a rank announces in place of a length when it has nothing to send. */
    static final long FAILED = -1;

    /** Encoded objects, or as many empty ones and the reason. */
    record Parts(List<byte[]> bytes, @Nullable RuntimeException failure) {
        long[] lengths() {
            return bytes.stream()
                    .mapToLong(part -> failure == null ? part.length : FAILED)
                    .toArray();
        }

        MpiBuffer<Byte> first() {
            return MpiBuffer.of(bytes.get(0));
        }

        Blocks<Byte> joined() {
            Blocks<Byte> blocks = roomFor(lengths());
            for (int i = 0; i < bytes.size(); i++) {
                blocks.block(i).copyFrom(bytes.get(i));
            }
            return blocks;
        }

        /** Call this once the collective is over. */
        void rethrow() {
            if (failure != null) {
                throw failure;
            }
        }
    }

    static Blocks<Byte> roomFor(long... lengths) {
        long[] counts = Arrays.stream(lengths).map(each -> Math.max(each, 0)).toArray();
        return Blocks.of(Buffers.allocate(Datatype.BYTE, Arrays.stream(counts).sum()), counts);
    }

    byte[] encode(@Nullable T value) {
        if (value == null) {
            throw new IllegalArgumentException("This rank needs an object to send here, but got null.");
        }
        try {
            return Objects.requireNonNull(codec.encode(value), "The codec encoded an object as null");
        } catch (IOException e) {
            throw new UncheckedIOException(
                    "The codec cannot encode a " + value.getClass().getName() + ": " + e, e);
        }
    }

    Parts encodeOne(@Nullable T value) {
        return encodeEach(Collections.singletonList(value), 1);
    }

    /** Keeps a failure for later, since the other ranks are already in the collective. */
    Parts encodeEach(@Nullable List<? extends @Nullable T> values, int count) {
        try {
            if (values == null || values.size() != count) {
                throw new IllegalArgumentException("This rank needs " + count + " objects here, one for each rank, but"
                        + " got " + (values == null ? "null" : values.size()) + ".");
            }
            List<byte[]> bytes = new ArrayList<>(count);
            for (T value : values) {
                bytes.add(encode(value));
            }
            return new Parts(bytes, null);
        } catch (RuntimeException failure) {
            return new Parts(Collections.nCopies(count, new byte[0]), failure);
        }
    }

    /** Takes the length that the source announced. */
    T decode(MpiBuffer<Byte> bytes, long length, int source) {
        if (length == FAILED) {
            throw new MpiException(
                    "Rank " + source + " could not encode its object, so none arrived. See that rank's exception.");
        }
        return decode(bytes.toByteArray(), source);
    }

    T decode(byte[] bytes, int source) {
        try {
            return Objects.requireNonNull(codec.decode(bytes), "The codec decoded a message as null");
        } catch (IOException e) {
            throw new UncheckedIOException(
                    "The codec cannot decode the " + bytes.length + " bytes from rank " + source
                            + ", so check that both sides use the same one: " + e,
                    e);
        }
    }

    List<T> decodeEach(Blocks<Byte> blocks, long[] lengths) {
        return IntStream.range(0, lengths.length)
                .mapToObj(rank -> decode(blocks.block(rank), lengths[rank], rank))
                .toList();
    }
}
