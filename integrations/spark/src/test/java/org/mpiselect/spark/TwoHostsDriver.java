package org.mpiselect.spark;

import java.net.InetAddress;
import java.util.List;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;

/** Runs a job on each library that its arguments name, and then one that never ends. */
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
