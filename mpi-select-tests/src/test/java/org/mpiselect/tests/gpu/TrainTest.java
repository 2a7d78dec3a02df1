package org.mpiselect.tests.gpu;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.time.Duration;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.mpiselect.tests.support.Checkout;
import org.mpiselect.tests.support.Command;
import org.mpiselect.tests.support.Outcome;
import org.mpiselect.tests.support.Slow;
import org.mpiselect.tests.support.TestLibrary;

@Slow
class TrainTest {
    @Test
    void reachesTheSameLossOnOneTwoAndFourRanks() {
        String classPath =
                Command.mpiSelect("classpath").run().succeeded().out().strip();
        Outcome outcome = Command.of(
                        Checkout.JAVA, "-cp", classPath, Checkout.ROOT.resolve("examples/Train.java"), 1, 2, 4)
                .using(TestLibrary.OPEN_MPI_4)
                .within(Duration.ofMinutes(5))
                .run()
                .succeeded();
        List<MatchResult> runs = Pattern.compile("(?m)^(\\d) ranks: loss (\\S+) -> (\\S+)$")
                .matcher(outcome.out())
                .results()
                .toList();
        assertThat(runs).extracting(run -> run.group(1)).containsExactly("1", "2", "4");
        assertThat(outcome.lines())
                .filteredOn(line -> line.startsWith("  loss "))
                .hasSize(9);
        double alone = Double.parseDouble(runs.get(0).group(3));
        assertThat(alone).isLessThan(Double.parseDouble(runs.get(0).group(2)) / 3);
        assertThat(runs)
                .allSatisfy(run -> assertThat(Double.parseDouble(run.group(3))).isCloseTo(alone, within(1e-8)));
    }
}
