package org.mpiselect.binding.ffm;

import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import org.mpiselect.binding.Symbols;

/** Looks symbols up as the dynamic linker would; the JDK's lookups cannot see a library that we opened globally. */
final class GlobalLookup {
    private static final long RTLD_DEFAULT = 0;

    private GlobalLookup() {}

    /** Called by the generated bindings. */
    static MemorySegment function(String name) {
        return MemorySegment.ofAddress(Symbols.function(name));
    }

    static long address(String name) {
        try (Arena arena = Arena.ofConfined()) {
            return (long) Dlsym.CALL.invokeExact(
                    RTLD_DEFAULT, arena.allocateFrom(name).address());
        } catch (Throwable e) {
            throw new LinkageError("The search for " + name + " failed", e);
        }
    }

    /** Is linked only where JNI does not look symbols up. */
    private static final class Dlsym {
        static final MethodHandle CALL = Linker.nativeLinker()
                .downcallHandle(
                        Linker.nativeLinker().defaultLookup().find("dlsym").orElseThrow(),
                        FunctionDescriptor.of(JAVA_LONG, JAVA_LONG, JAVA_LONG));
    }
}
