package org.mpiselect.runtime.platform.jvm;

import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Works out what the type variables of a class stand for. A wildcard counts as its upper bound. */
public final class GenericTypes {
    private GenericTypes() {}

    /**
     * Returns the type arguments that a class gives to a generic supertype, however far up that is. One that the class
     * leaves open stays a {@link TypeVariable}.
     */
    public static Type[] argumentsOf(Class<?> implementation, Class<?> genericInterface) {
        if (!genericInterface.isAssignableFrom(implementation)) {
            throw new IllegalArgumentException(
                    implementation.getName() + " does not implement " + genericInterface.getName() + ".");
        }
        Type type = implementation;
        while (!erasure(type).equals(genericInterface)) {
            Class<?> raw = erasure(type);
            Type parent = Stream.concat(
                            Stream.ofNullable(raw.getGenericSuperclass()), Arrays.stream(raw.getGenericInterfaces()))
                    .filter(each -> genericInterface.isAssignableFrom(erasure(each)))
                    .findFirst()
                    .orElseThrow();
            type = resolve(parent, type);
        }
        return argumentsOf(type);
    }

    /** Returns the arguments of a generic type, or the variables of its class if it is raw. */
    public static Type[] argumentsOf(Type type) {
        return type instanceof ParameterizedType generic
                ? generic.getActualTypeArguments()
                : Stream.<Type>of(erasure(type).getTypeParameters()).toArray(Type[]::new);
    }

    /** Returns a type that is declared in a class, with the arguments of one use of that class filled in. */
    public static Type resolve(Type declared, Type use) {
        if (declared instanceof TypeVariable<?> && use instanceof ParameterizedType generic) {
            int index = Arrays.<Type>asList(erasure(use).getTypeParameters()).indexOf(declared);
            if (index >= 0) {
                return generic.getActualTypeArguments()[index];
            }
            return generic.getOwnerType() == null ? declared : resolve(declared, generic.getOwnerType());
        }
        if (declared instanceof WildcardType wildcard) {
            return resolve(wildcard.getUpperBounds()[0], use);
        }
        if (declared instanceof GenericArrayType array) {
            Type element = resolve(array.getGenericComponentType(), use);
            return element instanceof Class<?> plain ? plain.arrayType() : new ArrayOf(element);
        }
        if (declared instanceof ParameterizedType generic) {
            return new Parameterized(
                    erasure(generic),
                    Arrays.stream(generic.getActualTypeArguments())
                            .map(each -> resolve(each, use))
                            .toList(),
                    generic.getOwnerType() == null ? null : resolve(generic.getOwnerType(), use));
        }
        return declared;
    }

    /** Returns the class that a type's values have at run time. */
    public static Class<?> erasure(Type type) {
        if (type instanceof ParameterizedType generic) {
            return erasure(generic.getRawType());
        }
        if (type instanceof GenericArrayType array) {
            return erasure(array.getGenericComponentType()).arrayType();
        }
        if (type instanceof WildcardType wildcard) {
            return erasure(wildcard.getUpperBounds()[0]);
        }
        return type instanceof TypeVariable<?> variable ? erasure(variable.getBounds()[0]) : (Class<?>) type;
    }

    // Both interfaces ask that every implementation equals the JDK's own.

    private record Parameterized(
            Class<?> raw, List<Type> arguments, @Nullable Type owner) implements ParameterizedType {
        @Override
        public Type[] getActualTypeArguments() {
            return arguments.toArray(Type[]::new);
        }

        @Override
        public Type getRawType() {
            return raw;
        }

        @Override
        public @Nullable Type getOwnerType() {
            return owner;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof ParameterizedType that
                    && raw.equals(that.getRawType())
                    && Objects.equals(owner, that.getOwnerType())
                    && arguments.equals(List.of(that.getActualTypeArguments()));
        }

        @Override
        public int hashCode() {
            return arguments.hashCode() ^ Objects.hashCode(owner) ^ raw.hashCode();
        }

        @Override
        public String toString() {
            return arguments.stream()
                    .map(Type::getTypeName)
                    .collect(Collectors.joining(", ", raw.getName() + "<", ">"));
        }
    }

    private record ArrayOf(Type element) implements GenericArrayType {
        @Override
        public Type getGenericComponentType() {
            return element;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof GenericArrayType that && element.equals(that.getGenericComponentType());
        }

        @Override
        public int hashCode() {
            return element.hashCode();
        }

        @Override
        public String toString() {
            return element.getTypeName() + "[]";
        }
    }
}
