package org.mpiselect.runtime.mpi.core;

import static org.mpiselect.binding.Native.C;
import static org.mpiselect.binding.Native.MEMORY;

import java.util.List;
import org.mpiselect.ThreadLevel;
import org.mpiselect.binding.Bound;
import org.mpiselect.binding.Scratch;

/** Waits inside MPI, where a PMPI profiler sees the time, and where the library may sleep. */
final class NativeWaits {
    private NativeWaits() {}

    /** Waits until a step of one of the requests has ended. Returns false at once if they must be polled. */
    static boolean forAny(CallFrame call, List<ActiveRequest> requests) {
        int width = Bound.LAYOUT.handleBytes();
        int count = requests.size();
        boolean mayBeCancelled =
                CallGate.level() == ThreadLevel.MULTIPLE && requests.stream().anyMatch(ActiveRequest::isCancellable);
        try (Scratch scratch = new Scratch()) {
            long cells = scratch.bytes((count + 1L) * width);
            long last = cells + (long) count * width;
            Wakeup wakeup = mayBeCancelled ? Wakeup.take(call) : null;
            if (wakeup != null) {
                Bound.writeHandle(last, wakeup.handle());
            }
            int claimed = 0;
            try {
                while (claimed < count && requests.get(claimed).claim(cells + (long) claimed * width, wakeup)) {
                    claimed++;
                }
                return claimed == count && await(call, requests, cells, count + (wakeup == null ? 0 : 1));
            } finally {
                requests.subList(0, claimed).forEach(ActiveRequest::unclaim);
                if (wakeup != null) {
                    wakeup.giveBack(call, last);
                }
            }
        }
    }

    private static boolean await(CallFrame call, List<ActiveRequest> requests, long cells, int handles) {
        MEMORY.putInt(call.valueCell(), handles == 1 ? 0 : -1);
        int code = handles == 1
                ? C.MPI_Wait(cells, call.statusCell())
                : C.MPI_Waitany(handles, cells, call.valueCell(), call.statusCell());
        int index = MEMORY.getInt(call.valueCell());
        if (index < 0 || index >= requests.size()) {
            return false;
        }
        requests.get(index).waitedFor(call, cells + (long) index * Bound.LAYOUT.handleBytes(), code);
        return true;
    }
}
