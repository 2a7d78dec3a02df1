package org.mpiselect.tests.bench;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.mpiselect.tests.support.CProgram;
import org.mpiselect.tests.support.Checkout;
import org.mpiselect.tests.support.Command;
import org.mpiselect.tests.support.Outcome;
import org.mpiselect.tests.support.Slow;
import org.mpiselect.tests.support.TestLibrary;
import org.w3c.dom.Document;

/** Runs the command on real ranks, for as short a time as it allows. No figure is judged. */
class BenchTest {
    private static final String BRIEF = "--rounds 2 --warm-up 0 --batch-time 0 ";

    @TempDir
    Path folder;

    private static Command bench(TestLibrary library, String flags, Object... more) {
        Checkout.need(Files.exists(Path.of("/usr/bin/gcc")), "gcc");
        return Command.mpiSelect("bench", List.of((BRIEF + flags).split(" ")), List.of(more))
                .using(library);
    }

    private static List<JsonObject> objects(JsonElement array) {
        return array.getAsJsonArray().asList().stream()
                .map(JsonElement::getAsJsonObject)
                .toList();
    }

    @Slow
    @Test
    void printsTablesAndPlotsEveryOperation() throws Exception {
        Path plot = folder.resolve("plot.svg");
        Outcome outcome = bench(TestLibrary.OPEN_MPI_4, "--sizes 8,1M --memory array:allocate -n 3 --svg", plot)
                .run()
                .succeeded();

        assertThat(outcome.out())
                .contains("3 ranks on 1 host", "# latency (us)", "# bandwidth (MB/s)", "# all-reduce", "# broadcast")
                .containsPattern(
                        "# Size +java array:allocate +c off-heap +c off-heap:huge-pages\n8( +[\\d.]+){3}\n1048576 ");
        assertThat(outcome.err()).contains("1/8 latency 8 B", "8/8 broadcast 1 MiB");
        Document svg = DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(plot.toFile());
        // Each operation has three contenders, two of them with a ratio to plain C.
        assertThat(svg.getElementsByTagName("polyline").getLength()).isEqualTo(4 * (3 + 2));
    }

    @Slow
    @Test
    void takesTurnsWithCAndIntelsBindingOnJava17() {
        String flags = "--sizes 8 --memory array,off-heap --intel-binding --thread-level single --json --java";
        Outcome outcome =
                bench(TestLibrary.INTEL, flags, Checkout.needJava17()).run().succeeded();

        JsonObject run = objects(JsonParser.parseString(outcome.out())).get(0);
        assertThat(run.get("conditions").toString())
                .contains("\"java\":\"17", "\"backend\":\"jni\"", "\"threadLevel\":\"single\"");
        List<JsonObject> results = objects(run.get("results"));
        assertThat(results).hasSize(3 * 5 + 3);
        assertThat(results.get(0).getAsJsonObject("timeRatios").keySet())
                .containsExactly("c off-heap", "intel-java array");
    }

    @Slow
    @Test
    void measuresExchangesAndBareCallsOnAWorkerThread() {
        String flags = "--sizes 8,8K --memory array,off-heap --worker-thread --bare-calls"
                + " --operations latency,all-reduce,send-receive,nonblocking";

        Outcome outcome = bench(TestLibrary.MPICH_4, flags).run().succeeded();

        assertThat(outcome.out())
                .contains(
                        "# send-receive (us)",
                        "# nonblocking (us)",
                        "java array",
                        "c off-heap",
                        "array / bare-java array",
                        "off-heap / bare-java off-heap");
    }

    @Slow
    @Test
    void goesOnAfterASettingFailsAndWithoutACompiler() {
        String flags = "--sizes 8 --operations latency --json --vary MPI_SELECT_BACKEND=none"
                + " --vary MPI_SELECT_BACKEND=ffm";
        Outcome outcome = bench(TestLibrary.OPEN_MPI_4, flags)
                .set("CC", folder.resolve("absent"))
                .run();

        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.err()).contains("C is left out");
        List<JsonObject> runs = objects(JsonParser.parseString(outcome.out()));
        assertThat(runs).extracting(run -> run.get("failure").isJsonNull()).containsExactly(false, true);
        assertThat(objects(runs.get(1).get("results")))
                .extracting(result -> result.get("contender").getAsString())
                .containsExactly("java array", "java off-heap", "java allocate");
    }

    @Test
    void refusesWrongData() throws IOException {
        Path source = Files.writeString(folder.resolve("spoil.c"), """
                #include <mpi.h>
                int MPI_Allreduce(const void *in, void *out, int count, MPI_Datatype type, MPI_Op op, MPI_Comm comm) {
                    int code = PMPI_Allreduce(in, out, count, type, op, comm);
                    if (count == 128) ((double *) out)[127] += 1;
                    return code;
                }
                """);
        Path spoiler = CProgram.compile(TestLibrary.OPEN_MPI_4, source, folder, "-shared");
        Outcome outcome = bench(
                        TestLibrary.OPEN_MPI_4, "--sizes 1K --operations all-reduce --no-c -x", "LD_PRELOAD=" + spoiler)
                .run()
                .failed();

        assertThat(outcome.err()).contains("Wrong data from all-reduce of 1024 bytes by java array: element 127");
        assertThat(outcome.out()).isEmpty();
    }
}
