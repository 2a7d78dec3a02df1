package org.mpiselect.tests.diagnosis;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import jdk.jfr.consumer.RecordingFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.mpiselect.tests.support.CProgram;
import org.mpiselect.tests.support.Checkout;
import org.mpiselect.tests.support.Command;
import org.mpiselect.tests.support.Outcome;
import org.mpiselect.tests.support.Slow;
import org.mpiselect.tests.support.TestLibrary;

/** {@code --profile}, Flight Recorder and PMPI profilers show where a job's time goes. */
class ProfileTest {
    @TempDir
    Path folder;

    @Slow
    @ParameterizedTest
    @MethodSource(Ranks.EACH)
    void theTableCountsCallsAndNamesTheLateRank(TestLibrary library) {
        assertThat(Ranks.of(library, "-n 3 --profile", Late.class, 0)
                        .run()
                        .succeeded()
                        .err())
                .containsPattern("\n  allReduce +15 +120 B ")
                .containsPattern("\n  send +10 +10.0 KiB ")
                .containsPattern("\n  iReceive +10 +10.0 KiB ")
                .containsPattern("Share of time in MPI: rank 0 \\d+%, rank 1 \\d+%, rank 2 \\d+%")
                .contains("waited most for rank 2");
    }

    /** Rank 1 gets a clock of its own, an hour ahead, as another host would have. */
    @Slow
    @Test
    void theTimelineAlignsClocksAndSaysWhenItIsCut() throws IOException {
        Path java = Files.writeString(
                Files.createDirectory(folder.resolve("bin")).resolve("java"),
                "#!/bin/sh\nexec unshare --map-root-user --time --monotonic $((3600 * ${MPI_SELECT_JOB_RANK:-0})) --fork '"
                        + Path.of(System.getProperty("java.home"), "bin", "java") + "' \"$@\"\n");
        Files.setPosixFilePermissions(java, PosixFilePermissions.fromString("rwx------"));
        Path file = folder.resolve("trace.json");

        Outcome outcome = Ranks.of(
                        TestLibrary.MPICH_5, "--check --java " + java + " --profile=" + file, Late.class, 120_000)
                .run()
                .succeeded();

        assertThat(outcome.err()).contains("The timeline is in " + file, "cut after 100000 calls on ranks 0-1");
        List<JsonObject> events =
                JsonParser.parseString(Files.readString(file))
                        .getAsJsonObject()
                        .getAsJsonArray("traceEvents")
                        .asList()
                        .stream()
                        .map(JsonElement::getAsJsonObject)
                        .toList();
        assertThat(events).hasSize(200_004);
        for (int step = 0; step < 5; step++) {
            JsonObject first = allReduces(events, 0).get(step);
            JsonObject second = allReduces(events, 1).get(step);
            // Neither rank can leave before the other has come. The margin is the doubt about the clocks.
            assertThat(start(first))
                    .isLessThan(start(second) + second.get("dur").getAsDouble() + 50_000);
            assertThat(start(second)).isLessThan(start(first) + first.get("dur").getAsDouble() + 50_000);
        }
    }

    private static List<JsonObject> allReduces(List<JsonObject> events, int rank) {
        return events.stream()
                .filter(event -> event.get("pid").getAsInt() == rank
                        && event.get("name").getAsString().equals("allReduce"))
                .toList();
    }

    private static double start(JsonObject event) {
        return event.get("ts").getAsDouble();
    }

    @Test
    void aFileThatCannotBeWrittenIsRefusedBeforeTheJob() {
        Outcome outcome = Ranks.of(TestLibrary.MPICH_5, "--profile=" + folder.resolve("no/trace.json"), Late.class, 0)
                .run();

        assertThat(outcome.failed().err().lines()).singleElement().asString().contains("Cannot write the timeline");
    }

    @Slow
    @Test
    void aRecordingHasTheCallsOfItsRank() throws IOException {
        Ranks.of(
                        TestLibrary.MPICH_5,
                        "-XX:StartFlightRecording=filename=" + folder.resolve("r{rank}-{rank}.jfr"),
                        Late.class,
                        0)
                .run()
                .succeeded();

        assertThat(RecordingFile.readAllEvents(folder.resolve("r1-1.jfr")))
                .filteredOn(event -> event.getEventType().getName().equals("org.mpiselect.Call")
                        && event.getString("operation").equals("send"))
                .extracting(event -> event.getInt("peer") + " " + event.getInt("tag") + " " + event.getLong("bytes"))
                .containsExactlyInAnyOrder("0 0 1024", "0 1 1024", "0 2 1024", "0 3 1024", "0 4 1024");
    }

    /** Intel's package has no header, and its ABI is MPICH's. */
    @Slow
    @ParameterizedTest
    @MethodSource(Ranks.EACH)
    void aPmpiProfilerSeesTheWaitOfAwaitAll(TestLibrary library) {
        Path object = CProgram.compile(
                library == TestLibrary.INTEL ? TestLibrary.MPICH_5 : library,
                Checkout.ROOT.resolve("native/wait_timer.c"),
                folder,
                "-c");
        Path timer = folder.resolve("timer.so");
        Command.of("gcc", "-shared", object, "-o", timer).run().succeeded();

        Outcome outcome = Ranks.of(library, "--env LD_PRELOAD=" + timer, Late.class, 0)
                .run()
                .succeeded();

        assertThat(outcome.lines()).anyMatch(line -> line.matches("waited with \\d{1,4} polls"));
    }
}
