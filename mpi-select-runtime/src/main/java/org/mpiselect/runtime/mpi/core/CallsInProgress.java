package org.mpiselect.runtime.mpi.core;

import java.util.ArrayList;
import java.util.List;
import org.mpiselect.runtime.platform.jvm.UserFrames;

/** Says what this rank waits for. Another thread asks, so the answer is exact only for calls that stand still. */
public final class CallsInProgress {
    private static final int NAMED_AT_MOST = 4;

    private CallsInProgress() {}

    /** Returns the calls of the program's own threads. */
    public static List<CallFrame> all() {
        List<CallFrame> calls = CallGate.frames();
        calls.removeIf(call -> call.operation() == OperationKind.FUTURE);
        return calls;
    }

    /** Returns one line, to follow the words "rank 3". */
    public static String describe() {
        List<String> waits = new ArrayList<>();
        List<CallFrame> calls = all();
        for (CallFrame call : calls.subList(0, Math.min(calls.size(), NAMED_AT_MOST))) {
            waits.add("in " + call + UserFrames.at(call.thread().getStackTrace()));
        }
        if (calls.size() > NAMED_AT_MOST) {
            waits.add("in " + (calls.size() - NAMED_AT_MOST) + " more calls");
        }
        List<ActiveRequest> futures = RequestFuture.pending();
        if (!futures.isEmpty()) {
            waits.add("for the future of " + RequestWaits.describe(futures));
        }
        if (!waits.isEmpty()) {
            return "waits " + String.join(", and ", waits);
        }
        if (CallGate.isOpen()) {
            return "is in no MPI call";
        }
        return CallGate.hasOpened() ? "has come to the end of MPI" : "waits for MPI to start";
    }
}
