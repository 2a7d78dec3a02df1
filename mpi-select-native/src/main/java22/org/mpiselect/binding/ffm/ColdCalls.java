package org.mpiselect.binding.ffm;

import java.util.Arrays;
import org.mpiselect.binding.Backends;

/**
 * Leaves a function to {@link Setup}'s JNI until it has been called often. Linking it would take longer than FFM could
 * ever save on a rare call or in a short job.
 */
final class ColdCalls {
    private static final int OFTEN = 2000;

    private ColdCalls() {}

    /** Returns, for each function, the calls that are left before it is linked. */
    static int[] counters(int functions) {
        int[] left = new int[functions];
        Arrays.fill(left, Backends.forSetup() instanceof FfmBackend ? 0 : OFTEN);
        return left;
    }

    /** Racy, since both ways reach the same function. */
    static boolean isCold(int[] left, int function) {
        if (left[function] <= 0) {
            return false;
        }
        left[function]--;
        return true;
    }
}
