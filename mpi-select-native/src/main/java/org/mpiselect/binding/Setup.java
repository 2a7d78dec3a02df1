package org.mpiselect.binding;

/**
 * The backend for what a process does only once, such as loading and starting MPI. FFM takes about 100 ms to link its
 * first call and 10 ms for each further signature, and JNI takes none.
 */
public final class Setup {
    public static final Backend BACKEND = Backends.forSetup();
    public static final NativeCalls C = BACKEND.calls();
    public static final Memory MEMORY = BACKEND.memory();

    private Setup() {}
}
