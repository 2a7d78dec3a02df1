package org.mpiselect;

import java.util.Arrays;
import java.util.List;

/**
 * Reads and writes the elements of an {@link MpiBuffer}. The unboxed forms throw unless they match the element type.
 * Each access checks that the memory is alive, so copy in bulk where speed matters.
 *
 * <p>None of these methods calls MPI or is collective.
 */
public interface Elements<T> {
    /** Returns the number of elements. */
    long count();

    /** Returns an element, boxed. */
    T get(long index);

    /** Sets an element. */
    void set(long index, T value);

    /** Fills this buffer from one that holds exactly as much data; their layouts may differ. */
    void copyFrom(MpiBuffer<T> source);

    /** Fills this buffer from a list of exactly its size, such as one of records. A null in it leaves the buffer as it was. */
    void copyFrom(List<? extends T> source);

    /** Fills this buffer from an array of exactly its size. */
    default void copyFrom(T[] source) {
        copyFrom(Arrays.asList(source));
    }

    /** Copies this buffer into an array of exactly its size. */
    void copyTo(T[] target);

    /** Returns a copy of the elements, which cannot be changed. */
    List<T> toList();

    /** Returns an element. */
    boolean getBoolean(long index);

    /** Sets an element. */
    void setBoolean(long index, boolean value);

    /** Fills this buffer from an array of exactly its size. */
    void copyFrom(boolean[] source);

    /** Copies this buffer into an array of exactly its size. */
    void copyTo(boolean[] target);

    /** Returns a copy of the data. */
    boolean[] toBooleanArray();

    /** Returns an element. */
    byte getByte(long index);

    /** Sets an element. */
    void setByte(long index, byte value);

    /** Fills this buffer from an array of exactly its size. */
    void copyFrom(byte[] source);

    /** Copies this buffer into an array of exactly its size. */
    void copyTo(byte[] target);

    /** Returns a copy of the data. */
    byte[] toByteArray();

    /** Returns an element. */
    short getShort(long index);

    /** Sets an element. */
    void setShort(long index, short value);

    /** Fills this buffer from an array of exactly its size. */
    void copyFrom(short[] source);

    /** Copies this buffer into an array of exactly its size. */
    void copyTo(short[] target);

    /** Returns a copy of the data. */
    short[] toShortArray();

    /** Returns an element. */
    char getChar(long index);

    /** Sets an element. */
    void setChar(long index, char value);

    /** Fills this buffer from an array of exactly its size. */
    void copyFrom(char[] source);

    /** Copies this buffer into an array of exactly its size. */
    void copyTo(char[] target);

    /** Returns a copy of the data. */
    char[] toCharArray();

    /** Returns an element. */
    int getInt(long index);

    /** Sets an element. */
    void setInt(long index, int value);

    /** Fills this buffer from an array of exactly its size. */
    void copyFrom(int[] source);

    /** Copies this buffer into an array of exactly its size. */
    void copyTo(int[] target);

    /** Returns a copy of the data. */
    int[] toIntArray();

    /** Returns an element. */
    long getLong(long index);

    /** Sets an element. */
    void setLong(long index, long value);

    /** Fills this buffer from an array of exactly its size. */
    void copyFrom(long[] source);

    /** Copies this buffer into an array of exactly its size. */
    void copyTo(long[] target);

    /** Returns a copy of the data. */
    long[] toLongArray();

    /** Returns an element. */
    float getFloat(long index);

    /** Sets an element. */
    void setFloat(long index, float value);

    /** Fills this buffer from an array of exactly its size. */
    void copyFrom(float[] source);

    /** Copies this buffer into an array of exactly its size. */
    void copyTo(float[] target);

    /** Returns a copy of the data. */
    float[] toFloatArray();

    /** Returns an element. */
    double getDouble(long index);

    /** Sets an element. */
    void setDouble(long index, double value);

    /** Fills this buffer from an array of exactly its size. */
    void copyFrom(double[] source);

    /** Copies this buffer into an array of exactly its size. */
    void copyTo(double[] target);

    /** Returns a copy of the data. */
    double[] toDoubleArray();
}
