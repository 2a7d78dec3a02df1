package org.mpiselect.runtime.mpi.data;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads a record through its canonical constructor, and writes it through its accessors. */
public final class RecordAccess implements ElementAccess<Object> {
    /** Takes a trial write, so that a value that is refused leaves the element as it was. */
    static final BitAccess NOWHERE = new BitAccess() {
        @Override
        public long getBits(long offset, int width) {
            return 0;
        }

        @Override
        public void setBits(long offset, int width, long bits) {}
    };

    private final Class<?> type;
    private final List<Type<?>> fields;
    private final long[] offsets;
    private final List<Method> accessors;
    private final List<String> names;
    private final Constructor<?> constructor;
    private final boolean mayRefuse;
    private volatile @Nullable ElementAccess<Object> compiled;

    RecordAccess(Class<?> type, List<Type<?>> fields, long[] offsets) {
        List<RecordComponent> components = List.of(type.getRecordComponents());
        this.type = type;
        this.fields = fields;
        this.offsets = offsets;
        accessors = components.stream().map(each -> opened(each.getAccessor())).toList();
        names = components.stream().map(RecordAccess::nameOf).toList();
        mayRefuse = components.stream().anyMatch(each -> !each.getType().isPrimitive());
        try {
            constructor = opened(type.getDeclaredConstructor(
                    components.stream().map(RecordComponent::getType).toArray(Class<?>[]::new)));
        } catch (NoSuchMethodException e) {
            throw failure(type, e);
        }
    }

    static String nameOf(RecordComponent component) {
        return component.getDeclaringRecord().getSimpleName() + "." + component.getName();
    }

    private static <E extends Executable> E opened(E member) {
        if (!member.trySetAccessible()) {
            Class<?> type = member.getDeclaringClass();
            throw new IllegalArgumentException("The record " + type.getName() + " is closed to mpi-select. Make it"
                    + " public in an exported package, or add 'opens " + type.getPackageName()
                    + " to org.mpiselect.runtime;' to " + type.getModule() + ".");
        }
        return member;
    }

    @Override
    public ElementAccess<Object> compiled() {
        ElementAccess<Object> known = compiled;
        if (known == null) {
            known = new RecordCompiler(constructor, accessors, names, fields, offsets)
                    .compile(mayRefuse)
                    .orElse(this);
            compiled = known;
        }
        return known;
    }

    public String componentName(int index) {
        return accessors.get(index).getName();
    }

    @Override
    public Object read(BitAccess memory, long offset) {
        Object[] values = new Object[offsets.length];
        for (int i = 0; i < values.length; i++) {
            values[i] = fields.get(i).access().read(memory, offset + offsets[i]);
        }
        try {
            return constructor.newInstance(values);
        } catch (ReflectiveOperationException e) {
            throw failure(type, e);
        }
    }

    @Override
    @SuppressWarnings("ReferenceEquality")
    public void write(BitAccess memory, long offset, Object value) {
        if (mayRefuse && memory != NOWHERE) {
            write(NOWHERE, offset, value);
        }
        try {
            for (int i = 0; i < offsets.length; i++) {
                write(
                        fields.get(i),
                        memory,
                        offset + offsets[i],
                        accessors.get(i).invoke(value),
                        names.get(i));
            }
        } catch (ReflectiveOperationException e) {
            throw failure(type, e);
        }
    }

    @SuppressWarnings("unchecked") // The field was derived from the class of the component that holds the value.
    static void write(Type<?> field, BitAccess memory, long offset, @Nullable Object value, String component) {
        ((ElementAccess<Object>) field.access()).write(memory, offset, present(value, component));
    }

    static Object present(@Nullable Object value, String component) {
        if (value == null) {
            throw new IllegalArgumentException(component + " holds null, which a buffer cannot. Give it a value.");
        }
        return value;
    }

    /** What the record's own code throws reaches the caller as it is. */
    private static RuntimeException failure(Class<?> type, ReflectiveOperationException e) {
        if (e.getCause() instanceof Error error) {
            throw error;
        }
        return e.getCause() instanceof RuntimeException thrown
                ? thrown
                : new IllegalStateException("Cannot use the record " + type.getName() + ": " + e, e);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof RecordAccess that && type == that.type;
    }

    @Override
    public int hashCode() {
        return type.hashCode();
    }
}
