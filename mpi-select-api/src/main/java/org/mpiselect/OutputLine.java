package org.mpiselect;

import java.util.OptionalInt;

/** One line of a job's output. See {@link Launcher#onLine}. */
public interface OutputLine {
    /**
     * Returns the rank that wrote it. There is none for a message of the starter or of mpi-select, nor for any line if
     * the starter's own arguments decide how output looks.
     */
    OptionalInt rank();

    /** Tells whether it went to standard error. */
    boolean isError();

    /** Returns the line as UTF-8, without its end and without the tag of {@link Launcher#tagOutput}. */
    String text();
}
