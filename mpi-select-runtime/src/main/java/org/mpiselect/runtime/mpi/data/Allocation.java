package org.mpiselect.runtime.mpi.data;

import java.lang.ref.Cleaner;
import java.lang.ref.Reference;
import org.jspecify.annotations.Nullable;
import org.mpiselect.Mpi;
import org.mpiselect.binding.Allocator;

/** Memory from {@link Mpi#allocate}. */
final class Allocation extends GuardedStorage {
    /** Frees what users drop. It calls only the C library, never MPI. */
    static final Cleaner CLEANER = Cleaner.create();

    private final Cleaner.Cleanable memory;
    private final long bytes;

    /** The thread that uses it without counting, which saves two atomic updates in each call. */
    private volatile @Nullable Thread unlockedUser;

    private boolean inUnlockedCall;

    Allocation(long bytes) {
        super(AllocatedMemory.allocate(bytes), "it was closed");
        this.bytes = bytes;
        long address = address();
        memory = CLEANER.register(this, () -> AllocatedMemory.free(address, bytes));
    }

    void retainUnlocked() {
        if (unlockedUser == null || isClosed()) {
            retain();
            unlockedUser = Thread.currentThread();
            release();
        }
        inUnlockedCall = true;
    }

    void releaseUnlocked() {
        try {
            inUnlockedCall = false;
        } finally {
            Reference.reachabilityFence(this);
        }
    }

    @Override
    boolean isUsedUncounted() {
        return inUnlockedCall;
    }

    /**
     * Another thread can miss a call that the unlocked user is just beginning. So it gives back only the pages, and
     * leaves the addresses valid until the cleaner finds that nobody can reach them.
     */
    @Override
    public void close() {
        if (invalidate()) {
            if (unlockedUser == null || Thread.currentThread().equals(unlockedUser)) {
                memory.clean();
            } else {
                Allocator.discardPages(address(), bytes);
            }
        }
    }

    @Override
    public long capacity() {
        return bytes;
    }
}
