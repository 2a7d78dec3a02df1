package org.mpiselect.runtime.mpi.collective;

import java.util.Objects;
import org.mpiselect.Op;
import org.mpiselect.Reduction;
import org.mpiselect.runtime.mpi.core.CallFrame;
import org.mpiselect.runtime.mpi.core.TypeHandles;
import org.mpiselect.runtime.mpi.data.Type;

/** A reduction as MPI takes it. */
public interface ReductionOp {
    static ReductionOp of(Op op) {
        return BuiltInOp.of(op);
    }

    static <T> ReductionOp of(Reduction<T> reduction) {
        return new JavaReductionOp<>(Objects.requireNonNull(reduction, "reduction"), reduction.isCommutative());
    }

    /** Returns the native operation, which the call then holds. Call this before holding any buffer. */
    long op(CallFrame call, Type<?> type);

    /** Returns one that MPI may apply in any order, for a reduction of no elements. */
    default ReductionOp inAnyOrder() {
        return this;
    }

    /** Returns the datatype to pass with it. */
    default long type(Type<?> type) {
        return TypeHandles.of(type);
    }
}
