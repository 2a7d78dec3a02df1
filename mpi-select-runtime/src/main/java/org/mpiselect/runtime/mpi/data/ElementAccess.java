package org.mpiselect.runtime.mpi.data;

/** Turns one element in memory into a Java value, and back. */
public interface ElementAccess<T> {
    T read(BitAccess memory, long offset);

    void write(BitAccess memory, long offset, T value);

    /** Returns the form to use on many elements. The first call may take some milliseconds. */
    default ElementAccess<T> compiled() {
        return this;
    }
}
