package org.mpiselect.spark;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectStreamClass;
import java.io.Serializable;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * {@link JavaSerialization} without what every row would repeat. Classes are only named, since a rank has its executor's,
 * and the schema of Spark SQL's rows is sent once. So one instance must decode, in order, what one has encoded.
 */
final class JavaRowFormat implements RowFormat {
    /** It is immutable. Spark SQL need not be on the class path. */
    private static final String SCHEMA_CLASS = "org.apache.spark.sql.types.StructType";

    private static final int KEPT_SCHEMAS = 256;

    private final IdentityHashMap<Object, Integer> sentSchemas = new IdentityHashMap<>();
    private final Map<Integer, @Nullable Object> receivedSchemas = new HashMap<>();
    private final Map<String, ObjectStreamClass> classes = new HashMap<>();

    /** Stands for a schema in the stream, and has its bytes only the first time. */
    private static final class SchemaNumber implements Serializable {
        private static final long serialVersionUID = 1;

        private final int number;
        private final byte @Nullable [] definition;

        SchemaNumber(int number, byte @Nullable [] definition) {
            this.number = number;
            this.definition = definition;
        }
    }

    @Override
    public byte[] encode(@Nullable Object row) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream(256);
        try {
            new Writer(bytes).writeWhole(row);
        } catch (IOException | RuntimeException e) {
            // The definitions in this row will never arrive.
            sentSchemas.clear();
            throw e;
        }
        return bytes.toByteArray();
    }

    @Override
    public @Nullable Object decode(byte[] bytes) throws IOException {
        return new Reader(bytes).readWhole();
    }

    private final class Writer extends JavaSerialization.Writer {
        Writer(ByteArrayOutputStream bytes) throws IOException {
            super(bytes);
        }

        @Override
        protected void writeClassDescriptor(ObjectStreamClass type) throws IOException {
            writeUTF(type.getName());
        }

        @Override
        protected Object replaceObject(Object value) throws IOException {
            if (!value.getClass().getName().equals(SCHEMA_CLASS)) {
                return super.replaceObject(value);
            }
            Integer known = sentSchemas.get(value);
            if (known != null) {
                return new SchemaNumber(known, null);
            }
            if (sentSchemas.size() == KEPT_SCHEMAS) {
                sentSchemas.clear();
            }
            int number = sentSchemas.size();
            sentSchemas.put(value, number);
            return new SchemaNumber(number, JavaSerialization.encode(value));
        }
    }

    private final class Reader extends JavaSerialization.Reader {
        Reader(byte[] bytes) throws IOException {
            super(bytes);
            enableResolveObject(true);
        }

        @Override
        protected ObjectStreamClass readClassDescriptor() throws IOException, ClassNotFoundException {
            String name = readUTF();
            ObjectStreamClass type = classes.get(name);
            if (type == null) {
                type = ObjectStreamClass.lookupAny(JavaSerialization.load(name));
                classes.put(name, type);
            }
            return type;
        }

        @Override
        protected Object resolveObject(Object value) throws IOException {
            if (!(value instanceof SchemaNumber schema)) {
                return value;
            }
            if (schema.definition != null) {
                receivedSchemas.put(schema.number, JavaSerialization.decode(schema.definition));
            }
            return Objects.requireNonNull(receivedSchemas.get(schema.number), "the schema of an earlier row");
        }
    }
}
