package org.mpiselect.spark;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.mpiselect.tests.support.Command;
import org.mpiselect.tests.support.Outcome;
import org.mpiselect.tests.support.Slow;
import org.mpiselect.tests.support.TestLibrary;

@Slow
class ExampleTest {
    /** Tasks then have a class loader that does not lead to Spark's jars. The other tests have the usual order. */
    private static final String OWN_JARS_FIRST = "spark.executor.userClassPathFirst=true";

    @Test
    void classesBuiltForSpark4RunOnSpark3WithScala212(@TempDir Path folder) throws IOException {
        Outcome outcome = Command.of(
                        SparkInstall.SPARK_3.submit("local-cluster[2,1,512]", "Regression", "--conf", OWN_JARS_FIRST))
                .using(TestLibrary.OPEN_MPI_5)
                .in(folder)
                .run()
                .succeeded();

        assertThat(outcome.err()).contains("Running Spark version 3.5");
        assertThat(outcome.lines())
                .containsExactly(
                        "Rank 0 had 5000 points: y = 3.00 x + 2.00", "Rank 1 had 5000 points: y = 3.00 x + 2.00");
    }
}
