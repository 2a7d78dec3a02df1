package org.mpiselect.binding.jni;

import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.mpiselect.binding.UserFunction;

/** The native half of the backend. {@code calls.c} and {@code user_functions.c} describe each function. */
final class Stubs {
    private static final List<UserFunction> USER_FUNCTIONS = new CopyOnWriteArrayList<>();

    private Stubs() {}

    static native long find(String name);

    static native long call3(long function, long a, long b, long c);

    static native long call7(long function, long a, long b, long c, long d, long e, long f, long g);

    static native long call13(
            long function,
            long a,
            long b,
            long c,
            long d,
            long e,
            long f,
            long g,
            long h,
            long i,
            long j,
            long k,
            long l,
            long m);

    static native double callForDouble(long function);

    static native int callWithNcclId(long function, long a, long b, long id, long d);

    static native long addressOf(Buffer direct);

    static native ByteBuffer view(long address, int bytes);

    private static native long userFunction(int number);

    /** Returns a C function that calls the given one, or 0 once all are taken. */
    static synchronized long pointerTo(UserFunction function) {
        long pointer = userFunction(USER_FUNCTIONS.size());
        if (pointer != 0) {
            USER_FUNCTIONS.add(function);
        }
        return pointer;
    }

    /** Is called from C. */
    static void apply(int number, long in, long inOut, long countAddress, long typeAddress) {
        USER_FUNCTIONS.get(number).apply(in, inOut, countAddress, typeAddress);
    }
}
