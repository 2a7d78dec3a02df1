package org.mpiselect.runtime.launch;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.OptionalInt;

/** Why a job did not succeed. */
record JobFailure(int status, OptionalInt rank, String message) {
    static JobFailure of(int status, String message) {
        return new JobFailure(status, OptionalInt.empty(), message);
    }

    JobFailure followedBy(String sentences) {
        return new JobFailure(status, rank, message + " " + sentences);
    }

    static String describe(int status) {
        int signal = status - 128;
        String name = switch (signal) {
            case 2 -> "SIGINT";
            case 6 -> "SIGABRT, as when a JVM crashes";
            case 7 -> "SIGBUS";
            case 9 -> "SIGKILL, as when memory runs out";
            case 10 -> "SIGUSR1, which the program does not catch";
            case 11 -> "SIGSEGV";
            case 15 -> "SIGTERM";
            case 31 -> "SIGSYS, as when a seccomp filter forbids a call";
            default -> "";
        };
        return "status " + status + (name.isEmpty() ? "" : " (" + name + ")");
    }

    static String describe(Duration time) {
        return BigDecimal.valueOf(time.toMillis(), 3).stripTrailingZeros().toPlainString() + " s";
    }
}
