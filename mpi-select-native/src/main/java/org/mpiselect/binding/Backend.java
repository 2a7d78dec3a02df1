package org.mpiselect.binding;

/** A way to reach native code: FFM, JNI or JNA. */
public interface Backend {
    /** Returns {@code ffm}, {@code jni} or {@code jna}. */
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

    /** Calls a C function of the process that has up to seven longs and pointers, and returns one. It may be slow. */
    long callOnce(String function, long... arguments);
}
