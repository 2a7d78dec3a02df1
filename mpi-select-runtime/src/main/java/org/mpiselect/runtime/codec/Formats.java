package org.mpiselect.runtime.codec;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.zip.CRC32;
import org.mpiselect.runtime.codec.Format.Slot;
import org.mpiselect.runtime.platform.jvm.GenericTypes;

/** Walks one declared type, to build its formats and a checksum of all that they depend on. */
final class Formats {
    /** A record that stands inside itself this often, each time with other arguments, would do so without end. */
    private static final int MOST_REPEATS = 10;

    private static final String GIVE_ARGUMENTS = "Name the whole type, in a record's component or as in"
            + " Codec.forType(new Codec.TypeOf<List<String>>() {}).";

    private final Type whole;
    private final CRC32 checksum = new CRC32();
    private final Map<Type, RecordFormat> records = new HashMap<>();
    private final List<Class<?>> enclosing = new ArrayList<>();

    Formats(Type whole) {
        this.whole = whole;
    }

    /** The whole is always an object, so a primitive stands for its box. */
    Slot build() {
        Type type = GenericTypes.resolve(whole, Object.class);
        Class<?> raw = GenericTypes.erasure(type);
        Optional<Primitive> primitive = Primitive.of(raw);
        return slot(primitive.isPresent() ? primitive.get().box() : raw == void.class ? Void.class : type, "");
    }

    int checksum() {
        return (int) checksum.getValue();
    }

    private void note(String word) {
        checksum.update((word + " ").getBytes(StandardCharsets.UTF_8));
    }

    private Slot slot(Type type, String path) {
        if (type instanceof TypeVariable<?>) {
            throw refusal(type, path, "is a type variable, whose type is not known at run time. " + GIVE_ARGUMENTS);
        }
        Class<?> raw = GenericTypes.erasure(type);
        note(raw.getName());
        return new Slot(raw, format(type, raw, path));
    }

    private Format format(Type type, Class<?> raw, String path) {
        Optional<Primitive> primitive = Primitive.of(raw);
        if (primitive.isPresent()) {
            return primitive.get();
        }
        if (raw == String.class) {
            return new StringFormat();
        }
        if (raw == Void.class) {
            return new EnumFormat(List.of());
        }
        if (raw.isEnum()) {
            List<?> constants = List.of(raw.getEnumConstants());
            constants.forEach(each -> note(((Enum<?>) each).name()));
            return new EnumFormat(constants);
        }
        if (raw.isArray()) {
            Type element =
                    type instanceof GenericArrayType array ? array.getGenericComponentType() : raw.componentType();
            return raw.componentType().isPrimitive()
                    ? new Primitive.ArrayOf(Primitive.of(raw.componentType()).orElseThrow())
                    : new Containers.ArrayOf(slot(element, path + "[element]"));
        }
        if (raw.isRecord()) {
            return record(type, raw, path);
        }
        if (isBetween(List.class, raw, ArrayList.class)) {
            return new Containers.ListOf(slot(arguments(type, path)[0], path + "[element]"));
        }
        if (isBetween(Set.class, raw, LinkedHashSet.class)) {
            return new Containers.SetOf(slot(arguments(type, path)[0], path + "[element]"));
        }
        if (isBetween(Map.class, raw, LinkedHashMap.class)) {
            Type[] arguments = arguments(type, path);
            return new Containers.MapOf(slot(arguments[0], path + "[key]"), slot(arguments[1], path + "[value]"));
        }
        throw refusal(type, path, whyNot(raw));
    }

    private static boolean isBetween(Class<?> kind, Class<?> declared, Class<?> built) {
        return kind.isAssignableFrom(declared) && declared.isAssignableFrom(built);
    }

    private static String whyNot(Class<?> raw) {
        if (Collection.class.isAssignableFrom(raw) || Map.class.isAssignableFrom(raw)) {
            return "is a collection that the codec cannot rebuild. Declare it as a List, Set or Map.";
        }
        if (raw == Optional.class) {
            return "is not carried. Declare its content instead, which may be null.";
        }
        return "is no primitive, box, string, enum, array, record, list, set or map. Declare it as one of those,"
                + " or write a codec with Codec.of.";
    }

    private Type[] arguments(Type type, String path) {
        if (type instanceof Class<?>) {
            throw refusal(type, path, "lacks its type arguments. " + GIVE_ARGUMENTS);
        }
        return GenericTypes.argumentsOf(type);
    }

    private Format record(Type type, Class<?> raw, String path) {
        RecordFormat known = records.get(type);
        if (known != null) {
            note(type.getTypeName());
            return known;
        }
        if (Collections.frequency(enclosing, raw) == MOST_REPEATS) {
            throw refusal(
                    raw, "", "contains itself with ever longer type arguments. Keep them the same at each level.");
        }
        RecordFormat format = new RecordFormat(opened(canonicalConstructor(raw), path));
        records.put(type, format);
        enclosing.add(raw);
        for (RecordComponent component : raw.getRecordComponents()) {
            note(component.getName());
            String place = (path.isEmpty() ? raw.getSimpleName() : path) + "." + component.getName();
            format.add(
                    opened(component.getAccessor(), path),
                    slot(GenericTypes.resolve(component.getGenericType(), type), place));
        }
        note(";");
        enclosing.remove(enclosing.size() - 1);
        return format;
    }

    private static Constructor<?> canonicalConstructor(Class<?> record) {
        try {
            return record.getDeclaredConstructor(Arrays.stream(record.getRecordComponents())
                    .map(RecordComponent::getType)
                    .toArray(Class<?>[]::new));
        } catch (NoSuchMethodException e) {
            throw new IllegalArgumentException("The record " + record.getName() + " has lost its constructor.", e);
        }
    }

    private <E extends Executable> E opened(E member, String path) {
        if (!member.trySetAccessible()) {
            Class<?> record = member.getDeclaringClass();
            throw refusal(
                    record,
                    path,
                    "is closed to mpi-select. Make it public in an exported package, or add 'opens "
                            + record.getPackageName() + " to org.mpiselect.runtime;' to " + record.getModule() + ".");
        }
        return member;
    }

    private IllegalArgumentException refusal(Type type, String path, String reason) {
        return new IllegalArgumentException("Codec.forType cannot carry " + whole.getTypeName() + ": "
                + type.getTypeName() + (path.isEmpty() ? " " : ", at " + path + ", ") + reason);
    }
}
