/**
 * Finds the files that are named like MPI libraries, or like NCCL, in the order of their claim to be chosen.
 *
 * <p>It loads no library and starts no process. A missing or unreadable path simply holds nothing. A warm start passes
 * through here, so that path avoids lambdas, streams and regular expressions.
 */
package org.mpiselect.runtime.select.discover;
