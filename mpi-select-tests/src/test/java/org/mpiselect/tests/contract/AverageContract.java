package org.mpiselect.tests.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import org.mpiselect.Communicator;
import org.mpiselect.Complex;
import org.mpiselect.Datatype;
import org.mpiselect.Mpi;
import org.mpiselect.MpiBuffer;
import org.mpiselect.junit.MpiTest;

/** The averaging allReduce. */
interface AverageContract {
    @MpiTest
    default void anAverageIsTheSumDividedOnce(Mpi mpi) {
        Communicator world = mpi.world();
        int last = world.size() - 1;
        assertThat(world.allReduceAverage(world.rank())).isEqualTo(last / 2.0);

        // Only the last rank adds anything, so the sums are exact. The first and last values lie outside the slice.
        float[] floats = new float[9002];
        float[] expected = new float[floats.length];
        for (int i = 1; i < floats.length - 1; i++) {
            floats[i] = world.rank() == last ? (float) i : 0;
            expected[i] = (float) i / world.size();
        }
        floats[0] = expected[0] = floats[9001] = expected[9001] = -7;
        world.allReduceAverage(MpiBuffer.of(floats, 1, 9000));
        assertThat(floats).isEqualTo(expected);

        try (MpiBuffer<Complex> complex = mpi.allocate(Datatype.DOUBLE_COMPLEX, 1)) {
            complex.set(0, Complex.of(world.rank(), 5));
            world.allReduceAverage(complex);
            assertThat(complex.get(0)).isEqualTo(Complex.of(last / 2.0, 5));
        }
    }

    @MpiTest
    default void anAverageOfHalvesDoesNotOverflow(Mpi mpi) {
        try (MpiBuffer<Float> halves = mpi.allocate(Datatype.FLOAT16, 2)) {
            halves.copyFrom(List.of(65504f, (float) mpi.world().rank()));
            mpi.world().allReduceAverage(halves);
            assertThat(halves.toList()).containsExactly(65504f, (mpi.world().size() - 1) / 2f);
        }
    }

    /** A sum of NaNs keeps the payload of one operand, so it shows the order in which a rank has added. */
    @MpiTest
    default void anAverageHasTheSameBitsOnEveryRank(Communicator world) {
        double mean = world.allReduceAverage(Double.longBitsToDouble(0x7ff8_0000_0000_0001L + world.rank()));
        long bits = Double.doubleToRawLongBits(mean);
        assertThat(mean).isNaN();
        assertThat(world.allGather(bits)).containsOnly(bits);
    }

    @MpiTest
    default void integersCannotHoldAnAverage(Communicator world) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> world.allReduceAverage(MpiBuffer.of(new int[] {1})))
                .withMessageContaining("A buffer of INT cannot hold an average");
    }
}
