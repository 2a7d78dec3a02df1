package org.mpiselect.spark;

import java.net.InetAddress;
import java.util.List;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;

/** Runs a job on each library that its arguments name, two that fail, and one that never ends. The first is an Open MPI 5. */
public final class TwoHostsDriver {
    private TwoHostsDriver() {}

    public static void main(String[] args) {
        try (JavaSparkContext spark = new JavaSparkContext(new SparkConf())) {
            JavaRDD<Integer> rows = spark.parallelize(List.of(0, 1, 2, 3), 4);
            for (String library : args) {
                MpiSpark.mapPartitions(rows, Tasks.Describe.class, new Tasks.Plan(1, List.of()), optionsFor(library))
                        .map(line -> line + " for " + InetAddress.getLocalHost().getHostName())
                        .collect()
                        .forEach(System.out::println);
            }
            RankOptions noDaemon = optionsFor(args[0])
                    .launcher(launcher -> launcher.environment("PRTE_MCA_prte_launch_agent", "/missing/prted"));
            for (RankOptions options : List.of(optionsFor(args[1]), noDaemon)) {
                try {
                    MpiSpark.mapPartitions(rows, Tasks.Fail.class, "throw", options)
                            .count();
                } catch (Exception e) {
                    System.out.println("Failed: " + e.getMessage().replace('\n', ' '));
                }
            }
            MpiSpark.mapPartitions(rows, Tasks.Hang.class, System.getProperty("user.dir"), optionsFor(args[0]))
                    .count();
        }
    }

    private static RankOptions optionsFor(String library) {
        return RankOptions.defaults()
                .selector(selector -> selector.require(library))
                .launcher(launcher -> launcher.jvmOptions("-XX:TieredStopAtLevel=1"));
    }
}
