package org.mpiselect.binding;

/** A build without a C compiler leaves the jar's own library out. */
final class OwnCode {
    private OwnCode() {}

    static boolean isBuilt() {
        return OwnLibrary.class.getResource("libmpi-select-" + System.getProperty("os.arch") + ".so") != null;
    }
}
