package org.mpiselect.bench.rank;

/** The language binding through which a loop calls MPI. */
public enum Binding {
    /** Our public API. */
    JAVA,
    C,
    /** The Java binding that comes with Intel MPI. */
    INTEL_JAVA,
    /** Java that calls MPI through our backend, with no check. */
    BARE_JAVA
}
