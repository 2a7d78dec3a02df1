package org.mpiselect.tests.launch;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import java.util.function.Predicate;
import org.mpiselect.Abi;
import org.mpiselect.Launcher;
import org.mpiselect.MpiRuntime;
import org.mpiselect.tests.support.Checkout;
import org.mpiselect.tests.support.Command;
import org.mpiselect.tests.support.Deadlines;
import org.mpiselect.tests.support.Outcome;
import org.mpiselect.tests.support.TestLibrary;

/** What the launcher's tests share. */
final class Jobs {
    static final Duration LIMIT = Duration.ofMinutes(2);

    /** Words that some starter, shell or locale would change. */
    static final List<String> AWKWARD = List.of(
            "a b",
            "",
            ":",
            "it's \"x\"",
            "$HOME `id` *",
            "é→𝄞",
            "--mca",
            "-n",
            "%cores",
            "^a",
            "back\\0101",
            "--help");

    static final String STARTERS = "org.mpiselect.tests.launch.Jobs#starters";
    static final String INSTALLS = "org.mpiselect.tests.launch.Jobs#installs";

    private Jobs() {}

    /** One library for each dialect of mpiexec. */
    static List<TestLibrary> starters() {
        return List.of(TestLibrary.OPEN_MPI_4, TestLibrary.OPEN_MPI_5, TestLibrary.MPICH_5, TestLibrary.INTEL);
    }

    static List<TestLibrary> installs() {
        return Arrays.stream(TestLibrary.values())
                .filter(library -> library.abi() != Abi.STANDARD)
                .toList();
    }

    static Launcher launcher(TestLibrary library) {
        return MpiRuntime.selector()
                .require(library.need().library().toString())
                .launcher()
                .ranks(2)
                .timeout(LIMIT);
    }

    static Launcher ranks(TestLibrary library, String mode) {
        return launcher(library)
                .jvmOptions(Command.QUICK_START)
                .mainClass(Rank.class)
                .arguments(mode);
    }

    /** Returns the words of {@code mpi-select run} that name {@link Rank}. */
    static List<String> rank(String mode) {
        return List.of(Command.QUICK_START, "-cp", Checkout.classPath(), Rank.class.getName(), mode);
    }

    /** Runs a job that must succeed, and returns its lines in order of rank. */
    static List<String> output(Launcher launcher) {
        List<String> lines = new CopyOnWriteArrayList<>();
        launcher.onOutput(lines::add).start().await();
        return lines.stream().sorted().toList();
    }

    static List<String> sorted(Outcome outcome) {
        return outcome.succeeded().lines().stream().sorted().toList();
    }

    /** Tries longer timeouts until one finds both ranks in MPI, since a busy machine may not get that far in time. */
    static Outcome timedOutInMpi(Function<String, Command> withTimeout) {
        Predicate<Outcome> bothInMpi = outcome -> outcome.err().split("FfmCalls.MPI_Recv", -1).length == 3;
        Outcome last = Deadlines.lengthenUntil(
                bothInMpi, limit -> withTimeout.apply(limit.toSeconds() + "s").run());
        assertThat(last).matches(bothInMpi, "has two stacks in MPI_Recv");
        return last;
    }

    static long pidOf(int rank, Collection<String> lines) {
        String start = rank + " waits as ";
        return lines.stream()
                .filter(line -> line.startsWith(start))
                .mapToLong(line -> Long.parseLong(line.substring(start.length())))
                .findFirst()
                .orElseThrow();
    }
}
