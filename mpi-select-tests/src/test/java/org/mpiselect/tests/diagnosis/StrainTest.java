package org.mpiselect.tests.diagnosis;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.mpiselect.tests.support.Checkout;
import org.mpiselect.tests.support.Command;
import org.mpiselect.tests.support.Slow;
import org.mpiselect.tests.support.TestLibrary;

/** Memory and threads follow need. {@code -Dtests.scale=10} runs these at ten times their sizes. */
@Slow
class StrainTest {
    private static final int SCALE = Integer.getInteger("tests.scale", 1);

    static Stream<Arguments> bounds() {
        return Ranks.onEach(
                new Object[] {"drop", 100, 700},
                new Object[] {"buffers", 95, 130},
                new Object[] {"sends", 95, 130},
                new Object[] {"stages", 100, 160},
                new Object[] {"overflow", 120, Integer.MAX_VALUE});
    }

    @ParameterizedTest
    @MethodSource("bounds")
    void itStaysWithinBounds(TestLibrary library, String strain, int least, int most) {
        assertThat(measure(Ranks.of(library, "-n 1", Strain.class, strain, SCALE)))
                .isBetween(least, most);
    }

    @Test
    void soItDoesOnJava17() {
        String flags = "-n 1 --java " + Checkout.needJava17();

        assertThat(measure(Ranks.of(TestLibrary.MPICH_5, flags, Strain.class, "stages", SCALE)))
                .isBetween(100, 160);
        assertThat(measure(Ranks.of(TestLibrary.MPICH_5, flags, Strain.class, "overflow", 1)))
                .isPositive();
    }

    @Test
    void aLimitReclaimsWhatWasDroppedAndRefusesTheRest() {
        String flags = "-n 1 -XX:MaxDirectMemorySize=100m";

        assertThat(measure(Ranks.of(TestLibrary.MPICH_5, flags, Strain.class, "drop", 1)))
                .isLessThan(350);
        assertThat(Ranks.of(TestLibrary.MPICH_5, flags, Strain.class, "buffers", 1)
                        .run()
                        .failed()
                        .err())
                .contains("OutOfMemoryError", "the limit is 104857600", "Close and drop those");
    }

    private static int measure(Command command) {
        return Integer.parseInt(command.run().succeeded().out().strip());
    }
}
