package org.mpiselect.runtime.mpi.data;

import java.lang.ref.Reference;
import java.util.ArrayList;
import java.util.List;
import org.mpiselect.Mpi;
import org.mpiselect.binding.Log;

/** Native memory that we free, and so never while it is in use. */
public class GuardedStorage extends NativeStorage {
    private final UseCount uses = new UseCount();
    private final List<Runnable> beforeFree = new ArrayList<>(0);
    private final String freedBy;

    /** Takes the words for what ends its life, such as "it was closed". */
    public GuardedStorage(long address, String freedBy) {
        super(address);
        this.freedBy = freedBy;
    }

    @Override
    public final void retain() {
        if (!uses.tryRetain()) {
            throw gone();
        }
    }

    final IllegalStateException gone() {
        return new IllegalStateException("The buffer's memory is gone: " + freedBy
                + ". Keep it open for as long as it, or a slice or view of it, is used.");
    }

    @Override
    public final void release() {
        try {
            uses.release();
        } finally {
            Reference.reachabilityFence(this);
        }
    }

    final boolean isClosed() {
        return uses.isClosed();
    }

    boolean isUsedUncounted() {
        return false;
    }

    /** Adds a step that ends an outside view of the memory. It may refuse by throwing. Call it while retained. */
    public final synchronized void beforeFree(Runnable step) {
        beforeFree.add(step);
    }

    /**
     * Makes every later access throw, and returns true the first time.
     *
     * @throws IllegalStateException while it is in use
     */
    public final synchronized boolean invalidate() {
        if (uses.isClosed()) {
            return false;
        }
        if (isUsedUncounted() || !uses.tryClose()) {
            throw new IllegalStateException("The buffer is in use by a call, a request or a window. Await its"
                    + " requests, close its persistent ones and free its windows first.");
        }
        try {
            while (!beforeFree.isEmpty()) {
                beforeFree.get(0).run();
                beforeFree.remove(0);
            }
        } catch (RuntimeException refused) {
            uses.reopen();
            throw refused;
        }
        return true;
    }

    /** Makes every later access throw even if it is in use, for memory whose owner will take it away unannounced. */
    public final synchronized void revoke() {
        uses.forceClose();
        for (Runnable step : beforeFree) {
            try {
                step.run();
            } catch (RuntimeException refused) {
                Log.warn(Mpi.class, "A segment outlives the memory behind it. Do not use it again. " + refused);
            }
        }
        beforeFree.clear();
    }
}
