/**
 * Objects sent through a user's codec.
 *
 * <p>It is built on the public operations wherever they suffice. A codec, function or task that fails on one rank must
 * not leave the others waiting. Reductions and maps talk on a duplicate, so that they take no message of the program's.
 */
package org.mpiselect.runtime.mpi.object;
