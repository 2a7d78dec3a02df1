package org.mpiselect.runtime.mpi.collective;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.zip.CRC32C;
import org.mpiselect.Communicator;
import org.mpiselect.MpiBuffer;
import org.mpiselect.Op;
import org.mpiselect.runtime.mpi.data.BufferView;
import org.mpiselect.runtime.mpi.data.HalfFloat;
import org.mpiselect.runtime.mpi.data.PredefinedType;
import org.mpiselect.runtime.mpi.data.ReductionFamily;
import org.mpiselect.runtime.mpi.data.Scalar;

/**
 * The mean over all ranks: the library's sum, divided in Java.
 *
 * <p>MPI does not promise every rank the same sum, since each may add in its own order. So the ranks compare checksums,
 * and take rank 0's result if those differ. That keeps the library's own fast algorithm in the usual case.
 */
public final class Averages {
    /** So many values stay in the cache while they are divided and checked. */
    private static final int CACHED = 4096;

    /** So many 16-bit values are widened at a time. */
    private static final int WIDENED = 1 << 22;

    private Averages() {}

    public static void allReduce(Communicator comm, MpiBuffer<?> buffer) {
        BufferView<?> view = BufferView.of(buffer);
        if (!(view.type() instanceof PredefinedType<?> type
                && (type.arithmetic() == ReductionFamily.FLOATING || type.arithmetic() == ReductionFamily.COMPLEX))) {
            throw new IllegalArgumentException("A buffer of " + view.type() + " cannot hold an average. Use a"
                    + " predefined floating-point or complex type, or allReduce with Op.SUM and divide as you need.");
        }
        view.requireWritable();
        HalfFloat half = type.half();
        if (half != null) {
            asFloats(comm, view, half);
            return;
        }
        comm.allReduce(view, Op.SUM);
        long checksum = divide(view, type, comm.size());
        long[] extremes = {checksum, -checksum};
        comm.allReduce(extremes, Op.MAX);
        if (extremes[0] != -extremes[1]) {
            comm.broadcast(view, 0);
        }
    }

    /** Returns a checksum of the quotients. Multiplying by the reciprocal would round twice. */
    private static long divide(BufferView<?> view, PredefinedType<?> type, int ranks) {
        CRC32C checksum = new CRC32C();
        boolean single = type.scalar() == Scalar.FLOAT;
        float[] floats = {};
        double[] doubles = {};
        ByteBuffer bytes = ByteBuffer.allocate(0);
        for (long done = 0; done < view.count(); done += CACHED) {
            BufferView<?> part = view.slice(done, Math.min(CACHED, view.count() - done));
            if (part.bytes() != bytes.capacity()) {
                bytes = ByteBuffer.allocate((int) part.bytes()).order(ByteOrder.nativeOrder());
                floats = new float[single ? bytes.capacity() / Float.BYTES : 0];
                doubles = new double[single ? 0 : bytes.capacity() / Double.BYTES];
            }
            if (single) {
                part.copyTo(floats);
                divide(floats, ranks);
                part.copyFrom(floats);
                bytes.clear().asFloatBuffer().put(floats);
            } else {
                part.copyTo(doubles);
                divide(doubles, ranks);
                part.copyFrom(doubles);
                bytes.clear().asDoubleBuffer().put(doubles);
            }
            checksum.update(bytes);
        }
        return checksum.getValue();
    }

    private static void divide(float[] values, float ranks) {
        for (int i = 0; i < values.length; i++) {
            values[i] /= ranks;
        }
    }

    private static void divide(double[] values, double ranks) {
        for (int i = 0; i < values.length; i++) {
            values[i] /= ranks;
        }
    }

    /** A sum in 16 bits would overflow long before the mean does, and lose most of its digits. */
    private static void asFloats(Communicator comm, BufferView<?> view, HalfFloat half) {
        for (long done = 0; done < view.count(); done += WIDENED) {
            BufferView<?> part = view.slice(done, Math.min(WIDENED, view.count() - done));
            short[] bits = part.toShortArray();
            float[] wide = new float[bits.length];
            for (int i = 0; i < bits.length; i++) {
                wide[i] = half.widen(bits[i]);
            }
            allReduce(comm, MpiBuffer.of(wide));
            for (int i = 0; i < bits.length; i++) {
                bits[i] = half.narrow(wide[i]);
            }
            part.copyFrom(bits);
        }
    }
}
