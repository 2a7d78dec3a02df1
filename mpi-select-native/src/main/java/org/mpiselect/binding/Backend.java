package org.mpiselect.binding;

/** A way to reach native code: FFM or JNA. */
public interface Backend {
    /** Returns {@code ffm} or {@code jna}. */
    String name();

    NativeCalls calls();

    Memory memory();

    /**
     * Returns the address of a symbol in the process's global scope, or 0. That scope puts a preloaded PMPI profiler
     * ahead of the MPI library.
     */
    long findSymbol(String name);

    /** Returns a C function pointer that stays valid for the life of the process. */
    long functionPointer(UserFunction function);

    /** Calls a C function of the process that takes and returns only longs and pointers. It is slow, and for one use. */
    long callOnce(String function, long... arguments);
}
