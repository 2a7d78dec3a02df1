package org.mpiselect.runtime.codec;

import java.io.IOException;
import java.lang.reflect.Array;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Optional;

/** A primitive or its box. Floating-point numbers keep every bit. */
enum Primitive implements Format {
    BOOLEAN(boolean.class, Boolean.class, 1),
    BYTE(byte.class, Byte.class, Byte.BYTES),
    SHORT(short.class, Short.class, Short.BYTES),
    CHAR(char.class, Character.class, Character.BYTES),
    INT(int.class, Integer.class, Integer.BYTES),
    LONG(long.class, Long.class, Long.BYTES),
    FLOAT(float.class, Float.class, Float.BYTES),
    DOUBLE(double.class, Double.class, Double.BYTES);

    private final Class<?> plain;
    private final Class<?> box;
    private final int width;

    Primitive(Class<?> plain, Class<?> box, int width) {
        this.plain = plain;
        this.box = box;
        this.width = width;
    }

    static Optional<Primitive> of(Class<?> type) {
        return Arrays.stream(values())
                .filter(each -> each.plain == type || each.box == type)
                .findFirst();
    }

    Class<?> box() {
        return box;
    }

    @Override
    public void write(Object value, Output out) throws IOException {
        ByteBuffer bytes = out.room(width);
        switch (this) {
            case BOOLEAN -> out.putFlag((Boolean) value);
            case BYTE -> bytes.put((Byte) value);
            case SHORT -> bytes.putShort((Short) value);
            case CHAR -> bytes.putChar((Character) value);
            case INT -> bytes.putInt((Integer) value);
            case LONG -> bytes.putLong((Long) value);
            case FLOAT -> bytes.putFloat((Float) value);
            case DOUBLE -> bytes.putDouble((Double) value);
        }
    }

    @Override
    public Object read(Input in) throws IOException {
        ByteBuffer bytes = in.need(width);
        return switch (this) {
            case BOOLEAN -> in.flag();
            case BYTE -> bytes.get();
            case SHORT -> bytes.getShort();
            case CHAR -> bytes.getChar();
            case INT -> bytes.getInt();
            case LONG -> bytes.getLong();
            case FLOAT -> bytes.getFloat();
            case DOUBLE -> bytes.getDouble();
        };
    }

    /** An array of primitives, which is copied in bulk. */
    record ArrayOf(Primitive element) implements Format {
        @Override
        public void write(Object array, Output out) throws IOException {
            int length = Array.getLength(array);
            out.putInt(length);
            ByteBuffer bytes = out.next((long) length * element.width);
            switch (element) {
                case BOOLEAN -> {
                    for (boolean flag : (boolean[]) array) {
                        bytes.put((byte) (flag ? 1 : 0));
                    }
                }
                case BYTE -> bytes.put((byte[]) array);
                case SHORT -> bytes.asShortBuffer().put((short[]) array);
                case CHAR -> bytes.asCharBuffer().put((char[]) array);
                case INT -> bytes.asIntBuffer().put((int[]) array);
                case LONG -> bytes.asLongBuffer().put((long[]) array);
                case FLOAT -> bytes.asFloatBuffer().put((float[]) array);
                case DOUBLE -> bytes.asDoubleBuffer().put((double[]) array);
            }
        }

        @Override
        public Object read(Input in) throws IOException {
            int length = in.length(element.width);
            long bytes = (long) length * element.width;
            Object array = Array.newInstance(element.plain, length);
            switch (element) {
                case BOOLEAN -> {
                    for (int i = 0; i < length; i++) {
                        ((boolean[]) array)[i] = in.flag();
                    }
                }
                case BYTE -> in.next(bytes).get((byte[]) array);
                case SHORT -> in.next(bytes).asShortBuffer().get((short[]) array);
                case CHAR -> in.next(bytes).asCharBuffer().get((char[]) array);
                case INT -> in.next(bytes).asIntBuffer().get((int[]) array);
                case LONG -> in.next(bytes).asLongBuffer().get((long[]) array);
                case FLOAT -> in.next(bytes).asFloatBuffer().get((float[]) array);
                case DOUBLE -> in.next(bytes).asDoubleBuffer().get((double[]) array);
            }
            return array;
        }
    }
}
