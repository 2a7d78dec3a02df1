package org.mpiselect.runtime.select.environment;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.mpiselect.MpiException;
import org.mpiselect.binding.Backend;
import org.mpiselect.binding.Backends;
import org.mpiselect.binding.Native;
import org.mpiselect.binding.Scratch;
import org.mpiselect.runtime.platform.Host;
import org.mpiselect.runtime.platform.jvm.Jvm;
import org.mpiselect.runtime.select.identify.Probe;

/** Tries a cross-process copy from this process to itself, which only a seccomp filter can forbid. */
public final class CopyTrial {
    private static final int DENIED = 3;

    /** The status after SIGSYS. */
    private static final int KILLED = 128 + 31;

    private CopyTrial() {}

    public static void main(String[] arguments) {
        System.exit(works() ? 0 : DENIED);
    }

    static boolean works() {
        Backend backend = Backends.chosen();
        try (Scratch scratch = new Scratch()) {
            long vector = scratch.bytes(2L * Long.BYTES);
            Native.MEMORY.putLong(vector, scratch.cell());
            Native.MEMORY.putLong(vector + Long.BYTES, 1);
            long self = ProcessHandle.current().pid();
            return backend.callOnce("process_vm_readv", self, vector, 1, vector, 1, 0) == 1
                    && backend.callOnce("process_vm_writev", self, vector, 1, vector, 1, 0) == 1;
        }
    }

    /** A driver makes no native call of its own, and a filter may kill the caller. */
    static boolean worksInChild(Host host) {
        try {
            Process trial = Probe.builder(host, CopyTrial.class, List.of())
                    .redirectOutput(Redirect.DISCARD)
                    .start();
            try {
                return !trial.waitFor(1, TimeUnit.MINUTES)
                        || (trial.exitValue() != DENIED && trial.exitValue() != KILLED);
            } finally {
                trial.destroyForcibly();
            }
        } catch (IOException e) {
            throw new MpiException(
                    "Cannot start " + Jvm.executable() + " to try process_vm_readv: " + e.getMessage(), e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return true;
        }
    }
}
