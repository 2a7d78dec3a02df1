/**
 * Datatypes and buffers. A {@code Type} knows its layout in Java, a {@code Storage} is where bytes live, and a
 * {@code BufferView} is so many elements of a type in a storage.
 *
 * <p>Nothing here needs MPI to be running. Memory that we free counts the calls that use it, and outlives any loop over its
 * elements, so that using it after it is closed throws and never crashes.
 */
package org.mpiselect.runtime.mpi.data;
