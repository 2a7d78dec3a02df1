package org.mpiselect.runtime.launch.diagnosis;

import java.util.StringJoiner;
import java.util.regex.Pattern;

/** Cuts a JVM's thread dump down to the threads that run the program's code. */
final class ThreadDump {
    private static final Pattern HOUSEKEEPING = Pattern.compile(
            "\"(Reference Handler|Finalizer|Common-Cleaner|JNA Cleaner|Cleaner-\\d+|VirtualThread-unblocker"
                    + "|mpi-select-check|SIGPWR handler)\".*",
            Pattern.DOTALL);

    /** Frames that the stack trace of an exception hides too. */
    private static final Pattern PLUMBING = Pattern.compile("\n\tat \\S+/0x.*");

    private ThreadDump() {}

    static String shorten(String dump) {
        StringJoiner threads = new StringJoiner("\n");
        for (String thread : dump.split("\n\n")) {
            if ((thread.contains("\tat ") && !HOUSEKEEPING.matcher(thread).matches()) || thread.contains("deadlock")) {
                threads.add(PLUMBING.matcher(thread).replaceAll("").strip().replaceFirst("^(\".*\") #\\d+.*", "$1"));
            }
        }
        return threads.toString();
    }
}
