package org.mpiselect.runtime.mpi.data;

import org.mpiselect.binding.Backends;

/** Copies a view's data to and from native memory. Gaps are never touched: they may be somebody else's data. */
public final class BufferCopies {
    private BufferCopies() {}

    /** Copies the data to native memory with the same layout. The caller has retained the storage. */
    public static void load(BufferView<?> view, long address) {
        if (view.type().isDense()) {
            view.storage().copyTo(view.offset(), view.bytes(), address);
        } else {
            new Walk(view, address, true, false, view.bytes()).run();
        }
    }

    /** Copies the first {@code bytes} of data back from native memory with the same layout. */
    public static void store(BufferView<?> view, long address, long bytes) {
        if (view.type().isDense()) {
            view.storage().copyFrom(address, view.offset(), bytes);
        } else {
            new Walk(view, address, false, false, bytes).run();
        }
    }

    /** Like {@link #load}, leaving the gaps out. */
    public static void pack(BufferView<?> view, long address) {
        if (view.type().isDense()) {
            load(view, address);
        } else {
            new Walk(view, address, true, true, view.bytes()).run();
        }
    }

    /** Like {@link #store}, from memory without gaps. */
    public static void unpack(BufferView<?> view, long address, long bytes) {
        if (view.type().isDense()) {
            store(view, address, bytes);
        } else {
            new Walk(view, address, false, true, bytes).run();
        }
    }

    public static void between(BufferView<?> source, BufferView<?> target) {
        target.requireWritable();
        if (source.bytes() != target.bytes()
                || source.type().scalar() != target.type().scalar()) {
            throw new IllegalArgumentException("Cannot copy " + source + " to " + target
                    + ": they must hold the same amount of the same values. Slice the larger one.");
        }
        bytesBetween(source, target);
    }

    /** Copies between views that hold the same number of bytes, whatever their values. */
    static void bytesBetween(BufferView<?> source, BufferView<?> target) {
        target.requireWritable();
        Backends.chosen();
        source.storage().retain();
        try {
            target.storage().retain();
            try {
                copyRetained(source, target);
            } finally {
                target.storage().release();
            }
        } finally {
            source.storage().release();
        }
    }

    private static void copyRetained(BufferView<?> source, BufferView<?> target) {
        long bytes = source.bytes();
        boolean dense = source.type().isDense() && target.type().isDense();
        if (dense && !source.isMovable()) {
            store(target, source.address(), bytes);
        } else if (dense && !target.isMovable()) {
            load(source, target.address());
        } else if (dense && source.isOnDevice() && target.isOnDevice() && !source.overlaps(target)) {
            load(source, target.devicePointer());
        } else {
            long between = StagingPool.take(bytes);
            try {
                pack(source, between);
                unpack(target, between, bytes);
            } finally {
                StagingPool.give(between, bytes);
            }
        }
    }

    private static final class Walk implements RunConsumer {
        private final BufferView<?> view;
        private final long address;
        private final boolean outward;
        private final boolean packed;
        private final long limit;
        private long done;

        Walk(BufferView<?> view, long address, boolean outward, boolean packed, long limit) {
            this.view = view;
            this.address = address;
            this.outward = outward;
            this.packed = packed;
            this.limit = limit;
        }

        void run() {
            for (long i = 0; i < view.count() && done < limit; i++) {
                view.type().forEachRun(i * view.type().extent(), this);
            }
        }

        @Override
        public void accept(long offset, long runBytes) {
            long bytes = Math.min(runBytes, limit - done);
            if (bytes == 0) {
                return;
            }
            long other = address + (packed ? done : offset);
            if (outward) {
                view.storage().copyTo(view.offset() + offset, bytes, other);
            } else {
                view.storage().copyFrom(other, view.offset() + offset, bytes);
            }
            done += bytes;
        }
    }
}
