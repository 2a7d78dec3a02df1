/**
 * Turns what a starter prints back into whole lines of each rank.
 *
 * <p>Starters forward output in pieces that end anywhere, so each is told to tag every piece with its rank. {@code
 * TaggedStream} splits a stream at those tags, {@code LineSource} joins one rank's pieces, and a {@code LineTarget}
 * delivers the lines. Text here has one char for each byte, since a program's output may be in any encoding.
 */
package org.mpiselect.runtime.launch.output;
