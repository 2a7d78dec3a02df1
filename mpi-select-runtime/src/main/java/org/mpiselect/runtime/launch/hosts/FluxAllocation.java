package org.mpiselect.runtime.launch.hosts;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.mpiselect.runtime.platform.Host;
import org.mpiselect.runtime.platform.ProcessStatus;
import org.mpiselect.runtime.platform.Questions;
import org.mpiselect.runtime.platform.ShellWords;
import org.mpiselect.runtime.select.discover.ProgramInspection;

/** A Flux instance of the user's own, as {@code flux batch} and {@code flux alloc} make. Each core is a slot. */
final class FluxAllocation {
    private static final String SOURCE = "Flux";
    private static final Pattern RESOURCES = Pattern.compile("\\{[^{}]*\"children\"\\s*:\\s*\\{[^{}]*}[^{}]*}");
    private static final Pattern NODE_LIST = Pattern.compile("\"nodelist\"\\s*:\\s*\\[((?:\\s*\"[^\"]*\"\\s*,?)*)]");

    private FluxAllocation() {}

    static Optional<Allocation> read(Host host) {
        // A task of `flux run` has no resources to hand out.
        if (Allocations.filled(host, "FLUX_URI").isEmpty()
                || host.variable("FLUX_JOB_ID").isPresent()) {
            return Optional.empty();
        }
        Optional<String> flux = ProgramInspection.executable("flux", host).map(Path::toString);
        Optional<String> owner = flux.flatMap(file -> Questions.ask(host, file, "getattr", "security.owner"));
        if (owner.isEmpty()) {
            return Optional.of(Allocation.unreadable(
                    SOURCE,
                    "FLUX_URI is set, but the command flux " + (flux.isEmpty() ? "is not on PATH" : "gets no answer")
                            + ", so a job runs on this host alone.",
                    Allocation.Stops.JOBS_WITHOUT_A_SIZE));
        }
        // The system's instance is the whole cluster.
        if (!owner.get().strip().equals(ProcessStatus.of(host).field("Uid").split("\t", -1)[0])) {
            return Optional.empty();
        }
        return Optional.of(parse(
                flux.orElseThrow(),
                Questions.ask(host, flux.orElseThrow(), "resource", "R").orElse("")));
    }

    /** Reads the resource set of Flux's RFC 20, whose hosts are listed in the order of their brokers. */
    private static Allocation parse(String flux, String resources) {
        SortedMap<Integer, Integer> cores = new TreeMap<>();
        RESOURCES.matcher(resources).results().map(MatchResult::group).forEach(entry -> {
            int count = ids(entry, "core").size();
            ids(entry, "rank").forEach(broker -> cores.put(Integer.parseInt(broker), count));
        });
        Matcher list = NODE_LIST.matcher(resources);
        List<String> names = HostRanges.hosts(list.find() ? list.group(1).replaceAll("[\"\\s]", "") : "");
        if (names.isEmpty() || names.size() != cores.size()) {
            return Allocation.unreadable(
                    SOURCE, "`flux resource R` does not list the hosts and their cores.", Allocation.Stops.EVERY_JOB);
        }
        List<HostSlots> hosts = new ArrayList<>();
        StringBuilder code = new StringBuilder("case $host in ");
        cores.forEach((broker, count) -> {
            String name = names.get(hosts.size());
            hosts.add(new HostSlots(name, OptionalInt.of(count)));
            code.append(ShellWords.quote(name) + "|" + ShellWords.quote(name.split("\\.", -1)[0]) + ") broker=" + broker
                    + ";; ");
        });
        return Allocation.of(SOURCE, hosts)
                .reachedBy(code + "esac; exec " + ShellWords.quote(flux)
                        + " exec -n -r \"$broker\" /bin/sh -c \"$command\"");
    }

    private static List<String> ids(String entry, String key) {
        Matcher set =
                Pattern.compile("\"" + key + "\"\\s*:\\s*\"\\[?([\\d,-]+)]?\"").matcher(entry);
        return set.find() ? HostRanges.numbers(set.group(1)) : List.of();
    }
}
