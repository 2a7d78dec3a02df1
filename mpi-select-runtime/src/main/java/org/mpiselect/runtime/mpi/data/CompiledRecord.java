package org.mpiselect.runtime.mpi.data;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;

/**
 * The access to one record class. {@link RecordCompiler} copies this class for each, since the JIT inlines a method handle
 * only from a constant. So it must have no lambda or inner class.
 */
final class CompiledRecord implements ElementAccess<Object> {
    private static final MethodHandle READ = given(MethodHandle.class, 0);
    private static final MethodHandle WRITE = given(MethodHandle.class, 1);
    private static final boolean MAY_REFUSE = given(Boolean.class, 2);

    private static <T> T given(Class<T> type, int index) {
        try {
            return MethodHandles.classDataAt(MethodHandles.lookup(), "_", type, index);
        } catch (IllegalAccessException e) {
            throw new LinkageError("Cannot read the class's own data", e);
        }
    }

    @Override
    public Object read(BitAccess memory, long offset) {
        try {
            return (Object) READ.invokeExact(memory, offset);
        } catch (RuntimeException | Error thrownByTheRecord) {
            throw thrownByTheRecord;
        } catch (Throwable checked) {
            throw new IllegalStateException("Cannot make the record: " + checked, checked);
        }
    }

    @Override
    @SuppressWarnings("ReferenceEquality")
    public void write(BitAccess memory, long offset, Object value) {
        try {
            if (MAY_REFUSE && memory != RecordAccess.NOWHERE) {
                WRITE.invokeExact(RecordAccess.NOWHERE, offset, value);
            }
            WRITE.invokeExact(memory, offset, value);
        } catch (RuntimeException | Error thrownByTheRecord) {
            throw thrownByTheRecord;
        } catch (Throwable checked) {
            throw new IllegalStateException("Cannot read the record: " + checked, checked);
        }
    }
}
