package org.mpiselect.runtime.mpi.profile;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.UUID;
import java.util.function.LongUnaryOperator;
import org.mpiselect.Communicator;
import org.mpiselect.runtime.platform.FileAccess;

/** Relates this rank's clock to that of rank 0. Ranks that share a kernel's clock share one measurement. */
final class JobClock {
    private static final int ROUND_TRIPS = 20;

    /** One moment, on this rank's clock and on rank 0's. */
    record Reading(long own, long reference) {}

    private final Communicator world;
    private final long[] clocks;

    /** Is collective. */
    JobClock(Communicator world) {
        this.world = world;
        clocks = world.allGather(identity());
    }

    private static long identity() {
        String boot = FileAccess.text(Path.of("/proc/sys/kernel/random/boot_id"))
                .orElseGet(() -> UUID.randomUUID().toString());
        String offsets = FileAccess.text(Path.of("/proc/self/timens_offsets")).orElse("");
        return UUID.nameUUIDFromBytes((boot + offsets).getBytes(StandardCharsets.UTF_8))
                .getLeastSignificantBits();
    }

    /** Is collective. */
    Reading read() {
        int rank = world.rank();
        long ahead = 0;
        for (int other = 1; other < clocks.length; other++) {
            if (keeperFor(other) == other && rank == 0) {
                tellTime(other);
            } else if (keeperFor(other) == other && rank == other) {
                ahead = askTime();
            }
        }
        long offset = world.allGather(ahead)[keeperFor(rank)];
        long now = System.nanoTime();
        return new Reading(now, now - offset);
    }

    /** Is collective. Clocks drift, so it draws a line through two readings. Time starts at rank 0's first. */
    LongUnaryOperator between(Reading first, Reading last) {
        long zero = world.broadcast(first.reference(), 0);
        double rate = (double) (last.reference() - first.reference()) / (last.own() - first.own());
        return own -> first.reference() - zero + Math.round((own - first.own()) * rate);
    }

    private int keeperFor(int rank) {
        int first = 0;
        while (clocks[first] != clocks[rank]) {
            first++;
        }
        return first;
    }

    private void tellTime(int other) {
        long[] time = new long[1];
        for (int trip = 0; trip < ROUND_TRIPS; trip++) {
            world.receive(time, other, 0);
            time[0] = System.nanoTime();
            world.send(time, other, 0);
        }
    }

    /** Returns how far this clock is ahead. The shortest round trip leaves the least doubt. */
    private long askTime() {
        long[] time = new long[1];
        long shortest = Long.MAX_VALUE;
        long ahead = 0;
        for (int trip = 0; trip < ROUND_TRIPS; trip++) {
            long start = System.nanoTime();
            world.send(time, 0, 0);
            world.receive(time, 0, 0);
            long took = System.nanoTime() - start;
            if (took < shortest) {
                shortest = took;
                ahead = start + took / 2 - time[0];
            }
        }
        return ahead;
    }
}
