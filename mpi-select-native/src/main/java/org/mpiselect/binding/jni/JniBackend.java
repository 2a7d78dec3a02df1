package org.mpiselect.binding.jni;

import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import org.mpiselect.binding.Backend;
import org.mpiselect.binding.Backends;
import org.mpiselect.binding.Memory;
import org.mpiselect.binding.NativeCalls;
import org.mpiselect.binding.Symbols;
import org.mpiselect.binding.UserFunction;
import org.mpiselect.binding.WindowedMemory;

/** Reaches native code through the jar's own library, which must have been loaded. */
public final class JniBackend implements Backend {
    private final NativeCalls calls = new JniCalls();

    private final Memory memory = new WindowedMemory() {
        @Override
        public long addressOf(Buffer direct) {
            return Stubs.addressOf(direct);
        }

        @Override
        public ByteBuffer view(long address, int bytes) {
            return Stubs.view(address, bytes).order(ByteOrder.nativeOrder());
        }
    };

    /** Fails here, and not in the first call, if shading has renamed the class that the library serves. */
    public JniBackend() {
        Stubs.find("dlsym");
    }

    @Override
    public String name() {
        return "jni";
    }

    @Override
    public NativeCalls calls() {
        return calls;
    }

    @Override
    public Memory memory() {
        return memory;
    }

    @Override
    public long findSymbol(String name) {
        return Stubs.find(name);
    }

    /** Our library has a fixed number of these. JNA makes the further ones, as it can write machine code. */
    @Override
    public long functionPointer(UserFunction function) {
        long pointer = Stubs.pointerTo(function);
        return pointer != 0 ? pointer : Backends.jna().functionPointer(function);
    }

    @Override
    public long callOnce(String function, long... arguments) {
        long[] all = Arrays.copyOf(arguments, 7);
        return Stubs.call7(Symbols.function(function), all[0], all[1], all[2], all[3], all[4], all[5], all[6]);
    }
}
