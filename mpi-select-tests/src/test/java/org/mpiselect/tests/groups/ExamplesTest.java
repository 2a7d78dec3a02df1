package org.mpiselect.tests.groups;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.LongStream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.mpiselect.tests.support.CProgram;
import org.mpiselect.tests.support.Checkout;
import org.mpiselect.tests.support.Command;
import org.mpiselect.tests.support.Outcome;
import org.mpiselect.tests.support.Slow;
import org.mpiselect.tests.support.TestLibrary;

/** Runs the larger examples, and checks them against serial results. */
@Slow
class ExamplesTest {
    /** No rank count divides it, so tiles differ in size. */
    private static final int N = 23;

    @TempDir
    static Path classes;

    @TempDir
    Path folder;

    /** Once here, rather than on every rank of every job. */
    @BeforeAll
    static void compile() {
        Path examples = Checkout.ROOT.resolve("examples");
        int status = ToolProvider.getSystemJavaCompiler()
                .run(
                        null,
                        null,
                        null,
                        "-proc:none",
                        "-cp",
                        Checkout.classPath(),
                        "-d",
                        classes.toString(),
                        examples.resolve("ConjugateGradient.java").toString(),
                        examples.resolve("Jacobi.java").toString(),
                        examples.resolve("SampleSort.java").toString());
        assertThat(status).isZero();
    }

    @ParameterizedTest
    @EnumSource(names = {"OPEN_MPI_4", "MPICH_5"})
    void theSolverRestartsOnOtherRankCounts(TestLibrary library) throws IOException {
        Path checkpoint = folder.resolve("poisson");
        assertThat(run(library, 2, "ConjugateGradient", N, checkpoint, 8)
                        .succeeded()
                        .out())
                .doesNotContain("Restarted");
        assertThat(solution(checkpoint)).containsExactly(SerialPoisson.after(8, N), within(1e-9));

        assertThat(run(library, 4, "ConjugateGradient", N, checkpoint, 20)
                        .succeeded()
                        .out())
                .contains("Restarted after step 8", "Step 20 on a 2 x 2 grid");
        assertThat(solution(checkpoint)).containsExactly(SerialPoisson.after(20, N), within(1e-9));

        assertThat(run(library, 1, "ConjugateGradient", N, checkpoint)
                        .succeeded()
                        .out())
                .contains("Restarted after step 20");
        double[] ones = new double[N * N];
        Arrays.fill(ones, 1);
        assertThat(SerialPoisson.stencil(solution(checkpoint), N)).containsExactly(ones, within(1e-6));
    }

    @Test
    void theSolverLeavesAnotherFileAlone() throws IOException {
        Path notes = Files.writeString(folder.resolve("notes"), "mine");
        assertThat(run(TestLibrary.OPEN_MPI_4, 1, "ConjugateGradient", N, notes)
                        .failed()
                        .all())
                .contains("is not a checkpoint");
        assertThat(notes).hasContent("mine");
    }

    @ParameterizedTest
    @EnumSource(names = {"OPEN_MPI_4", "MPICH_5"})
    void theSortMatchesASerialOne(TestLibrary library) throws IOException {
        Path output = folder.resolve("sorted");
        // The last job has fewer keys than ranks.
        for (int[] job : new int[][] {{4, 100_003}, {1, 1000}, {2, 20_001}, {2, 1}}) {
            long count = job[1];
            run(library, job[0], "SampleSort", count, output).succeeded();
            long[] actual = new long[(int) Files.size(output) / Long.BYTES];
            read(output).asLongBuffer().get(actual);
            assertThat(actual)
                    .isEqualTo(LongStream.range(0, count)
                            .map(i -> new SplittableRandom(i).nextLong(-count, count))
                            .sorted()
                            .toArray());
        }
    }

    @Test
    void jacobiOnThreeRanksMatchesItsTwinInCOnOne() {
        Path source = Checkout.ROOT.resolve("native/bench_jacobi.c");
        String inC = Command.of(CProgram.compile(TestLibrary.MPICH_4, source, folder), N, 120)
                .run()
                .succeeded()
                .out();

        assertThat(inC).containsPattern("Heat [1-9]");
        assertThat(run(TestLibrary.MPICH_4, 3, "Jacobi", N, 120).succeeded().out())
                .startsWith(inC.substring(0, inC.indexOf(';')));
    }

    private static Outcome run(TestLibrary library, int ranks, Object... mainAndArguments) {
        return Command.mpiSelect(
                        "run",
                        "-n",
                        ranks,
                        "--timeout",
                        "100s",
                        Command.QUICK_START,
                        "-cp",
                        classes,
                        List.of(mainAndArguments))
                .using(library)
                .run();
    }

    private static double[] solution(Path checkpoint) throws IOException {
        double[] x = new double[N * N];
        read(checkpoint).position(2 * Long.BYTES).asDoubleBuffer().get(x);
        return x;
    }

    private static ByteBuffer read(Path file) throws IOException {
        return ByteBuffer.wrap(Files.readAllBytes(file)).order(ByteOrder.nativeOrder());
    }
}
