package org.mpiselect.runtime.mpi.core;

/** The three forms of an operation. */
public enum CallForm {
    BLOCKING,
    NONBLOCKING,
    PERSISTENT;

    /** Returns the name that the user has called an operation by. */
    public String name(OperationKind kind) {
        String plain = kind.toString();
        return switch (this) {
            case BLOCKING -> plain;
            case NONBLOCKING ->
                kind.name().startsWith("I_")
                        ? plain
                        : "i" + Character.toUpperCase(plain.charAt(0)) + plain.substring(1);
            case PERSISTENT -> "persistent " + plain;
        };
    }
}
