package org.mpiselect.bench.rank;

import static org.mpiselect.binding.Native.MEMORY;

import org.mpiselect.MpiBuffer;
import org.mpiselect.binding.Allocator;
import org.mpiselect.binding.ArrayPins;
import org.mpiselect.runtime.mpi.data.BufferView;

/** A Java array, wrapped once. */
final class ArrayRegion implements Region {
    private final double[] array;
    private final MpiBuffer<Double> buffer;
    private final long bytes;

    /** What MPI is given if the array is not held in place. It is 0 until a loop needs it. */
    private long copy;

    ArrayRegion(int count) {
        array = new double[count];
        buffer = MpiBuffer.of(array);
        bytes = (long) count * Double.BYTES;
    }

    double[] array() {
        return array;
    }

    /** Returns an address for MPI, in the quickest way that this JVM allows. */
    long lend(boolean read) {
        if (bytes > BufferView.SMALL_BYTES && bytes >= ArrayPins.SMALLEST) {
            return ArrayPins.hold(array);
        }
        if (copy == 0) {
            copy = Allocator.allocate(bytes);
        }
        if (read) {
            MEMORY.copyFromArray(array, 0, array.length, copy);
        }
        return copy;
    }

    void takeBack(long lent, boolean written) {
        if (lent != copy) {
            ArrayPins.letGo(array, lent);
        } else if (written) {
            MEMORY.copyToArray(copy, array, 0, array.length);
        }
    }

    @Override
    public MpiBuffer<Double> buffer() {
        return buffer;
    }

    @Override
    public void close() {
        if (copy != 0) {
            Allocator.free(copy, bytes);
        }
    }
}
