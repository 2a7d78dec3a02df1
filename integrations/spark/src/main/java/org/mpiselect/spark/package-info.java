/**
 * Runs an MPI job on the partitions of a Spark RDD. {@link org.mpiselect.spark.MpiSpark} is the way in.
 *
 * <p>MPI starts once in a process and an abort ends that process, so ranks cannot live in executors. The partitions
 * become the tasks of a barrier stage instead, and each task streams its rows to a rank in a JVM of its own.
 *
 * <ol>
 *   <li>The tasks tell each other through Spark where they listen, and learn the job's secret ({@code Roster}).
 *   <li>Each connects to the first task ({@code JobLink}), which starts an ordinary job ({@code Coordinator}).
 *   <li>Where {@code mpiexec} would call ssh, a task on that host runs the command ({@code RemoteShell}).
 *   <li>Each rank ({@code RankMain}) connects to its task ({@code RankRows}), and asks it for rows.
 *   <li>The first task tells all how the job has ended. If any task goes before that, it cancels the job.
 * </ol>
 *
 * <p>One jar serves Scala 2.12 and 2.13, so this code must not implement or call what differs between them, as the
 * collections do.
 */
@NullMarked
package org.mpiselect.spark;

import org.jspecify.annotations.NullMarked;
