package org.mpiselect.spark;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.apache.spark.SparkConf;
import org.mpiselect.tests.support.Checkout;
import org.mpiselect.tests.support.Command;

/** The jars of a Spark release, which the build has fetched. As on a cluster, mpi-select is not among them. */
enum SparkInstall {
    SPARK_3("spark-3", "2.12"),
    SPARK_4("spark-4", "2.13");

    static final Path TARGET = Path.of("target").toAbsolutePath();

    private static final List<String> JARS = new ArrayList<>();

    private final String folder;
    private final String scala;

    SparkInstall(String folder, String scala) {
        this.folder = folder;
        this.scala = scala;
    }

    Path home() throws IOException {
        // Spark's launcher takes a folder without this file for a checkout of its source.
        return Files.writeString(TARGET.resolve(folder).resolve("RELEASE"), "").getParent();
    }

    /** Returns the words that run one of Spark's own main classes, as its scripts would. */
    List<Object> java(String mainClass) throws IOException {
        return List.of(
                List.of("env", "SPARK_HOME=" + home(), "SPARK_SCALA_VERSION=" + scala),
                List.of(Checkout.JAVA, Command.QUICK_START, "--add-opens=java.base/sun.nio.ch=ALL-UNNAMED"),
                List.of("-cp", home().resolve("jars") + "/*", "org.apache.spark.deploy." + mainClass));
    }

    /** Returns the words of {@code spark-submit} for a class of the tests. */
    List<Object> submit(String master, String mainClass, String... options) throws IOException {
        List<Object> settings = new ArrayList<>(List.of(options));
        Stream.of(conf(master).getAll()).forEach(pair -> settings.add(List.of("--conf", pair._1() + "=" + pair._2())));
        return List.of(java("SparkSubmit"), settings, "--class", mainClass, jars().get(0));
    }

    SparkConf conf(String master) throws IOException {
        home();
        return new SparkConf(false)
                .setMaster(master)
                .setAppName("test")
                .set("spark.ui.enabled", "false")
                .set("spark.executor.memory", "512m")
                .set("spark.executor.extraJavaOptions", Command.QUICK_START)
                .set("spark.scheduler.barrier.maxConcurrentTasksCheck.interval", "1s")
                .set("spark.scheduler.barrier.maxConcurrentTasksCheck.maxFailures", "120")
                .set("spark.jars", String.join(",", jars()));
    }

    /** Returns the tests' classes and then mpi-select, as jars. */
    private static List<String> jars() {
        if (JARS.isEmpty()) {
            for (String entry : Checkout.classPath().split(File.pathSeparator)) {
                if (Files.isDirectory(Path.of(entry))) {
                    String jar =
                            TARGET.resolve("folder-" + JARS.size() + ".jar").toString();
                    ToolProvider.findFirst("jar")
                            .orElseThrow()
                            .run(System.out, System.err, "cf", jar, "-C", entry, ".");
                    JARS.add(jar);
                } else if (entry.matches(".*/(mpi-select|jna)-[^/]*")) {
                    JARS.add(entry);
                }
            }
        }
        return JARS;
    }
}
