package org.mpiselect.spark;

import java.io.IOException;
import java.nio.ByteBuffer;
import org.apache.spark.serializer.SerializerInstance;
import org.jspecify.annotations.Nullable;
import scala.reflect.ClassTag;
import scala.reflect.ClassTag$;

/**
 * Turns a row into bytes and back. Each row has a stream of its own: one for many would send an object that is changed and
 * sent again as a reference to its old state.
 */
interface RowFormat {
    byte[] encode(@Nullable Object row) throws IOException;

    @Nullable
    Object decode(byte[] bytes) throws IOException;

    static RowFormat of(SerializerInstance serializer) {
        ClassTag<@Nullable Object> any = ClassTag$.MODULE$.apply(Object.class);
        return new RowFormat() {
            @Override
            public byte[] encode(@Nullable Object row) {
                ByteBuffer buffer = serializer.serialize(row, any);
                byte[] bytes = new byte[buffer.remaining()];
                buffer.get(bytes);
                return bytes;
            }

            @Override
            public @Nullable Object decode(byte[] bytes) {
                return serializer.deserialize(ByteBuffer.wrap(bytes), any);
            }
        };
    }
}
