package org.mpiselect.binding.ffm;

import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.util.Arrays;
import org.mpiselect.binding.Backend;
import org.mpiselect.binding.Memory;
import org.mpiselect.binding.NativeCalls;
import org.mpiselect.binding.UserFunction;

/** Reaches native code through the Foreign Function and Memory API. */
public final class FfmBackend implements Backend {
    private final Memory memory = new FfmMemory();

    public FfmBackend() {}

    @Override
    public String name() {
        return "ffm";
    }

    @Override
    public NativeCalls calls() {
        return new FfmCalls();
    }

    @Override
    public Memory memory() {
        return memory;
    }

    @Override
    public long findSymbol(String name) {
        return GlobalLookup.address(name);
    }

    @Override
    public long functionPointer(UserFunction function) {
        FunctionDescriptor descriptor = FunctionDescriptor.ofVoid(JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG);
        try {
            MethodHandle apply = MethodHandles.lookup()
                    .findVirtual(UserFunction.class, "apply", descriptor.toMethodType())
                    .bindTo(function);
            return Linker.nativeLinker()
                    .upcallStub(apply, descriptor, Arena.global())
                    .address();
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("UserFunction does not match its descriptor", e);
        }
    }

    @Override
    public long callOnce(String function, long... arguments) {
        MemoryLayout[] parameters = new MemoryLayout[arguments.length];
        Arrays.fill(parameters, JAVA_LONG);
        MethodHandle call = Linker.nativeLinker()
                .downcallHandle(GlobalLookup.function(function), FunctionDescriptor.of(JAVA_LONG, parameters));
        try {
            return (long)
                    call.invokeWithArguments(Arrays.stream(arguments).boxed().toList());
        } catch (Throwable e) {
            throw new LinkageError("The call of " + function + " failed", e);
        }
    }
}
