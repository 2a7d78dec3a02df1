package org.mpiselect.runtime.launch.hosts;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * A host, and what the user said about it.
 *
 * @param name a name or an address, after {@code user@} if the login differs
 * @param slots how many ranks it takes
 * @param maxSlots how many it takes at most when the job is oversubscribed
 * @param port where its ssh server listens
 * @param binding Hydra's binding for its ranks
 */
public record HostSlots(
        String name, OptionalInt slots, OptionalInt maxSlots, OptionalInt port, Optional<String> binding) {
    /** The maximum of a host that was given as {@code name:*} or {@code name:auto}. */
    public static final OptionalInt ALL_CORES = OptionalInt.of(Integer.MAX_VALUE);

    public HostSlots(String name, OptionalInt slots) {
        this(name, slots, OptionalInt.empty(), OptionalInt.empty(), Optional.empty());
    }

    /** Reads {@code name}, Hydra's {@code name:4} or Open MPI's {@code name slots=4}, with any further keys. */
    public static HostSlots parse(String text) {
        HostSlots host = HostLine.parse(text);
        if (host.takesNoRanks()) {
            throw HostLine.notAHost(text, "Give it at least one slot, or leave it out.");
        }
        return host;
    }

    /** Returns the name without a user. */
    public String address() {
        return name.substring(name.lastIndexOf('@') + 1);
    }

    /** Returns the login, if it differs. */
    public Optional<String> user() {
        return name.contains("@") ? Optional.of(name.substring(0, name.lastIndexOf('@'))) : Optional.empty();
    }

    /** Returns the name that a starter gets. Starters split an IPv6 address at its colons, so that gets an alias. */
    public String nameForStarter() {
        return address().contains(":") ? "ipv6-" + address().replaceAll("[:%.]", "-") + "-host" : address();
    }

    HostSlots withSlots(int count) {
        return new HostSlots(name, OptionalInt.of(count), maxSlots, port, binding);
    }

    boolean takesNoRanks() {
        return slots.orElse(1) == 0;
    }

    /** Deals the ranks that have no slot out to the hosts in turn, as far as each one's maximum allows. */
    public static List<HostSlots> oversubscribed(List<HostSlots> hosts, int ranks) {
        List<HostSlots> grown = new ArrayList<>(hosts);
        long left = ranks - hosts.stream().mapToLong(HostSlots::count).sum();
        long open = hosts.stream().filter(host -> host.room() > 0).count();
        while (left > 0 && open > 0) {
            long share = Math.max(1, left / open);
            for (int i = 0; i < grown.size(); i++) {
                HostSlots host = grown.get(i);
                int extra = (int) Math.min(Math.min(share, left), host.room());
                grown.set(i, host.withSlots(host.count() + extra));
                left -= extra;
            }
            open = grown.stream().filter(host -> host.room() > 0).count();
        }
        return grown;
    }

    private int count() {
        return slots.orElse(1);
    }

    private int room() {
        return maxSlots.orElse(Integer.MAX_VALUE) - count();
    }
}
