package org.mpiselect.runtime.mpi.check;

import org.jspecify.annotations.Nullable;
import org.mpiselect.runtime.mpi.core.CallForm;
import org.mpiselect.runtime.mpi.core.CallFrame;
import org.mpiselect.runtime.mpi.core.GuardedHandle;
import org.mpiselect.runtime.mpi.core.Members;
import org.mpiselect.runtime.mpi.core.OperationKind;
import org.mpiselect.runtime.platform.jvm.UserFrames;

/** One call of the program, as a report shows it. */
class CallRecord {
    private final Thread thread = Thread.currentThread();

    OperationKind kind;
    CallForm form;
    int peer;
    int tag;

    @Nullable
    GuardedHandle subject;

    @Nullable
    Portions sent;

    @Nullable
    Portions expected;

    String operation = "";
    int destination = CallFrame.NONE;
    int destinationTag;

    /** While the call lasts its thread shows where it is. So a stack is taken only of one that matters after its return. */
    private volatile Origins.@Nullable Origin origin;

    CallRecord(CallFrame call) {
        kind = call.operation();
        form = call.form();
        peer = call.peer();
        tag = call.tag();
        subject = call.subject();
    }

    final long kindAndForm() {
        return kind.ordinal() * 4L + form.ordinal();
    }

    final void keepOrigin() {
        long hash = Members.mix((long) peer << 32 ^ tag) + kindAndForm();
        hash = Members.mix(hash) + ((long) destination << 32 ^ destinationTag);
        hash = Members.mix(hash) + System.identityHashCode(subject);
        hash = Members.mix(hash) + (sent == null ? 0 : sent.summary());
        origin = Origins.ofThisCall(Members.mix(Members.mix(hash) + (expected == null ? 0 : expected.summary())));
    }

    @Override
    public final String toString() {
        StackTraceElement[] live = origin == null ? thread.getStackTrace() : new StackTraceElement[0];
        Origins.Origin kept = origin;
        String name = form.name(kind);
        if (kind == OperationKind.SEND_RECEIVE) {
            name = CallFrame.describe(name + data(sent, null), OperationKind.SEND, destination, destinationTag, null)
                    + ", and" + data(null, expected);
        } else {
            name += data(sent, expected) + (operation.isEmpty() ? "" : " by " + operation);
        }
        return CallFrame.describe(name, kind, peer, tag, subject)
                + (kept == null ? UserFrames.at(live) : kept.toString());
    }

    private static String data(@Nullable Portions out, @Nullable Portions in) {
        if (out != null && in != null && !out.toString().equals(in.toString())) {
            return " that sends " + out + " and expects " + in;
        }
        return out == null && in == null ? "" : " of " + (out != null ? out : in);
    }
}
