package org.mpiselect.runtime.mpi.data;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mpiselect.Complex;
import org.mpiselect.Datatype;
import org.mpiselect.Located;
import org.mpiselect.binding.Handle;

/** A type that MPI predefines: one value, or two. */
public final class PredefinedType<T> extends Type<T> implements ElementAccess<T> {
    private final String name;
    private final Handle handle;
    private final ReductionFamily arithmetic;
    private final Scalar first;
    private final @Nullable Scalar second;
    private final @Nullable HalfFloat half;

    /** The value of its handle, which is 0 until it is first needed. Racy, since it is always the same. */
    private long bound;

    private PredefinedType(String name, Handle handle, ReductionFamily arithmetic, Scalar only) {
        super(only.width(), only.width(), only.width(), true, only);
        this.name = name;
        this.handle = handle;
        this.arithmetic = arithmetic;
        this.first = only;
        this.second = null;
        this.half = only == Scalar.SHORT && arithmetic == ReductionFamily.FLOATING ? HalfFloat.valueOf(name) : null;
    }

    /** Lays two values out as a C struct. */
    private PredefinedType(String name, Handle handle, ReductionFamily arithmetic, Scalar first, Scalar second) {
        super(
                first.width() + second.width(),
                2 * secondOffset(first, second),
                secondOffset(first, second) + second.width(),
                first.width() == second.width(),
                first == second ? first : null);
        this.name = name;
        this.handle = handle;
        this.arithmetic = arithmetic;
        this.first = first;
        this.second = second;
        this.half = null;
    }

    private static long secondOffset(Scalar first, Scalar second) {
        return Math.max(first.width(), second.width());
    }

    /** Makes the type behind a constant of {@link Datatype}. */
    public static <T> PredefinedType<T> named(String name) {
        return switch (name) {
            case "BOOLEAN" -> new PredefinedType<>(name, Handle.MPI_C_BOOL, ReductionFamily.LOGICAL, Scalar.BOOLEAN);
            case "BYTE" -> integer(name, Handle.MPI_BYTE, Scalar.BYTE);
            case "SHORT" -> integer(name, Handle.MPI_INT16_T, Scalar.SHORT);
            case "CHAR" -> integer(name, Handle.MPI_UINT16_T, Scalar.CHAR);
            case "INT" -> integer(name, Handle.MPI_INT32_T, Scalar.INT);
            case "LONG" -> integer(name, Handle.MPI_INT64_T, Scalar.LONG);
            case "UNSIGNED_BYTE" -> integer(name, Handle.MPI_UINT8_T, Scalar.BYTE);
            case "UNSIGNED_SHORT" -> integer(name, Handle.MPI_UINT16_T, Scalar.SHORT);
            case "UNSIGNED_INT" -> integer(name, Handle.MPI_UINT32_T, Scalar.INT);
            case "UNSIGNED_LONG" -> integer(name, Handle.MPI_UINT64_T, Scalar.LONG);
            case "FLOAT" -> new PredefinedType<>(name, Handle.MPI_FLOAT, ReductionFamily.FLOATING, Scalar.FLOAT);
            case "DOUBLE" -> new PredefinedType<>(name, Handle.MPI_DOUBLE, ReductionFamily.FLOATING, Scalar.DOUBLE);
            case "FLOAT16", "BFLOAT16" ->
                new PredefinedType<>(name, Handle.MPI_UINT16_T, ReductionFamily.FLOATING, Scalar.SHORT);
            case "FLOAT_COMPLEX" -> complex(name, Handle.MPI_C_FLOAT_COMPLEX, Scalar.FLOAT);
            case "DOUBLE_COMPLEX" -> complex(name, Handle.MPI_C_DOUBLE_COMPLEX, Scalar.DOUBLE);
            case "SHORT_INT" -> located(name, Handle.MPI_SHORT_INT, Scalar.SHORT);
            case "INT_INT" -> located(name, Handle.MPI_2INT, Scalar.INT);
            case "LONG_INT" -> located(name, Handle.MPI_LONG_INT, Scalar.LONG);
            case "FLOAT_INT" -> located(name, Handle.MPI_FLOAT_INT, Scalar.FLOAT);
            case "DOUBLE_INT" -> located(name, Handle.MPI_DOUBLE_INT, Scalar.DOUBLE);
            default ->
                throw new IllegalArgumentException("This runtime has no datatype " + name
                        + ". Use the same version of mpi-select-api and mpi-select-runtime.");
        };
    }

    private static <T> PredefinedType<T> integer(String name, Handle handle, Scalar scalar) {
        return new PredefinedType<>(name, handle, ReductionFamily.INTEGER, scalar);
    }

    private static <T> PredefinedType<T> complex(String name, Handle handle, Scalar part) {
        return new PredefinedType<>(name, handle, ReductionFamily.COMPLEX, part, part);
    }

    private static <T> PredefinedType<T> located(String name, Handle handle, Scalar value) {
        return new PredefinedType<>(name, handle, ReductionFamily.LOCATED, value, Scalar.INT);
    }

    public boolean isUnsigned() {
        return handle == Handle.MPI_UINT8_T
                || handle == Handle.MPI_UINT16_T
                || handle == Handle.MPI_UINT32_T
                || handle == Handle.MPI_UINT64_T;
    }

    /** Returns its format, if it is a 16-bit float, which MPI knows only as so many bits. */
    public @Nullable HalfFloat half() {
        return half;
    }

    public ReductionFamily arithmetic() {
        return arithmetic;
    }

    /** Returns its one or two values. A second one starts at {@link #alignment()}. */
    public List<Scalar> scalars() {
        return second == null ? List.of(first) : List.of(first, second);
    }

    @Override
    public int alignment() {
        return second == null ? first.width() : (int) secondOffset(first, second);
    }

    /** Returns the handle to move it with. */
    public long handle() {
        long known = bound;
        if (known == 0) {
            known = handle.value();
            bound = known;
        }
        return known;
    }

    /** Returns the handle to compute with: {@code MPI_BYTE} has no arithmetic. */
    public long arithmeticHandle() {
        return handle == Handle.MPI_BYTE ? Handle.MPI_INT8_T.value() : handle();
    }

    @Override
    public void forEachRun(long base, RunConsumer runs) {
        runs.accept(base, first.width());
        if (second != null) {
            runs.accept(base + secondOffset(first, second), second.width());
        }
    }

    @Override
    public ElementAccess<T> access() {
        return this;
    }

    @Override
    @SuppressWarnings("unchecked") // The constants of Datatype pair each name with its Java type.
    public T read(BitAccess memory, long offset) {
        Object value = first.read(memory, offset);
        if (second == null) {
            return (T) (half == null ? value : Float.valueOf(half.widen((Short) value)));
        }
        Number head = (Number) value;
        Number tail = (Number) second.read(memory, offset + secondOffset(first, second));
        return (T)
                (arithmetic == ReductionFamily.COMPLEX
                        ? Complex.of(head.doubleValue(), tail.doubleValue())
                        : Located.of(head, tail.intValue()));
    }

    @Override
    public void write(BitAccess memory, long offset, T value) {
        if (second == null) {
            first.write(memory, offset, half == null ? value : Short.valueOf(half.narrow((Float) value)));
        } else if (value instanceof Complex complex) {
            first.write(memory, offset, complex.real());
            second.write(memory, offset + secondOffset(first, second), complex.imaginary());
        } else {
            Located<?> located = (Located<?>) value;
            first.write(memory, offset, located.value());
            second.write(memory, offset + secondOffset(first, second), located.index());
        }
    }

    @Override
    public String toString() {
        return name;
    }
}
