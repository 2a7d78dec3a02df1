package org.mpiselect.tests.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.mpiselect.Codec;
import org.mpiselect.Communicator;
import org.mpiselect.MpiException;
import org.mpiselect.PendingObject;
import org.mpiselect.RankException;
import org.mpiselect.junit.MpiTest;

/** Tasks that rank 0 deals out. How they are balanced is left to {@code MapTest}. */
interface MapContract {
    record Done(int input, int rank, String padding) {}

    private static Codec<Integer> ints() {
        return Codec.forType(Integer.class);
    }

    private static List<Integer> upTo(int count) {
        return IntStream.range(0, count).boxed().toList();
    }

    @MpiTest
    default void aMapGivesRankZeroTheResultsInOrder(Communicator world) {
        PendingObject<String> programs = world.strings().iReceive(Communicator.ANY_SOURCE, Communicator.ANY_TAG);
        List<Done> results = world.map(
                world.rank() == 0 ? upTo(8) : null,
                ints(),
                Codec.forType(Done.class),
                input -> new Done(input, world.rank(), "x".repeat(100_000 * input)));

        if (world.rank() == 0) {
            assertThat(results).map(Done::input).isEqualTo(upTo(8));
            assertThat(results).allMatch(done -> done.padding().length() == 100_000 * done.input());
            assertThat(results).map(Done::rank).containsAll(upTo(world.size()));
        } else {
            assertThat(results).isEmpty();
        }
        world.strings().send("the program's", world.rank(), 0);
        assertThat(programs.await()).isEqualTo("the program's");
        world.barrier();
    }

    @MpiTest
    default void aMapMayHaveNoInputsOrNoResults(Communicator world) {
        assertThat(world.map(List.of(), ints(), ints(), input -> input)).isEmpty();
        assertThat(world.map(upTo(2), ints(), Codec.forType(Void.class), input -> null))
                .isEqualTo(world.rank() == 0 ? Arrays.asList(null, null) : List.of());
    }

    @MpiTest
    default void aFailingTaskIsReportedOnEveryRankWithItsIndex(Communicator world) {
        int last = world.size() - 1;
        Throwable thrown = catchThrowable(() -> world.map(upTo(20), ints(), ints(), input -> {
            if (input >= last) {
                throw new IOException("no file " + input);
            }
            return input;
        }));

        assertThat(thrown)
                .isInstanceOf(MpiException.class)
                .hasMessage(
                        "The task for input %d failed on rank %d: java.io.IOException: no file %d", last, last, last)
                .hasStackTraceContaining("Caused by: java.io.IOException: no file " + last + "\n\tat ");
        assertThat(thrown).hasCauseInstanceOf(world.rank() == last ? IOException.class : RankException.class);
    }

    final class Unprintable extends RuntimeException {
        @Override
        public String getMessage() {
            throw new IllegalStateException();
        }
    }

    @MpiTest
    default void anExceptionThatCannotBePrintedStillReachesEveryRank(Communicator world) {
        int last = world.size() - 1;
        assertThatThrownBy(() -> world.map(upTo(world.size()), ints(), ints(), input -> {
                    if (input == last) {
                        throw new Unprintable();
                    }
                    return input;
                }))
                .hasMessage("The task for input %d failed on rank %d: %s", last, last, Unprintable.class.getName());
    }

    @MpiTest
    default void aFailingCodecEndsAMapOnEveryRank(Communicator world) {
        assertThatThrownBy(() -> world.map(List.of("fine", "\uD83D"), Codec.STRING, ints(), String::length))
                .hasMessageStartingWith("Encoding input 1 failed on rank 0: ");
        Codec<Integer> writeOnly = Codec.of(number -> new byte[1], bytes -> {
            throw new IOException("unreadable");
        });
        assertThatThrownBy(() -> world.map(upTo(3), ints(), writeOnly, input -> input))
                .hasMessageStartingWith("Decoding the result of input 0 failed on rank 0: ");
    }
}
