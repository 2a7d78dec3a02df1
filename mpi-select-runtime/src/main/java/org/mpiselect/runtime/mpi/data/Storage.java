package org.mpiselect.runtime.mpi.data;

/** Where a buffer's bytes live. Offsets are in bytes, and native memory is in the machine's byte order. */
public abstract class Storage implements BitAccess {
    /** What {@link #address()} returns for memory that MPI cannot be given. */
    public static final long MOVABLE = -1;

    private final long address;

    protected Storage(long address) {
        this.address = address;
    }

    public final long address() {
        return address;
    }

    /** Returns where it begins among the storages that have the same {@link #base()}. */
    public long start() {
        return address;
    }

    public boolean isOnDevice() {
        return false;
    }

    /** Tells whether a plain receive gives MPI this memory as device memory, without a copy on the host. */
    public boolean isReceivedOnDevice() {
        return false;
    }

    /** Checks that the memory is alive and, where it is ours, keeps it so until {@link #release()}. */
    public void retain() {}

    public void release() {}

    /** Like {@link #retain}, for getting or setting one element, until {@link #endAccess}. */
    void beginAccess() {
        retain();
    }

    /** Tells whether it may belong to an arena that only one thread can use. */
    public boolean mayBeConfined() {
        return false;
    }

    void endAccess() {
        release();
    }

    /**
     * Retains the memory for an MPI operation on so many of its bytes, until {@link #takeBack}.
     *
     * @param use the flags of {@link BufferUse}
     * @return the address at which MPI can use it as it is, or {@link #MOVABLE} if it must be staged
     */
    public long lend(long bytes, int use) {
        retain();
        return address;
    }

    /** Takes what {@link #lend} returned. */
    public void takeBack(long lent) {
        release();
    }

    /** Returns memory to stage this storage through. */
    public long takeStaging(long bytes) {
        return StagingPool.take(bytes);
    }

    public void giveStaging(long staging, long bytes) {
        StagingPool.give(staging, bytes);
    }

    /** Frees the memory, if it is ours. */
    public void close() {}

    /** Returns how many bytes it is known to have, which may be more than any view's data reaches across. */
    public long capacity() {
        return 0;
    }

    /** Returns the size of the values that it can be accessed in, or 1 for any. */
    public int unit() {
        return 1;
    }

    /** Returns what it shares with any other storage over the same movable memory. */
    public Object base() {
        return this;
    }

    public abstract void copyTo(long offset, long bytes, long target);

    public abstract void copyFrom(long source, long offset, long bytes);
}
