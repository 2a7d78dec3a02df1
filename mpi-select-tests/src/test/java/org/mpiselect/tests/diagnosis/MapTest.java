package org.mpiselect.tests.diagnosis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.mpiselect.Codec;
import org.mpiselect.Communicator;
import org.mpiselect.MpiRuntime;
import org.mpiselect.PendingObject;
import org.mpiselect.ThreadLevel;
import org.mpiselect.tests.support.Await;
import org.mpiselect.tests.support.Outcome;
import org.mpiselect.tests.support.Slow;
import org.mpiselect.tests.support.TestLibrary;

/** What the contract suite cannot show of maps and objects: thread levels, diagnostics, more ranks and limits. */
@Slow
class MapTest {
    private static final Codec<Integer> INTS = Codec.forType(Integer.class);
    private static final List<Integer> INPUTS = IntStream.range(0, 12).boxed().toList();

    static final class Uneven {
        public static void main(String[] args) {
            ThreadLevel level = ThreadLevel.valueOf(args[0]);
            MpiRuntime.select().run(level, mpi -> {
                Thread caller = Thread.currentThread();
                for (int slow = 0; slow < 2; slow++) {
                    oneTaskOutlastsAllOthers(mpi.world(), slow, Path.of(args[1]), level, caller);
                }
                idleRanksSleep(mpi.world(), Path.of(args[1]));
            });
        }

        private static void oneTaskOutlastsAllOthers(
                Communicator world, int slow, Path folder, ThreadLevel level, Thread caller) {
            List<Integer> ranks = world.map(INPUTS, INTS, INTS, input -> {
                assertThat(Thread.currentThread().equals(caller))
                        .isEqualTo(world.rank() > 0 || level == ThreadLevel.MULTIPLE);
                Files.createFile(folder.resolve(slow + "-" + input));
                if (input == slow) {
                    Await.until(
                            "all other tasks have started",
                            () -> INPUTS.stream().allMatch(each -> Files.exists(folder.resolve(slow + "-" + each))));
                    // Long enough for the checker to look for a deadlock.
                    Thread.sleep(System.getenv("MPI_SELECT_CHECK") == null ? 0 : 2000);
                }
                return world.rank();
            });
            if (world.rank() == 0) {
                assertThat(ranks).hasSameSizeAs(INPUTS).containsOnlyOnce(slow);
            }
        }

        /** Rank 1's task ends only once the dealer and rank 2 have been seen asleep. */
        private static void idleRanksSleep(Communicator world, Path folder) throws Exception {
            FutureTask<Path> watcher = new FutureTask<>(() -> {
                Await.until("this rank sleeps", () -> world.rank() == 1 || sleepsForAParcel());
                return Files.createFile(folder.resolve("asleep-" + world.rank()));
            });
            new Thread(watcher).start();
            world.map(List.of(0, 1), INTS, INTS, input -> {
                Await.until(
                        "the others sleep",
                        () -> input == 0
                                || (Files.exists(folder.resolve("asleep-0"))
                                        && Files.exists(folder.resolve("asleep-2"))));
                return input;
            });
            watcher.get();
        }

        private static boolean sleepsForAParcel() {
            return Thread.getAllStackTraces().values().stream()
                    .map(Arrays::toString)
                    .anyMatch(stack -> stack.contains("parkNanos") && stack.contains("receiveResting"));
        }
    }

    static final class Many {
        public static void main(String[] args) {
            MpiRuntime.select().run(mpi -> {
                Communicator world = mpi.world();
                String own = Integer.toString(world.rank());
                assertThat(world.strings().allReduce(own, String::concat)).isEqualTo("01234");
                assertThat(world.strings().reduce(own, String::concat, 2).orElse("nothing"))
                        .isEqualTo(world.rank() == 2 ? "01234" : "nothing");
                if (world.rank() == 0) {
                    pendingReceivesHaveALimit(mpi.self());
                }
            });
        }

        private static void pendingReceivesHaveALimit(Communicator self) throws IOException {
            List<PendingObject<Integer>> pending = IntStream.range(0, 10_000)
                    .mapToObj(i -> self.objects(INTS).iReceive(0, 0))
                    .toList();
            assertThatIllegalStateException()
                    .isThrownBy(() -> self.objects(INTS).iReceive(0, 0))
                    .withMessageContaining("10000 receives of objects pending");
            for (int i = 0; i < pending.size(); i++) {
                self.objects(INTS).send(i, 0, 0);
                assertThat(pending.get(i).await()).isEqualTo(i);
            }
            assertThat(Files.readAllLines(Path.of("/proc/self/maps")).size()).isLessThan(10_000);
            PendingObject<Integer> another = self.objects(INTS).iReceive(0, 0);
            self.objects(INTS).send(7, 0, 0);
            assertThat(another.await()).isEqualTo(7);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "OPEN_MPI_5, SINGLE, --profile",
        "MPICH_5, MULTIPLE, --profile",
        "MPICH_5, SERIALIZED, --check",
        "OPEN_MPI_5, MULTIPLE, --check"
    })
    void unevenTasksAreBalancedAndIdleRanksSleep(
            TestLibrary library, ThreadLevel level, String flag, @TempDir Path folder) {
        Outcome outcome = Ranks.of(library, "-n 3 " + flag, Uneven.class, level, folder)
                .run()
                .succeeded();

        assertThat(outcome.err()).doesNotContain("finishes with");
        if (flag.equals("--profile")) {
            // A wait is one call, however often it polls: one for each request.
            assertThat(outcome.err()).containsPattern("\n  await +\\d\\d ");
        }
    }

    @Test
    void fiveRanksReduceInOrderAndPendingReceivesAreLimited() {
        Ranks.of(TestLibrary.MPICH_5, "-n 5", Many.class).run().succeeded();
    }
}
