package org.mpiselect.runtime.launch.job;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.mpiselect.MpiException;
import org.mpiselect.binding.Log;
import org.mpiselect.runtime.launch.hosts.Allocation;
import org.mpiselect.runtime.launch.hosts.Allocations;
import org.mpiselect.runtime.launch.hosts.HostNames;
import org.mpiselect.runtime.launch.hosts.HostSlots;
import org.mpiselect.runtime.platform.Host;
import org.mpiselect.runtime.select.choose.Choice;

/**
 * The hosts that a job may use: those that it names, or else those of its allocation.
 *
 * @param named none if the job stays on this host, or if the starter picks them
 */
public record JobHosts(List<HostSlots> named, Optional<Allocation> allocation) {
    public static JobHosts of(JobSettings settings, Choice choice) {
        JobHosts hosts = find(settings, choice);
        if (settings.ranks == null && settings.ranksPerHost == null) {
            hosts.requireKnownSize(settings.hasHostFile || settings.hosts.isEmpty());
        }
        return hosts;
    }

    /** Open MPI counts the cores of a host that its file gives no slots, which cannot be done from here. */
    private void requireKnownSize(boolean fromFile) {
        String cure = " Give -n or --ranks-per-host, or write name:N.";
        if (named.stream()
                .anyMatch(host -> host.slots().isEmpty() && host.maxSlots().equals(HostSlots.ALL_CORES))) {
            throw new MpiException(
                    "A host is to take a rank for each core, and its cores cannot be counted from here." + cure);
        }
        boolean repeats = named.stream().map(HostSlots::address).distinct().count() < named.size();
        if (fromFile && !repeats && named.stream().anyMatch(host -> host.slots().isEmpty())) {
            Log.warn(
                    JobHosts.class,
                    "A host without slots in the host file gets one rank, not one for each core." + cure);
        }
    }

    private static JobHosts find(JobSettings settings, Choice choice) {
        if (!settings.hosts.isEmpty()) {
            List<HostSlots> given = Allocations.withDefaultSlots(settings.hosts, choice);
            boolean here = settings.hosts.stream().allMatch(each -> HostNames.isThis(choice.host(), each.address()));
            return new JobHosts(
                    settings.oversubscribe ? roomFor(settings, given) : given,
                    here ? Optional.empty() : Allocations.ofBatchSystem(choice.host()));
        }
        Optional<Allocation> allocation =
                HostArguments.nameHosts(settings) ? Optional.empty() : Allocations.find(choice);
        return new JobHosts(
                allocation
                        .filter(found -> !found.isSlurm())
                        .map(found -> allotted(settings, choice.host(), found))
                        .orElse(List.of()),
                allocation);
    }

    private static List<HostSlots> allotted(JobSettings settings, Host host, Allocation allocation) {
        allocation.trouble().ifPresent(trouble -> {
            String text = trouble.cause() + " " + trouble.cure();
            boolean sized = settings.ranks != null || settings.ranksPerHost != null;
            if (trouble.stops() == Allocation.Stops.EVERY_JOB
                    || (trouble.stops() != Allocation.Stops.NO_JOB && !sized)) {
                throw new MpiException(text);
            }
            if (settings.remoteShell == null || allocation.hosts().isEmpty()) {
                Log.warn(JobHosts.class, text);
            }
        });
        Map<String, Integer> slots = allocation.slots();
        if (slots.size() != 1) {
            return settings.oversubscribe ? roomFor(settings, allocation.hosts()) : allocation.hosts();
        }
        Map.Entry<String, Integer> only = slots.entrySet().iterator().next();
        // A batch job's script runs on its first host, though a container there may go by another name.
        boolean here = HostNames.isThis(host, only.getKey())
                || (settings.remoteShell == null
                        && Allocations.ofBatchSystem(host).equals(Optional.of(allocation)));
        return here
                ? roomFor(settings, List.of(new HostSlots("localhost", OptionalInt.of(only.getValue()))))
                : settings.oversubscribe ? roomFor(settings, allocation.hosts()) : allocation.hosts();
    }

    private static List<HostSlots> roomFor(JobSettings settings, List<HostSlots> hosts) {
        return settings.ranks == null ? hosts : HostSlots.oversubscribed(hosts, settings.ranks);
    }
}
