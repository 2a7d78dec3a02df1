package org.mpiselect.runtime.mpi.check;

import org.jspecify.annotations.Nullable;
import org.mpiselect.runtime.platform.jvm.UserFrames;

/**
 * Takes the stacks that say where calls were made. One costs several times as much as a short message. So a call that
 * has been repeated a thousand times with the same arguments mostly shares the stack of a recent repetition.
 */
final class Origins {
    private static final int EXACT_REPETITIONS = 1000;
    private static final int SHARING_ONE_STACK = 400;

    /** Threads race for these, which at worst costs a stack more. */
    private static final @Nullable Repeated[] RECENT = new Repeated[1024];

    private Origins() {}

    record Origin(Throwable stack, boolean exact) {
        @Override
        public String toString() {
            return (exact ? "" : ", probably") + UserFrames.at(stack.getStackTrace());
        }
    }

    private static final class Repeated {
        final long arguments;
        long times;

        @Nullable
        Origin shared;

        Repeated(long arguments) {
            this.arguments = arguments;
        }
    }

    /** Takes a hash of the call's arguments. */
    static Origin ofThisCall(long arguments) {
        int slot = (int) arguments & (RECENT.length - 1);
        Repeated call = RECENT[slot];
        if (call == null || call.arguments != arguments) {
            call = new Repeated(arguments);
            RECENT[slot] = call;
        }
        Origin shared = call.shared;
        if (++call.times % SHARING_ONE_STACK != 0 && shared != null) {
            return shared;
        }
        Throwable stack = new Throwable();
        if (call.times >= EXACT_REPETITIONS) {
            call.shared = new Origin(stack, false);
        }
        return new Origin(stack, true);
    }
}
