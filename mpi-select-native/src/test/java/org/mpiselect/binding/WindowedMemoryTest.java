package org.mpiselect.binding;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.util.Arrays;
import java.util.stream.LongStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What JNI and JNA write through their windows is what FFM reads, and the other way round. */
class WindowedMemoryTest {
    private static final long WINDOW = 1L << 30;

    @ParameterizedTest
    @ValueSource(strings = {"jni", "jna"})
    void copiesAcrossTheEdgeOfAWindowAtAnyAlignment(String backend) {
        assumeTrue(backend.equals("jna") || OwnCode.isBuilt(), "needs a build with a C compiler");
        Memory windowed = Backends.choose(backend, 25).memory();
        Memory plain = Backends.choose("ffm", 25).memory();
        long block = Allocator.allocate(2 * WINDOW);
        long edge = (block + WINDOW + (1 << 20)) & -WINDOW;
        for (int before : new int[] {8000, 8003, 8, 3, 0}) {
            long[] values = LongStream.range(0, 3000)
                    .map(i -> (i + before) * 0x0101_0103_0507L)
                    .toArray();
            long[] back = new long[values.length];
            windowed.copyFromArray(values, 0, values.length, edge - before);
            plain.copyToArray(edge - before, back, 0, back.length);
            assertThat(back).isEqualTo(values);
            assertThat(windowed.getLong(edge - before)).isEqualTo(values[0]);

            windowed.copyToArray(edge - before, back, 1, back.length - 1);
            assertThat(back).endsWith(Arrays.copyOf(values, values.length - 1));
        }
        Allocator.free(block, 2 * WINDOW);
    }
}
