package org.mpiselect.runtime.mpi.gpu;

import java.util.Map;
import java.util.Objects;
import org.mpiselect.Datatype;
import org.mpiselect.MpiBuffer;
import org.mpiselect.Op;
import org.mpiselect.runtime.mpi.data.BufferView;
import org.mpiselect.runtime.mpi.data.PredefinedType;

/** A buffer that suits NCCL. Its memory cannot be freed until this is closed. */
record NcclBuffer(BufferView<?> view) implements AutoCloseable {
    /** NCCL's number for {@code uint8_t}, as which any data is moved. */
    static final int BYTES = 1;

    private static final Map<Datatype<?>, Integer> TYPES = Map.of(
            Datatype.BYTE, 0,
            Datatype.UNSIGNED_BYTE, BYTES,
            Datatype.INT, 2,
            Datatype.UNSIGNED_INT, 3,
            Datatype.LONG, 4,
            Datatype.UNSIGNED_LONG, 5,
            Datatype.FLOAT16, 6,
            Datatype.FLOAT, 7,
            Datatype.DOUBLE, 8,
            Datatype.BFLOAT16, 9);

    private static final Map<Op, Integer> OPS = Map.of(Op.SUM, 0, Op.PROD, 1, Op.MAX, 2, Op.MIN, 3);

    static NcclBuffer read(MpiBuffer<?> buffer, Device device) {
        BufferView<?> view = BufferView.of(buffer);
        // An empty tensor often has no memory at all.
        if (view.count() > 0) {
            if (!(view.storage() instanceof DeviceStorage storage)) {
                throw new IllegalArgumentException("NCCL takes only device memory, not " + view
                        + ". Pass a buffer from Gpu.allocate or MpiBuffer.ofDevice, or use the communicator itself.");
            }
            if (storage.device().ordinal() != device.ordinal()) {
                throw new IllegalArgumentException("This rank joined NCCL with " + device + ", so it cannot pass "
                        + view + ". Call Gpu.use for the buffer's GPU before nccl().");
            }
        }
        if (!view.type().isDense()) {
            throw new IllegalArgumentException("NCCL cannot skip the gaps of the datatype " + view.type()
                    + ". Pass a contiguous buffer, or use the communicator itself.");
        }
        view.storage().retain();
        return new NcclBuffer(view);
    }

    static NcclBuffer written(MpiBuffer<?> buffer, Device device) {
        BufferView.of(buffer).requireWritable();
        return read(buffer, device);
    }

    static int code(Op op) {
        Integer code = OPS.get(Objects.requireNonNull(op, "op"));
        if (code == null) {
            throw new IllegalArgumentException("NCCL reduces only with SUM, PROD, MIN and MAX, not with " + op
                    + ". Use the communicator itself for that.");
        }
        return code;
    }

    long pointer() {
        return view.count() == 0 ? 0 : view.devicePointer();
    }

    long count() {
        return view.count();
    }

    long bytes() {
        return view.bytes();
    }

    /** Returns NCCL's number for the type, once sure that it can reduce this into the result. */
    int arithmeticType(NcclBuffer result) {
        Integer code = TYPES.get(view.type());
        if (code == null) {
            throw new IllegalArgumentException("NCCL reduces only floating-point numbers and integers of 8, 32 and 64"
                    + " bits, not " + view.type() + ". Use the communicator itself for that.");
        }
        requireAligned();
        result.requireAligned();
        return code;
    }

    /** A kernel that met a misaligned number would ruin the whole CUDA context. */
    private void requireAligned() {
        if (pointer() % view.type().size() != 0) {
            throw new IllegalArgumentException("The buffer (" + view + ") does not start at a multiple of "
                    + view.type().size() + " bytes, so a GPU cannot compute with it. Align the slice or pointer.");
        }
    }

    /** Checks that this lies apart from another buffer, and holds so many times its elements. */
    void requireTimes(int times, NcclBuffer block, String operation) {
        if (!view.type().equals(block.view.type()) || view.count() != block.view.count() * times) {
            throw new IllegalArgumentException(operation + " needs " + block.view.count() * times + " "
                    + block.view.type() + " to go with a buffer of " + block + ", but got " + this
                    + ". Make type and count agree.");
        }
        requireApartFrom(block);
    }

    void requireApartFrom(NcclBuffer other) {
        if (view.overlaps(other.view)) {
            throw new IllegalArgumentException("The buffers to send and to receive into overlap: " + view + ", and "
                    + other.view + ". Give each its own memory; allReduce and allGather also have in-place forms.");
        }
    }

    @Override
    public void close() {
        view.storage().release();
    }

    /** Returns what the ranks of an operation must agree on. */
    @Override
    public String toString() {
        return view.count() + " " + view.type()
                + (view.type() instanceof PredefinedType<?> ? "" : " (" + bytes() + " bytes)");
    }
}
