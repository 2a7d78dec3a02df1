package org.mpiselect.runtime.mpi.collective;

import org.mpiselect.Op;
import org.mpiselect.binding.Handle;
import org.mpiselect.runtime.mpi.core.CallFrame;
import org.mpiselect.runtime.mpi.data.BufferUse;
import org.mpiselect.runtime.mpi.data.PredefinedType;
import org.mpiselect.runtime.mpi.data.Type;
import org.mpiselect.runtime.platform.Diagnostics;

/** An {@link Op}. */
public final class BuiltInOp implements ReductionOp {
    private static final BuiltInOp[] ALL = new BuiltInOp[Op.values().length];

    static {
        for (Op op : Op.values()) {
            ALL[op.ordinal()] = new BuiltInOp(op);
        }
    }

    private final Op op;
    private final long handle;

    private BuiltInOp(Op op) {
        this.op = op;
        this.handle = Handle.valueOf("MPI_" + op.name().replace("_", "")).value();
    }

    static BuiltInOp of(Op op) {
        return ALL[op.ordinal()];
    }

    public static long handle(Op op) {
        return of(op).handle;
    }

    /** Tells whether every library can be left to compute this pair. */
    static boolean isNative(Op op, PredefinedType<?> type) {
        return type.arithmetic().suits(op) && !ReductionRepairs.isSuspect(op, type);
    }

    /** Returns the type, once sure that the operation is defined on it. */
    public static PredefinedType<?> suited(Op op, Type<?> type) {
        if (!(type instanceof PredefinedType<?> predefined)) {
            throw new IllegalArgumentException("Op." + op + " works on predefined types only, not on " + type
                    + ". Pass a Reduction, or view the buffer as() its values.");
        }
        if (!predefined.arithmetic().suits(op)) {
            throw new IllegalArgumentException("Op." + op + " is not defined on " + type + ". Use one of "
                    + predefined.arithmetic().ops() + ", or a Reduction.");
        }
        return predefined;
    }

    @Override
    public long op(CallFrame call, Type<?> type) {
        if (Diagnostics.CHECK) {
            // Signed and unsigned values travel alike, and compare differently.
            call.audit().combines(suited(op, type).isUnsigned() ? "unsigned " + op : op.name());
        }
        UserOp.Kernel repair = ReductionRepairs.kernel(call, op, suited(op, type));
        if (repair != null) {
            return UserOp.lease(call, true, repair);
        }
        call.resources().use(BufferUse.REDUCED);
        return handle;
    }

    @Override
    public long type(Type<?> type) {
        return suited(op, type).arithmeticHandle();
    }
}
