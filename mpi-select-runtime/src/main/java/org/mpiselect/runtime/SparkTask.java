package org.mpiselect.runtime;

import org.mpiselect.binding.Log;

/** Spark's tasks look like ranks, above all in a barrier stage, but no launcher has joined them. */
final class SparkTask {
    private static final String TASK_CLASS = "org.apache.spark.scheduler.Task";

    private SparkTask() {}

    static void warnIfInside() {
        // A StackWalker would link a lambda, which slows every program's start.
        for (StackTraceElement frame : new Throwable().getStackTrace()) {
            if (frame.getClassName().equals(TASK_CLASS)) {
                Log.warn(
                        SparkTask.class,
                        "MPI is starting inside a Spark task, where it is a world of one: no call reaches another task."
                                + " For a rank on each partition, use MpiSpark.mapPartitions from"
                                + " org.mpiselect:mpi-select-spark.");
                return;
            }
        }
    }
}
