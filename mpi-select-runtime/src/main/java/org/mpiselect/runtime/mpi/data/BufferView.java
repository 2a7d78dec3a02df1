package org.mpiselect.runtime.mpi.data;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.mpiselect.Datatype;
import org.mpiselect.MpiBuffer;

/** The implementation of {@link MpiBuffer}: so many elements of a type, at an offset in a storage. */
public sealed class BufferView<T> implements MpiBuffer<T>, PrimitiveAccess<T>, PackingMethods
        permits AllocatedView, AllocatedValuesView {
    /** Up to here a copy is the cheapest way to get data to or from MPI. */
    public static final int SMALL_BYTES = 4096;

    private final Storage storage;
    private final long offset;
    private final Type<T> type;
    private final long count;
    private final boolean readOnly;
    private final boolean owner;
    private final @Nullable BigEndianOrigin otherOrder;

    // These follow from the above. Working them out in each call would show in the time of a small message.
    private final long bytes;
    private final long address;
    private final boolean plain;
    private final boolean small;
    final boolean canEnd;

    BufferView(
            Storage storage,
            long offset,
            Type<T> type,
            long count,
            boolean readOnly,
            boolean owner,
            @Nullable BigEndianOrigin otherOrder) {
        this.storage = storage;
        this.offset = offset;
        this.type = type;
        this.count = count;
        this.readOnly = readOnly;
        this.owner = owner;
        this.otherOrder = otherOrder;
        bytes = count * type.size();
        boolean movable = storage.address() == Storage.MOVABLE;
        address = movable ? Storage.MOVABLE : storage.address() + offset;
        boolean simple = type instanceof PredefinedType && count != 0 && (!movable || storage instanceof ArrayStorage);
        small = simple && type.isDense() && bytes <= SMALL_BYTES;
        plain = movable ? small : simple && count <= Integer.MAX_VALUE;
        canEnd = storage.getClass() != NativeStorage.class && !(storage instanceof ArrayStorage);
    }

    private static <T> BufferView<T> make(
            Storage storage,
            long offset,
            Type<T> type,
            long count,
            boolean readOnly,
            boolean owner,
            @Nullable BigEndianOrigin otherOrder) {
        if (storage instanceof Allocation memory && otherOrder == null) {
            if (type instanceof DerivedType<T> derived && derived.accessIfAny() != null) {
                return new AllocatedValuesView<>(memory, offset, type, count, readOnly, owner);
            }
            if (AllocatedView.suits(type, count)) {
                return new AllocatedView<>(memory, offset, type, count, readOnly, owner);
            }
        }
        return new BufferView<>(storage, offset, type, count, readOnly, owner, otherOrder);
    }

    /** Returns a view from the start of a storage that somebody else frees. */
    public static <T> BufferView<T> over(Storage storage, Type<T> type, long count) {
        return make(storage, 0, type, count, false, false, null);
    }

    /** Returns a view whose {@link #close()} closes the storage. */
    public static <T> BufferView<T> owning(Storage storage, Type<T> type, long count) {
        return make(storage, 0, type, count, false, true, null);
    }

    public static <T> BufferView<T> of(@Nullable MpiBuffer<T> buffer) {
        if (buffer instanceof BufferView<T> view) {
            return view;
        }
        throw new IllegalArgumentException(
                "This rank needs a buffer here, but got " + buffer + ". Pass one from MpiBuffer.of or Mpi.allocate.");
    }

    public Storage storage() {
        return storage;
    }

    public long offset() {
        return offset;
    }

    /** Returns the bytes of data, gaps not counted. */
    public long bytes() {
        return bytes;
    }

    /** Returns where its first element lies, or {@link Storage#MOVABLE}. */
    public long address() {
        return address;
    }

    public boolean isMovable() {
        return address == Storage.MOVABLE;
    }

    /** Tells whether one call of MPI can take its predefined elements: where they lie, or as a {@link #isSmall} copy. */
    public boolean isPlain() {
        return plain;
    }

    /** Tells whether it is a short run of predefined elements, in native memory or in an array. */
    public boolean isSmall() {
        return small;
    }

    /** Returns the bytes of memory that the elements reach across. */
    public long span() {
        return type.span(count);
    }

    @Override
    public Type<T> type() {
        return type;
    }

    @Override
    public long count() {
        return count;
    }

    @Override
    public boolean isReadOnly() {
        return readOnly;
    }

    @Override
    public boolean isOnDevice() {
        return storage.isOnDevice();
    }

    @Override
    public long devicePointer() {
        if (!isOnDevice()) {
            throw new IllegalStateException(
                    "The buffer (" + this + ") is host memory. Get one from Gpu.allocate or MpiBuffer.ofDevice.");
        }
        storage.retain();
        storage.release();
        return start();
    }

    /** Returns where it begins among the views whose storages have the same base. */
    private long start() {
        return isMovable() ? storage.start() + offset : address;
    }

    public void requireWritable() {
        if (readOnly) {
            throw new IllegalArgumentException("The buffer (" + this + ") is read-only. Pass one that can be written.");
        }
    }

    /** Tells whether the two are known to share data. Types with gaps may interleave, so only their starts count. */
    public boolean overlaps(BufferView<?> other) {
        if (isMovable() ? !storage.base().equals(other.storage.base()) : other.isMovable()) {
            return false;
        }
        if (bytes() == 0 || other.bytes() == 0) {
            return false;
        }
        long start = start();
        long otherStart = other.start();
        if (type.isDense() && other.type.isDense()) {
            return start < otherStart + other.span() && otherStart < start + span();
        }
        return start == otherStart && type.equals(other.type);
    }

    @Override
    public BufferView<T> slice(long first, long length) {
        if (first < 0 || length < 0 || length > count - first) {
            throw new IndexOutOfBoundsException("A slice of " + length + " elements at offset " + first
                    + " is not within the buffer's " + count + " elements.");
        }
        long start = length == 0 ? offset : offset + first * type.extent();
        return make(storage, start, type, length, readOnly, false, otherOrder);
    }

    @Override
    public <U> BufferView<U> as(Datatype<U> datatype) {
        Type<U> other = Type.of(datatype);
        Scalar scalar = other.scalar();
        int width = scalar == null ? 0 : scalar.width();
        long room = span();
        if (otherOrder != null && width != 1) {
            Storage swapped = otherOrder.viewAs(other, offset, room);
            return new BufferView<>(swapped, 0, other, other.countIn(room), readOnly, false, null);
        }
        boolean flags = storage instanceof ArrayStorage array && array.scalar() == Scalar.BOOLEAN;
        if ((storage.unit() != 1 && storage.unit() != width) || (flags && scalar != Scalar.BOOLEAN)) {
            throw new IllegalArgumentException("Cannot view " + storage + " as " + other
                    + ", whose values are not all of that kind or width. Use a byte[] or Mpi.allocate.");
        }
        return make(storage, offset, other, other.countIn(room), readOnly, owner, otherOrder);
    }

    @Override
    public BufferView<T> asReadOnly() {
        return make(storage, offset, type, count, true, false, otherOrder);
    }

    @Override
    public T get(long index) {
        long at = offsetOf(index);
        storage.beginAccess();
        try {
            return type.access().compiled().read(storage, at);
        } finally {
            storage.endAccess();
        }
    }

    @Override
    public void set(long index, T value) {
        long at = offsetOf(index);
        requireWritable();
        storage.beginAccess();
        try {
            type.access().compiled().write(storage, at, Objects.requireNonNull(value, "value"));
        } finally {
            storage.endAccess();
        }
    }

    @Override
    public long bits(long index, Scalar scalar) {
        long at = offsetOf(index, scalar);
        storage.beginAccess();
        try {
            return storage.getBits(at, scalar.width());
        } finally {
            storage.endAccess();
        }
    }

    @Override
    public void setBits(long index, Scalar scalar, long bits) {
        long at = offsetOf(index, scalar);
        requireWritable();
        storage.beginAccess();
        try {
            storage.setBits(at, scalar.width(), bits);
        } finally {
            storage.endAccess();
        }
    }

    final long offsetOf(long index) {
        return offset + Objects.checkIndex(index, count) * type.extent();
    }

    private long offsetOf(long index, Scalar scalar) {
        if (type.scalar() != scalar || type.end() != scalar.width()) {
            throw notMadeOf(scalar);
        }
        return offsetOf(index);
    }

    private IllegalArgumentException notMadeOf(Scalar scalar) {
        return new IllegalArgumentException(
                "The buffer holds " + type + ", not " + scalar + ". Use the matching method, or a view from as().");
    }

    @Override
    public int arrayLength(Scalar scalar) {
        long length = bytes() / scalar.width();
        if (length > Integer.MAX_VALUE - 8) {
            throw new IllegalStateException(length + " values do not fit in one array. Copy slices instead.");
        }
        return (int) length;
    }

    @Override
    public void copy(MpiBuffer<?> source, MpiBuffer<?> target, Scalar scalar) {
        if (type.scalar() != scalar) {
            throw notMadeOf(scalar);
        }
        BufferCopies.between(of(source), of(target));
    }

    @Override
    public void copyFrom(MpiBuffer<T> source) {
        BufferCopies.between(of(source), this);
    }

    @Override
    public void copyFrom(List<? extends T> source) {
        ElementCopies.fill(this, source);
    }

    @Override
    public void copyTo(T[] target) {
        ElementCopies.read(this, target);
    }

    @Override
    public List<T> toList() {
        return ElementCopies.toList(this);
    }

    @Override
    public MpiBuffer<T> buffer() {
        return this;
    }

    @Override
    public void close() {
        if (owner) {
            storage.close();
        }
    }

    @Override
    public String toString() {
        return count + " " + type + " in " + storage;
    }
}
