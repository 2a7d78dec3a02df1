package org.mpiselect.binding;

/** Settles under which name, if any, the loaded library has a function. */
public final class Symbols {
    private Symbols() {}

    /** Open MPI 4 has the persistent collectives only as extensions, so those are tried as {@code MPIX_} too. */
    public static String exportedName(String function) {
        if (function.endsWith("_init") && address(function) == 0) {
            return "MPIX_".concat(function.substring("MPI_".length()));
        }
        return function;
    }

    public static boolean exists(String function) {
        return address(exportedName(function)) != 0;
    }

    /** Returns the address of a symbol, or 0. */
    public static long address(String name) {
        return Setup.BACKEND.findSymbol(name);
    }

    /** Returns the address of a function that is about to be called. */
    public static long function(String name) {
        long address = address(exportedName(name));
        if (address == 0) {
            throw new UnsatisfiedLinkError("The loaded libraries have no function " + name);
        }
        return address;
    }
}
