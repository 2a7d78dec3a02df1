/**
 * The hosts that a job may use, from host files and from batch systems.
 *
 * <p>Each reader turns its system's variables and files into one {@code Allocation}. Nothing here knows of a job or of a
 * starter, and nothing asks a name server.
 */
package org.mpiselect.runtime.launch.hosts;
