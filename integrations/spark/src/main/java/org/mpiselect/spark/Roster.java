package org.mpiselect.spark;

import java.io.IOException;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.apache.spark.BarrierTaskContext;
import org.apache.spark.BarrierTaskInfo;
import org.apache.spark.SparkEnv;
import org.mpiselect.MpiException;

/**
 * The tasks of one job, as they have told each other through Spark.
 *
 * @param members in the order of their partitions
 */
record Roster(String jobId, Secret secret, int coordinatorPort, List<Member> members) {
    private static final String CACHE_CURE = "If an RDD of the stage is cached and Spark has lost some of its"
            + " partitions, unpersist it, since the ranks can only run together.";

    /** A task. Its rank connects to the port. */
    record Member(int partition, String host, int port, String networkInterface, long heap, String executor) {}

    /** Returns the host on which Spark reaches this task's executor. */
    static String ownHost(BarrierTaskContext context) {
        BarrierTaskInfo[] tasks = context.getTaskInfos();
        if (tasks.length != context.numPartitions()) {
            throw new MpiException("Spark runs only " + tasks.length + " of the " + context.numPartitions()
                    + " partitions again, but the ranks need each other. Run the action on a new RDD.");
        }
        return hostOf(tasks[context.partitionId()]);
    }

    /** Waits for all tasks, which must come for one RDD. Each proposes an id and a secret, and those of the first count. */
    static Roster gather(BarrierTaskContext context, int rdd, int port, int coordinatorPort, Duration limit)
            throws IOException {
        NetworkInterface network = NetworkInterface.getByInetAddress(InetAddress.getByName(ownHost(context)));
        String own = String.join(
                "\n",
                UUID.randomUUID().toString(),
                Secret.random().hex(),
                String.valueOf(coordinatorPort),
                String.valueOf(port),
                network == null ? "" : network.getName(),
                String.valueOf(Runtime.getRuntime().maxMemory()),
                SparkEnv.get().executorId());
        String heading = "MpiSpark " + rdd + "\n";
        String[] all = allGather(context, heading + own, limit);
        for (int i = 0; i < all.length; i++) {
            // A task that finds an earlier job's rows in the cache skips that job, and would join it with other work.
            if (!all[i].startsWith(heading)) {
                throw new MpiException("The tasks of partitions " + context.partitionId() + " and " + i
                        + " have come to different MPI jobs or barriers of their stage. " + CACHE_CURE);
            }
            all[i] = all[i].substring(heading.length());
        }
        BarrierTaskInfo[] tasks = context.getTaskInfos();
        List<Member> members = new ArrayList<>();
        for (int i = 0; i < all.length; i++) {
            String[] fields = all[i].split("\n");
            members.add(new Member(
                    i, hostOf(tasks[i]), Integer.parseInt(fields[3]), fields[4], Long.parseLong(fields[5]), fields[6]));
        }
        String[] first = all[0].split("\n");
        return new Roster(first[0], new Secret(first[1]), Integer.parseInt(first[2]), members);
    }

    /** A task that finds its partition in Spark's cache never comes here, and Spark would wait a year for it. */
    private static String[] allGather(BarrierTaskContext context, String message, Duration limit) {
        CompletableFuture<Boolean> late = new CompletableFuture<Boolean>()
                .completeOnTimeout(true, TimeUnit.MILLISECONDS.convert(limit), TimeUnit.MILLISECONDS);
        var unused = late.thenAccept(over -> {
            if (over) {
                context.markInterrupted("the join timeout has passed");
            }
        });
        try {
            return context.allGather(message);
        } finally {
            failIfLate(late, limit);
        }
    }

    private static void failIfLate(CompletableFuture<Boolean> late, Duration limit) {
        late.complete(false);
        if (late.join()) {
            throw new MpiException("Not all tasks of the stage came to start their ranks within " + limit.toSeconds()
                    + " s. " + CACHE_CURE + " If the tasks are merely slow, raise RankOptions.joinTimeout.");
        }
    }

    private static String hostOf(BarrierTaskInfo task) {
        return task.address().replaceAll(":\\d+$|[\\[\\]]", "");
    }

    /** Returns the tasks of each host, with the first task's host in front. */
    List<List<Member>> byHost() {
        return List.copyOf(members.stream()
                .collect(Collectors.groupingBy(Member::host, LinkedHashMap::new, Collectors.toList()))
                .values());
    }

    /** Returns the tasks in the order in which {@code mpiexec} numbers their ranks. */
    List<Member> inLaunchOrder() {
        return byHost().stream().flatMap(List::stream).toList();
    }

    /** Returns the interface over which Spark talks, if all hosts call it the same. */
    Optional<String> networkInterface() {
        List<String> names =
                members.stream().map(Member::networkInterface).distinct().toList();
        return names.size() == 1 ? Optional.of(names.get(0)).filter(name -> !name.isEmpty()) : Optional.empty();
    }

    /** Returns the largest heap with which the ranks of no executor have more than it has itself. */
    long heapPerRank() {
        Map<String, Long> tasks =
                members.stream().collect(Collectors.groupingBy(Member::executor, Collectors.counting()));
        return members.stream()
                .mapToLong(member -> member.heap() / tasks.getOrDefault(member.executor(), 1L))
                .min()
                .orElseThrow();
    }
}
