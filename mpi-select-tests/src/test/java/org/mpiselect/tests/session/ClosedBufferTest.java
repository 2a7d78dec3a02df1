package org.mpiselect.tests.session;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.mpiselect.Datatype;
import org.mpiselect.MpiBuffer;
import org.mpiselect.MpiRuntime;
import org.mpiselect.tests.support.Checkout;
import org.mpiselect.tests.support.Command;
import org.mpiselect.tests.support.Slow;
import org.mpiselect.tests.support.TestLibrary;

/** A compiled loop checks its buffer only once, and must still notice a close on another thread. */
@Slow
class ClosedBufferTest {
    static final class Races {
        /** More than the closes after which Java 17 changes its way. */
        private static final int ROUNDS = 45;

        /** Large enough to be unmapped, so that a late access would be a crash. */
        private static final int COUNT = 1 << 16;

        record Pair(long first, long second) {}

        public static void main(String[] args) {
            MpiRuntime.select().run(mpi -> {
                for (int round = 0; round < ROUNDS; round++) {
                    MpiBuffer<Long> numbers = mpi.allocate(Datatype.LONG, COUNT);
                    MpiBuffer<Pair> pairs = numbers.as(Datatype.ofRecord(Pair.class));
                    long[] ones = new long[COUNT];
                    Arrays.fill(ones, 1);
                    numbers.copyFrom(ones);
                    List<Runnable> passes = List.of(() -> read(numbers), () -> write(numbers), () -> readPairs(pairs));
                    race(numbers, passes.get(round % passes.size()));
                }
            });
        }

        private static void race(MpiBuffer<Long> buffer, Runnable pass) throws InterruptedException {
            CountDownLatch compiled = new CountDownLatch(500);
            FutureTask<Void> loop = new FutureTask<>(() -> {
                while (true) {
                    pass.run();
                    compiled.countDown();
                }
            });
            new Thread(loop).start();
            compiled.await();
            buffer.close();
            assertThatThrownBy(loop::get).hasMessageContaining("it was closed");
        }

        private static void read(MpiBuffer<Long> numbers) {
            for (int i = 0; i < COUNT; i++) {
                requireOne(numbers.getLong(i));
            }
        }

        private static void write(MpiBuffer<Long> numbers) {
            for (int i = 0; i < COUNT; i++) {
                numbers.setLong(i, 1);
            }
        }

        private static void readPairs(MpiBuffer<Pair> pairs) {
            for (int i = 0; i < COUNT / 2; i++) {
                requireOne(pairs.get(i).second());
            }
        }

        /** Pages that were given back read as zero. */
        private static void requireOne(long value) {
            if (value != 1) {
                throw new AssertionError("Read " + value);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aLoopThrowsAndSeesNoWrongValue(boolean java17) {
        List<String> words = Command.javaWords(Races.class, Command.FULL_COMPILATION);
        Command.of(java17 ? Checkout.needJava17() : Checkout.JAVA, words.subList(1, words.size()))
                .using(TestLibrary.MPICH_4)
                .run()
                .succeeded();
    }
}
