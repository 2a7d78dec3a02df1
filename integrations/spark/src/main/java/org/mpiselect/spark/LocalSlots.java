package org.mpiselect.spark;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.spark.SparkConf;
import org.jspecify.annotations.Nullable;

/** Spark waits ten minutes for a barrier stage's slots, even under a master that can never have more. */
final class LocalSlots {
    private static final Pattern MASTER = Pattern.compile(
            "local(?:\\[(?<threads>\\d+|\\*).*" + "|-cluster\\[\\s*(?<workers>\\d+)\\s*,\\s*(?<cores>\\d+).*)?");

    private LocalSlots() {}

    static void require(SparkConf conf, int partitions) {
        Matcher master = MASTER.matcher(conf.get("spark.master"));
        if (!master.matches()) {
            return;
        }
        int workers = count(master.group("workers"));
        int cores = count(master.group(master.group("cores") == null ? "threads" : "cores"));
        int slots = workers * (cores / conf.getInt("spark.task.cpus", 1));
        if (partitions > slots) {
            throw new IllegalArgumentException("The RDD has " + partitions + " partitions, whose ranks must all run at"
                    + " once, but the master " + master.group() + " has slots for " + slots + ". Call repartition("
                    + slots + ") first, or give Spark more cores.");
        }
    }

    private static int count(@Nullable String text) {
        if (text == null) {
            return 1;
        }
        return text.equals("*") ? Runtime.getRuntime().availableProcessors() : Integer.parseInt(text);
    }
}
