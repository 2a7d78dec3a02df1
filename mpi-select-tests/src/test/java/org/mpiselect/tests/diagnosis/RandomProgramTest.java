package org.mpiselect.tests.diagnosis;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.mpiselect.tests.support.Outcome;
import org.mpiselect.tests.support.Slow;
import org.mpiselect.tests.support.TestLibrary;

/** Seeded programs raise no alarm when they are right, and one when a mismatch is planted. */
@Slow
class RandomProgramTest {
    private static final Map<RandomProgram.Mismatch, String> FINDINGS = Map.of(
            RandomProgram.Mismatch.KIND, "which collective",
            RandomProgram.Mismatch.ROOT, "the root",
            RandomProgram.Mismatch.OPERATION, "the operation",
            RandomProgram.Mismatch.TYPE, "the element type",
            RandomProgram.Mismatch.COUNT, "the counts",
            RandomProgram.Mismatch.MESSAGE_TYPE, "another type",
            RandomProgram.Mismatch.TAG, "");

    static Stream<Arguments> planted() {
        return Ranks.onEach(FINDINGS.keySet().stream()
                .sorted()
                .map(each -> new Object[] {each})
                .toArray(Object[][]::new));
    }

    @ParameterizedTest
    @CsvSource({"OPEN_MPI_5, 5, 100", "OPEN_MPI_4, 2, 300", "MPICH_5, 3, 40", "INTEL, 2, 300"})
    void rightOnesRaiseNoAlarm(TestLibrary library, int ranks, int programs) {
        assertThat(Ranks.of(library, "--check -n " + ranks, RandomProgram.class, "NONE", 1, programs)
                        .run()
                        .succeeded()
                        .err())
                .doesNotContain("--check");
    }

    @ParameterizedTest
    @MethodSource("planted")
    void eachPlantedMismatchRaisesOne(TestLibrary library, RandomProgram.Mismatch mismatch) {
        long seed = Long.getLong("tests.seed", 0) + 1_000_003L * (10 * library.ordinal() + mismatch.ordinal());

        Outcome outcome = Ranks.of(library, "--check -n 3", RandomProgram.class, mismatch, seed, 1)
                .run()
                .failed();

        assertThat(outcome.err())
                .as("seed %d", seed)
                .contains("--check found", FINDINGS.get(mismatch), "RandomProgram.java:");
    }
}
