package org.mpiselect.binding.jna;

import com.sun.jna.Callback;
import com.sun.jna.CallbackReference;
import com.sun.jna.FunctionMapper;
import com.sun.jna.Library;
import com.sun.jna.Native;
import com.sun.jna.NativeLibrary;
import com.sun.jna.Pointer;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.mpiselect.binding.Backend;
import org.mpiselect.binding.Memory;
import org.mpiselect.binding.NativeCalls;
import org.mpiselect.binding.Symbols;
import org.mpiselect.binding.UserFunction;
import org.mpiselect.binding.WindowedMemory;

/** Reaches native code through JNA's direct mapping. */
public final class JnaBackend implements Backend {
    private static final FunctionMapper NAMES = (library, method) -> Symbols.exportedName(method.getName());
    private static final NativeLibrary PROCESS =
            NativeLibrary.getProcess(Map.of(Library.OPTION_FUNCTION_MAPPER, NAMES));

    /** JNA frees a callback's stub when its object is collected. */
    private final List<Callback> callbacks = new ArrayList<>();

    public JnaBackend() {}

    /** Links the one native method of a generated class. */
    static void link(Class<?> holder) {
        Native.register(holder, PROCESS);
    }

    @Override
    public String name() {
        return "jna";
    }

    @Override
    public NativeCalls calls() {
        return new JnaCalls();
    }

    @Override
    public Memory memory() {
        return new WindowedMemory() {
            @Override
            public long addressOf(Buffer direct) {
                return Pointer.nativeValue(Native.getDirectBufferPointer(direct));
            }

            @Override
            public ByteBuffer view(long address, int bytes) {
                return new Pointer(address).getByteBuffer(0, bytes).order(ByteOrder.nativeOrder());
            }
        };
    }

    @Override
    public long findSymbol(String name) {
        try {
            return Pointer.nativeValue(PROCESS.getGlobalVariableAddress(name));
        } catch (UnsatisfiedLinkError absent) {
            return 0;
        }
    }

    @Override
    public synchronized long functionPointer(UserFunction function) {
        UserCallback callback = function::apply;
        callbacks.add(callback);
        return Pointer.nativeValue(CallbackReference.getFunctionPointer(callback));
    }

    @Override
    public long callOnce(String function, long... arguments) {
        return PROCESS.getFunction(function)
                .invokeLong(Arrays.stream(arguments).boxed().toArray());
    }

    /** {@link UserFunction} as JNA wants it declared. */
    public interface UserCallback extends Callback {
        void invoke(long in, long inOut, long countAddress, long typeAddress);
    }
}
