package org.mpiselect.runtime.launch.link;

import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.mpiselect.Codec;
import org.mpiselect.Mpi;
import org.mpiselect.MpiException;
import org.mpiselect.RankTask;
import org.mpiselect.runtime.platform.jvm.GenericTypes;

/** A class that implements {@link RankTask}. The driver checks it before any rank starts. */
public final class TaskClass {
    private static final int MOST_BYTES = 1 << 30;

    private final Constructor<?> constructor;
    private final Codec<Object> parameters;
    private final Codec<Object> results;

    public TaskClass(Class<?> type) {
        constructor = constructorOf(type);
        Type[] types = GenericTypes.argumentsOf(type, RankTask.class);
        parameters = codecOf(types[0], "parameter");
        results = codecOf(types[1], "result");
    }

    private static Constructor<?> constructorOf(Class<?> type) {
        return Arrays.stream(type.getDeclaredConstructors())
                .filter(each -> each.getParameterCount() == 0 && !type.isHidden())
                .filter(each -> !Modifier.isAbstract(type.getModifiers()))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("Ranks cannot make a " + type.getName()
                        + ". A task must be a top-level or static class that is not abstract, with a constructor"
                        + " without parameters. Put what it needs into the task's parameter."));
    }

    private Codec<Object> codecOf(Type type, String role) {
        try {
            return Codec.forType(type);
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(describe(role) + " has a type that cannot travel. " + e.getMessage(), e);
        }
    }

    public byte[] encodeParameter(@Nullable Object parameter) {
        return encode(parameters, parameter, "parameter");
    }

    /** Makes the task and calls it, and returns its encoded result. */
    @SuppressWarnings("unchecked") // The codecs are of the very types that the class declares.
    byte[] call(Mpi mpi, byte[] parameter) throws Exception {
        constructor.setAccessible(true);
        RankTask<Object, @Nullable Object> task;
        try {
            task = (RankTask<Object, @Nullable Object>) constructor.newInstance();
        } catch (InvocationTargetException e) {
            throw e.getCause() instanceof Exception own ? own : e;
        }
        return encode(results, task.call(mpi, parameters.decode(parameter)), "result");
    }

    public @Nullable Object decodeResult(byte[] bytes, int rank) {
        try {
            return results.decode(bytes);
        } catch (IOException e) {
            throw new MpiException(describe("result") + " from rank " + rank + " cannot be read. " + e.getMessage(), e);
        } catch (OutOfMemoryError e) {
            throw DriverInbox.noRoom(rank, e);
        }
    }

    @SuppressWarnings("NullAway") // The codecs of forType carry null.
    private byte[] encode(Codec<Object> codec, @Nullable Object value, String role) {
        byte[] bytes;
        try {
            bytes = codec.encode(value);
        } catch (IOException e) {
            throw new IllegalArgumentException(describe(role) + " cannot travel. " + e.getMessage(), e);
        }
        if (bytes.length > MOST_BYTES) {
            throw new IllegalArgumentException(describe(role) + " takes " + bytes.length
                    + " bytes, and the limit is 1 GiB. Keep such data in a file, and pass its name.");
        }
        return bytes;
    }

    private String describe(String role) {
        return "The " + role + " of " + constructor.getName();
    }
}
