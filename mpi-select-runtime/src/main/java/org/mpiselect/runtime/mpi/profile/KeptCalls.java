package org.mpiselect.runtime.mpi.profile;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;
import org.mpiselect.runtime.mpi.core.CallForm;
import org.mpiselect.runtime.mpi.core.CallFrame;
import org.mpiselect.runtime.mpi.core.GuardedHandle;
import org.mpiselect.runtime.mpi.core.OperationKind;

/** The first calls of a rank, for the timeline. */
final class KeptCalls {
    private static final int LONGEST_NAME = 100;

    private record Call(
            long start,
            long end,
            long thread,
            OperationKind kind,
            CallForm form,
            long bytes,
            int peer,
            int tag,
            @Nullable GuardedHandle subject) {}

    private final int most;
    private final List<Call> calls = new ArrayList<>();
    private volatile boolean cut;
    private long cutAt;

    KeptCalls(int most) {
        this.most = most;
    }

    void add(CallFrame call, long bytes, long start, long end) {
        if (most == 0 || cut) {
            return;
        }
        synchronized (this) {
            if (calls.size() < most) {
                calls.add(new Call(
                        start,
                        end,
                        call.thread().getId(),
                        call.operation(),
                        call.form(),
                        bytes,
                        call.peer(),
                        call.tag(),
                        call.subject()));
            } else {
                cutAt = start;
                cut = true;
            }
        }
    }

    synchronized void report(Consumer<String> lines, LongUnaryOperator jobTime) {
        for (Call call : calls) {
            String detail = CallFrame.describe("", call.kind(), call.peer(), call.tag(), call.subject())
                    .replaceAll("\\p{Cntrl}", " ")
                    .strip();
            lines.accept("call " + jobTime.applyAsLong(call.start()) + " " + jobTime.applyAsLong(call.end()) + " "
                    + call.thread()
                    + " " + call.bytes() + " " + call.form().name(call.kind()) + "\t"
                    + detail.substring(0, Math.min(detail.length(), LONGEST_NAME)));
        }
        if (cut) {
            lines.accept("cut " + jobTime.applyAsLong(cutAt));
        }
    }
}
