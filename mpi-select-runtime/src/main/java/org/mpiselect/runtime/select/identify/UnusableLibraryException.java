package org.mpiselect.runtime.select.identify;

/** A candidate cannot serve as this process's MPI or NCCL. The message is the reason, in whole sentences. */
public final class UnusableLibraryException extends Exception {
    UnusableLibraryException(String reason) {
        super(reason, null, false, false);
    }
}
