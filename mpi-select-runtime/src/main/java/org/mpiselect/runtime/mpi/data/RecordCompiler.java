package org.mpiselect.runtime.mpi.data;

import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Joins a record's constructor and accessors into method handles that box nothing. */
@SuppressWarnings("ArrayRecordComponent") // It is never compared.
record RecordCompiler(
        Constructor<?> constructor, List<Method> accessors, List<String> names, List<Type<?>> fields, long[] offsets) {
    /** A method handle has room for 255 arguments, and the JIT gives up inlining long before. */
    private static final int MOST_COMPONENTS = 64;

    private static final MethodHandles.Lookup LOOKUP = MethodHandles.lookup();
    private static final MethodType READS = MethodType.methodType(Object.class, BitAccess.class, long.class);
    private static final MethodType WRITES =
            MethodType.methodType(void.class, BitAccess.class, long.class, Object.class);

    /** Returns nothing if the record must stay with reflection. */
    @SuppressWarnings("unchecked") // The copy is of a class that implements this very type.
    Optional<ElementAccess<Object>> compile(boolean mayRefuse) {
        try (InputStream template = RecordCompiler.class.getResourceAsStream("CompiledRecord.class")) {
            if (template == null || fields.size() > MOST_COMPONENTS) {
                return Optional.empty();
            }
            Class<?> copy = LOOKUP.defineHiddenClassWithClassData(
                            template.readAllBytes(), List.of(reader(), writer(), mayRefuse), true)
                    .lookupClass();
            return Optional.of(
                    (ElementAccess<Object>) copy.getDeclaredConstructor().newInstance());
        } catch (IOException | ReflectiveOperationException e) {
            throw new IllegalStateException("Cannot use the record " + constructor.getName() + ": " + e, e);
        }
    }

    /** Replaces the constructor's parameters one by one, from the last, with what is read for them. */
    private MethodHandle reader() throws ReflectiveOperationException {
        MethodHandle make = LOOKUP.unreflectConstructor(constructor).asFixedArity();
        make = MethodHandles.dropArguments(make, fields.size(), READS.parameterList());
        for (int i = fields.size() - 1; i >= 0; i--) {
            make = MethodHandles.foldArguments(make, i, shifted(getter(i), i));
        }
        return make.asType(READS);
    }

    private MethodHandle writer() throws ReflectiveOperationException {
        List<MethodHandle> steps = new ArrayList<>();
        for (int i = 0; i < fields.size(); i++) {
            steps.add(MethodHandles.filterArguments(shifted(setter(i), i), 2, LOOKUP.unreflect(accessors.get(i)))
                    .asType(WRITES));
        }
        return inTurn(steps);
    }

    private static MethodHandle inTurn(List<MethodHandle> steps) {
        int half = steps.size() / 2;
        return half == 0
                ? steps.get(0)
                : MethodHandles.foldArguments(
                        inTurn(steps.subList(half, steps.size())), inTurn(steps.subList(0, half)));
    }

    /** Turns an access at the component's own offset into one at the record's. */
    private MethodHandle shifted(MethodHandle access, int component) throws ReflectiveOperationException {
        MethodHandle sum =
                LOOKUP.findStatic(Long.class, "sum", MethodType.methodType(long.class, long.class, long.class));
        return MethodHandles.filterArguments(access, 1, MethodHandles.insertArguments(sum, 0, offsets[component]));
    }

    private MethodHandle getter(int component) throws ReflectiveOperationException {
        Class<?> type = accessors.get(component).getReturnType();
        if (!type.isPrimitive()) {
            return nested(component, "read", READS).asType(READS.changeReturnType(type));
        }
        return LOOKUP.findStatic(RawValues.class, "get" + suffix(type), READS.changeReturnType(type));
    }

    private MethodHandle setter(int component) throws ReflectiveOperationException {
        Class<?> type = accessors.get(component).getReturnType();
        if (!type.isPrimitive()) {
            MethodHandle present = LOOKUP.findStatic(
                    RecordAccess.class, "present", MethodType.methodType(Object.class, Object.class, String.class));
            return MethodHandles.filterArguments(
                            nested(component, "write", WRITES),
                            2,
                            MethodHandles.insertArguments(present, 1, names.get(component)))
                    .asType(WRITES.changeParameterType(2, type));
        }
        return LOOKUP.findStatic(RawValues.class, "set", WRITES.changeParameterType(2, type));
    }

    private MethodHandle nested(int component, String method, MethodType type) throws ReflectiveOperationException {
        return LOOKUP.findVirtual(ElementAccess.class, method, type)
                .bindTo(fields.get(component).access().compiled());
    }

    private static String suffix(Class<?> primitive) {
        return Character.toUpperCase(primitive.getName().charAt(0))
                + primitive.getName().substring(1);
    }
}
