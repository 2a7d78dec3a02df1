package org.mpiselect.runtime.codec;

import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A record, written through its accessors and read through its canonical constructor, whose checks therefore run. */
final class RecordFormat implements Format {
    private record Component(Method accessor, Slot slot) {}

    private final Constructor<?> constructor;
    private final List<Component> components = new ArrayList<>();

    RecordFormat(Constructor<?> constructor) {
        this.constructor = constructor;
    }

    /** The components come afterwards, since they may lead back to this format. */
    void add(Method accessor, Slot slot) {
        components.add(new Component(accessor, slot));
    }

    @Override
    public void write(Object value, Output out) throws IOException {
        out.enter(value);
        for (Component component : components) {
            try {
                component.slot().write(component.accessor().invoke(value), out);
            } catch (ReflectiveOperationException e) {
                throw failure("accessor " + component.accessor().getName(), e);
            }
        }
        out.leave();
    }

    @Override
    public Object read(Input in) throws IOException {
        in.enter();
        @Nullable Object[] values = new Object[components.size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = components.get(i).slot().read(in);
        }
        in.leave();
        try {
            return constructor.newInstance(values);
        } catch (ReflectiveOperationException e) {
            throw failure("constructor", e);
        }
    }

    private IOException failure(String member, ReflectiveOperationException e) {
        Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
        if (cause instanceof Error error) {
            throw error;
        }
        return new IOException("The " + member + " of " + constructor.getName() + " threw " + cause, cause);
    }
}
