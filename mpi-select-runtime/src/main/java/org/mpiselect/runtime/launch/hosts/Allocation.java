package org.mpiselect.runtime.launch.hosts;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What a batch system, or a host file in the MPI's own settings, has set aside for this process's jobs.
 *
 * @param source who says so, such as {@code PBS}
 * @param hosts none if they cannot be read
 * @param agent shell code that runs {@code $command} on {@code $host}; without it, the starter finds its own way
 * @param networkInterface the one that joins the hosts, if the source names it
 * @param trouble what is wrong with it
 */
public record Allocation(
        String source,
        List<HostSlots> hosts,
        Optional<String> agent,
        Optional<String> networkInterface,
        Optional<Trouble> trouble) {
    /** The one batch system whose own starter places the ranks. */
    static final String SLURM = "Slurm";

    /** Which of the jobs that name no hosts of their own cannot start. */
    public enum Stops {
        NO_JOB,
        JOBS_WITHOUT_A_SIZE,
        EVERY_JOB
    }

    /** Something wrong with an allocation, in whole sentences. */
    public record Trouble(Stops stops, String cause, String cure) {}

    static Allocation of(String source, List<HostSlots> hosts) {
        return new Allocation(source, hosts, Optional.empty(), Optional.empty(), Optional.empty());
    }

    /** Returns one whose hosts cannot be read, as in a container that has inherited a batch job's variables alone. */
    static Allocation unreadable(String source, String cause, Stops stops) {
        return of(source, List.of())
                .troubled(new Trouble(
                        stops,
                        cause,
                        "To use the allocation, make it visible here or name its hosts with --hosts. To run N ranks on"
                                + " this host alone, give --hosts localhost:N."));
    }

    Allocation reachedBy(String code) {
        return new Allocation(source, hosts, Optional.of(code), networkInterface, trouble);
    }

    Allocation joinedBy(Optional<String> name) {
        return new Allocation(source, hosts, agent, name, trouble);
    }

    Allocation troubled(Trouble found) {
        return new Allocation(source, hosts, agent, networkInterface, Optional.of(found));
    }

    public boolean isSlurm() {
        return source.equals(SLURM);
    }

    /** Returns the slots of each host, in order. */
    public Map<String, Integer> slots() {
        Map<String, Integer> slots = new LinkedHashMap<>();
        hosts.forEach(host -> slots.merge(host.address(), host.slots().orElse(1), Integer::sum));
        return slots;
    }

    /** Returns one line for people, such as {@code PBS: 4 slots on a:2, b:2}. */
    @Override
    public String toString() {
        List<String> each = slots().entrySet().stream()
                .map(host -> host.getKey() + ":" + host.getValue())
                .toList();
        if (each.isEmpty()) {
            return source + ": its hosts are unknown";
        }
        long total = slots().values().stream().mapToLong(Integer::longValue).sum();
        int shown = Math.min(each.size(), 8);
        return source + ": " + total + (total == 1 ? " slot on " : " slots on ")
                + String.join(", ", each.subList(0, shown))
                + (shown < each.size() ? " and " + (each.size() - shown) + " more hosts" : "");
    }
}
