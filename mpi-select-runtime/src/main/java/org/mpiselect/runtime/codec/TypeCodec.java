package org.mpiselect.runtime.codec;

import java.io.IOException;
import java.lang.reflect.Type;
import java.util.Objects;
import org.mpiselect.Codec;

/** What {@link Codec#forType} returns. It never changes, so threads may share it. */
public final class TypeCodec<T> implements Codec<T> {
    private final Type type;
    private final Format.Slot whole;
    private final int checksum;

    public TypeCodec(Type type) {
        this.type = Objects.requireNonNull(type, "type");
        Formats formats = new Formats(type);
        whole = formats.build();
        checksum = formats.checksum();
    }

    @Override
    public byte[] encode(T value) throws IOException {
        Output out = new Output();
        out.putInt(checksum);
        whole.write(value, out);
        return out.toArray();
    }

    @Override
    @SuppressWarnings({"unchecked", "NullAway"}) // The formats follow T, and null comes out only where null went in.
    public T decode(byte[] bytes) throws IOException {
        Input in = new Input(bytes);
        if (in.getInt() != checksum) {
            throw new IOException("The bytes were not written by " + this
                    + ". Both sides must declare the same type, with the same components and constants.");
        }
        Object value = whole.read(in);
        in.requireEnd();
        return (T) value;
    }

    @Override
    public String toString() {
        return "Codec.forType(" + type.getTypeName() + ")";
    }
}
