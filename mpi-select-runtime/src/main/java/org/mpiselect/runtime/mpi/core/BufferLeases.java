package org.mpiselect.runtime.mpi.core;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.mpiselect.runtime.mpi.data.BufferUse;
import org.mpiselect.runtime.mpi.data.BufferView;
import org.mpiselect.runtime.mpi.data.Storage;

/**
 * The storages that are lent to one operation, each as it is or through staging memory. Leases form a stack, and are
 * reused, so that a request allocates little and a blocking call nothing.
 */
final class BufferLeases {
    private @Nullable Lease last;
    private @Nullable Lease spare;

    private static final class Lease {
        @Nullable
        Lease next;

        @Nullable
        Storage storage;

        long lent;
        long staging;
        long stagingBytes;
    }

    /** Returns the address that stands for the view's first element. */
    long add(BufferView<?> view, int use) {
        Lease lease = begin(view.storage(), view.span(), use);
        return lease.lent == Storage.MOVABLE ? stage(lease, view.storage(), view.span()) : lease.lent + view.offset();
    }

    long addStaged(BufferView<?> view, long bytes) {
        return stage(begin(view.storage(), 0, BufferUse.REDUCED_IN_JAVA), view.storage(), bytes);
    }

    private Lease begin(Storage storage, long bytes, int use) {
        Lease lease = spare == null ? new Lease() : spare;
        lease.lent = storage.lend(bytes, use);
        lease.storage = storage;
        lease.staging = 0;
        spare = lease.next;
        lease.next = last;
        last = lease;
        return lease;
    }

    private static long stage(Lease lease, Storage storage, long bytes) {
        lease.staging = storage.takeStaging(bytes);
        lease.stagingBytes = bytes;
        return lease.staging;
    }

    /** A user's arena cannot be held open, so it may have closed since the storage was lent. */
    void requireAlive() {
        for (Lease lease = last; lease != null; lease = lease.next) {
            Storage storage = Objects.requireNonNull(lease.storage);
            storage.retain();
            storage.release();
        }
    }

    boolean lastIsStaged() {
        return Objects.requireNonNull(last).staging != 0;
    }

    void end() {
        for (Lease lease = last; lease != null; lease = last) {
            Storage storage = Objects.requireNonNull(lease.storage);
            last = lease.next;
            lease.next = spare;
            spare = lease;
            lease.storage = null;
            if (lease.staging != 0) {
                storage.giveStaging(lease.staging, lease.stagingBytes);
            }
            storage.takeBack(lease.lent);
        }
    }
}
