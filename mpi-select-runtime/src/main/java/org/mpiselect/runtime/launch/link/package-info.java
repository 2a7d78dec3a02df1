/**
 * What a Java rank and its driver say to each other, beside the program's own input and output.
 *
 * <p>It all travels through the starter, so it needs no port, secret or shared folder. {@code DriverLine} writes marked
 * lines to a rank's standard error, a {@code Parcel} spreads bytes over many of them, and the driver's {@code DriverInbox} reads
 * them. A task's parameter goes the other way, through the standard input of rank 0.
 */
package org.mpiselect.runtime.launch.link;
