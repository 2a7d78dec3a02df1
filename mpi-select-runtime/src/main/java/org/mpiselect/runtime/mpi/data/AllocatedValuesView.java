package org.mpiselect.runtime.mpi.data;

import java.util.Objects;

/** Like {@link AllocatedView}, for elements that are records. */
final class AllocatedValuesView<T> extends BufferView<T> {
    private final Allocation memory;
    private final ElementAccess<T> access;
    private final BitAccess bits;

    AllocatedValuesView(Allocation memory, long offset, Type<T> type, long count, boolean readOnly, boolean owner) {
        super(memory, offset, type, count, readOnly, owner, null);
        this.memory = memory;
        access = type.access().compiled();
        bits = memory.bitsForRecords();
    }

    @Override
    public T get(long index) {
        long at = offsetOf(index);
        memory.beginAccess();
        T value = access.read(bits, at);
        memory.endAccess();
        return value;
    }

    @Override
    public void set(long index, T value) {
        long at = offsetOf(index);
        requireWritable();
        memory.beginAccess();
        access.write(bits, at, Objects.requireNonNull(value, "value"));
        memory.endAccess();
    }
}
