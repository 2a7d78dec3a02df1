package org.mpiselect.tests.diagnosis;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.Arguments;
import org.mpiselect.tests.support.Checkout;
import org.mpiselect.tests.support.Command;
import org.mpiselect.tests.support.Outcome;
import org.mpiselect.tests.support.TestLibrary;

/** Runs the programs of this package on one library of each kind. */
final class Ranks {
    static final List<TestLibrary> LIBRARIES = List.of(TestLibrary.OPEN_MPI_5, TestLibrary.MPICH_5, TestLibrary.INTEL);
    static final String EACH = "org.mpiselect.tests.diagnosis.Ranks#each";

    private Ranks() {}

    static List<TestLibrary> each() {
        return LIBRARIES;
    }

    /** Returns each row once for each library, which becomes its first argument. */
    static Stream<Arguments> onEach(Object[]... rows) {
        return LIBRARIES.stream()
                .flatMap(library -> Arrays.stream(rows)
                        .map(row -> Arguments.of(Stream.concat(Stream.of(library), Arrays.stream(row))
                                .toArray())));
    }

    /** The flags are separated by spaces, and give two ranks unless they name another number. */
    static Command of(TestLibrary library, String flags, Class<?> program, Object... arguments) {
        return Command.mpiSelect(
                        "run",
                        flags.contains("-n ") ? List.of() : List.of("-n", 2),
                        flags.contains("--timeout") ? List.of() : List.of("--timeout", "60s"),
                        flags.isEmpty() ? List.of() : List.of(flags.split(" ")),
                        Command.QUICK_START,
                        "-cp",
                        Checkout.classPath(),
                        program.getName(),
                        List.of(arguments))
                .using(library);
    }

    static String lastLine(Outcome outcome) {
        return outcome.err().lines().reduce("", (earlier, later) -> later);
    }
}
