package org.mpiselect.runtime.mpi.profile;

import jdk.jfr.Category;
import jdk.jfr.DataAmount;
import jdk.jfr.Event;
import jdk.jfr.Label;
import jdk.jfr.Name;
import org.jspecify.annotations.Nullable;
import org.mpiselect.runtime.mpi.core.CallFrame;

/** One call, for JDK Flight Recorder. Only a JVM that records loads this class. */
@Name("org.mpiselect.Call")
@Label("MPI Call")
@Category("MPI")
final class CallEvent extends Event {
    @Label("Operation")
    String operation = "";

    @Label("Communicator")
    @Nullable
    String communicator;

    @Label("Peer or Root")
    int peer;

    @Label("Tag")
    int tag;

    @Label("Data")
    @DataAmount
    long bytes;

    static Object started() {
        CallEvent event = new CallEvent();
        event.begin();
        return event;
    }

    /** A peer or tag that the call lacks, or that stands for several, is -1. */
    static void commit(Object started, CallFrame call, long bytes) {
        CallEvent event = (CallEvent) started;
        event.end();
        if (event.shouldCommit()) {
            event.operation = call.form().name(call.operation());
            event.communicator = call.subject() == null ? null : String.valueOf(call.subject());
            event.peer = Math.max(-1, call.peer());
            event.tag = Math.max(-1, call.tag());
            event.bytes = bytes;
            event.commit();
        }
    }
}
