/**
 * Starts a job, watches it, and leaves nothing of it behind.
 *
 * <p>{@code JobLauncher} collects the settings, {@code JobCommand} turns them into a command, and a {@code JobAttempt}
 * watches its ranks, streams and deadlines. {@code RunningJob} starts another if one fails. Each rank runs inside
 * {@code rank.sh}, which reports through standard error. {@code RankChecks} is the part that runs inside a rank.
 *
 * <p>Code here asks a {@code StarterCommand} what it does, and never which starter it is.
 */
package org.mpiselect.runtime.launch;
