package org.mpiselect.runtime.mpi.data;

import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.nio.ShortBuffer;
import java.util.Objects;

/**
 * A view of numbers in an {@link Allocation}. In a loop the JIT moves its checks out, and leaves what it would for an
 * array. It is a class of its own so that the JIT can tell it from slower views at each place in the user's code.
 */
final class AllocatedView<T> extends BufferView<T> {
    private final Allocation memory;
    private final Buffer values;
    private final int length;

    AllocatedView(Allocation memory, long offset, Type<T> type, long count, boolean readOnly, boolean owner) {
        super(memory, offset, type, count, readOnly, owner, null);
        this.memory = memory;
        length = (int) count;
        ByteBuffer bytes = memory.bytes(offset, (int) bytes());
        values = switch (Objects.requireNonNull(type.scalar())) {
            case BOOLEAN, BYTE -> bytes;
            case SHORT -> bytes.asShortBuffer();
            case CHAR -> bytes.asCharBuffer();
            case INT -> bytes.asIntBuffer();
            case LONG -> bytes.asLongBuffer();
            case FLOAT -> bytes.asFloatBuffer();
            case DOUBLE -> bytes.asDoubleBuffer();
        };
    }

    /** Tells whether an NIO buffer can stand for so many elements. */
    static boolean suits(Type<?> type, long count) {
        Scalar scalar = type.scalar();
        return scalar != null
                && scalar != Scalar.BOOLEAN
                && type.isDense()
                && type.size() == scalar.width()
                && count * scalar.width() <= Allocation.LARGEST_VIEW;
    }

    /** Java 17 takes only the check of an int out of a loop. */
    private int toRead(long index) {
        int small = (int) index;
        if (small != index) {
            Objects.checkIndex(index, count());
        }
        Objects.checkIndex(small, length);
        memory.beginAccess();
        return small;
    }

    private int toWrite(long index) {
        int small = toRead(index);
        requireWritable();
        return small;
    }

    @Override
    public byte getByte(long index) {
        if (!(values instanceof ByteBuffer typed)) {
            return super.getByte(index);
        }
        byte value = typed.get(toRead(index));
        memory.endAccess();
        return value;
    }

    @Override
    public void setByte(long index, byte value) {
        if (values instanceof ByteBuffer typed) {
            typed.put(toWrite(index), value);
            memory.endAccess();
        } else {
            super.setByte(index, value);
        }
    }

    @Override
    public short getShort(long index) {
        if (!(values instanceof ShortBuffer typed)) {
            return super.getShort(index);
        }
        short value = typed.get(toRead(index));
        memory.endAccess();
        return value;
    }

    @Override
    public void setShort(long index, short value) {
        if (values instanceof ShortBuffer typed) {
            typed.put(toWrite(index), value);
            memory.endAccess();
        } else {
            super.setShort(index, value);
        }
    }

    @Override
    public char getChar(long index) {
        if (!(values instanceof CharBuffer typed)) {
            return super.getChar(index);
        }
        char value = typed.get(toRead(index));
        memory.endAccess();
        return value;
    }

    @Override
    public void setChar(long index, char value) {
        if (values instanceof CharBuffer typed) {
            typed.put(toWrite(index), value);
            memory.endAccess();
        } else {
            super.setChar(index, value);
        }
    }

    @Override
    public int getInt(long index) {
        if (!(values instanceof IntBuffer typed)) {
            return super.getInt(index);
        }
        int value = typed.get(toRead(index));
        memory.endAccess();
        return value;
    }

    @Override
    public void setInt(long index, int value) {
        if (values instanceof IntBuffer typed) {
            typed.put(toWrite(index), value);
            memory.endAccess();
        } else {
            super.setInt(index, value);
        }
    }

    @Override
    public long getLong(long index) {
        if (!(values instanceof LongBuffer typed)) {
            return super.getLong(index);
        }
        long value = typed.get(toRead(index));
        memory.endAccess();
        return value;
    }

    @Override
    public void setLong(long index, long value) {
        if (values instanceof LongBuffer typed) {
            typed.put(toWrite(index), value);
            memory.endAccess();
        } else {
            super.setLong(index, value);
        }
    }

    @Override
    public float getFloat(long index) {
        if (!(values instanceof FloatBuffer typed)) {
            return super.getFloat(index);
        }
        float value = typed.get(toRead(index));
        memory.endAccess();
        return value;
    }

    @Override
    public void setFloat(long index, float value) {
        if (values instanceof FloatBuffer typed) {
            typed.put(toWrite(index), value);
            memory.endAccess();
        } else {
            super.setFloat(index, value);
        }
    }

    @Override
    public double getDouble(long index) {
        if (!(values instanceof DoubleBuffer typed)) {
            return super.getDouble(index);
        }
        double value = typed.get(toRead(index));
        memory.endAccess();
        return value;
    }

    @Override
    public void setDouble(long index, double value) {
        if (values instanceof DoubleBuffer typed) {
            typed.put(toWrite(index), value);
            memory.endAccess();
        } else {
            super.setDouble(index, value);
        }
    }
}
