package org.mpiselect;

import java.io.IOException;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Objects;

/**
 * Turns objects into bytes and back, for {@link Communicator#objects}. There is none for Java serialisation, which
 * would let any peer run code in this process.
 */
public interface Codec<T> {
    /** UTF-8 without a terminator. It refuses malformed text rather than change it. */
    Codec<String> STRING = of(
            text -> {
                ByteBuffer encoded = StandardCharsets.UTF_8.newEncoder().encode(CharBuffer.wrap(text));
                return Arrays.copyOf(encoded.array(), encoded.limit());
            },
            bytes -> StandardCharsets.UTF_8
                    .newDecoder()
                    .decode(ByteBuffer.wrap(bytes))
                    .toString());

    /** Returns a value's bytes, which the codec must not change afterwards. */
    byte[] encode(T value) throws IOException;

    /** Returns the value that {@link #encode} made these bytes from. The codec may keep the array. */
    T decode(byte[] bytes) throws IOException;

    /**
     * Returns a codec for primitives and their boxes, strings, enums, arrays, records, lists, sets and maps, nested in
     * any way. It builds only the declared types, so a peer cannot make it run other code. It needs no running MPI, and
     * threads may share it.
     *
     * <p>Null is carried wherever a reference can stand, and {@link Void} has no other value. Strings and numbers
     * arrive bit for bit. Collections arrive as an {@code ArrayList}, {@code LinkedHashSet} or {@code LinkedHashMap}
     * in the sender's order, and an object that is referred to twice arrives as two.
     *
     * <p>The codec throws an {@link IOException} for a value that contains itself, nests deeper than 1,000 levels or
     * takes more than 2 GiB, and for bytes that are malformed or were written for another type. What it allocates is in
     * proportion to the bytes that it is given. The bytes are for passing between processes, not for keeping: another
     * release may refuse them.
     *
     * @throws IllegalArgumentException if the type has a part that cannot be carried; the message tells which
     */
    static <T> Codec<T> forType(Class<T> type) {
        return Providers.get().codec(type);
    }

    /**
     * Works like {@link #forType(Class)} for a generic type, as in
     * {@code Codec.forType(new Codec.TypeOf<List<String>>() {})}.
     */
    static <T> Codec<T> forType(TypeOf<T> type) {
        if (type.getClass().getGenericSuperclass() instanceof ParameterizedType token
                && token.getRawType().equals(TypeOf.class)) {
            return Providers.get().codec(token.getActualTypeArguments()[0]);
        }
        throw new IllegalArgumentException(type.getClass().getName()
                + " does not name its type to Codec.TypeOf. Write it like new Codec.TypeOf<List<String>>() {}.");
    }

    /** Works like {@link #forType(Class)} for a type that reflection has given. */
    static Codec<Object> forType(Type type) {
        return Providers.get().codec(type);
    }

    /** Returns the codec of two functions. */
    static <T> Codec<T> of(Conversion<T, byte[]> encoder, Conversion<byte[], T> decoder) {
        Objects.requireNonNull(encoder, "encoder");
        Objects.requireNonNull(decoder, "decoder");
        return new Codec<>() {
            @Override
            public byte[] encode(T value) throws IOException {
                return encoder.apply(value);
            }

            @Override
            public T decode(byte[] bytes) throws IOException {
                return decoder.apply(bytes);
            }
        };
    }

    /** Names a generic type, which a class literal cannot. An anonymous subclass keeps {@code T} for run time. */
    abstract class TypeOf<T> {
        /** Creates one. */
        protected TypeOf() {}
    }

    /** One direction of a codec. */
    @FunctionalInterface
    interface Conversion<A, B> {
        /** Converts a value. */
        B apply(A from) throws IOException;
    }
}
