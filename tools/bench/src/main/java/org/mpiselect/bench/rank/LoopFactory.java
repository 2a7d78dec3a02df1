package org.mpiselect.bench.rank;

import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandles;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.mpiselect.Abi;
import org.mpiselect.binding.AbiLayout;

/**
 * Makes the loops of one operation. Each Java case gets a copy of its class, which the JIT profiles and compiles
 * apart from the others, as it would the one loop of a real program.
 */
final class LoopFactory {
    private final AbiLayout layout;
    private final Map<BenchCase, Class<? extends Loop>> copies = new HashMap<>();

    LoopFactory(Abi abi) {
        layout = AbiLayout.of(abi);
    }

    Loop of(BenchCase benchCase, Exchange exchange) {
        if (exchange.isIdle()) {
            return iterations -> {};
        }
        return switch (benchCase.binding()) {
            case JAVA -> copied(JavaLoop.class, benchCase, exchange);
            case INTEL_JAVA -> copied(IntelLoop.class, benchCase, exchange);
            case BARE_JAVA -> copied(BareLoop.class, benchCase, exchange);
            case C -> new NativeLoop(exchange, layout);
        };
    }

    private Loop copied(Class<? extends Loop> original, BenchCase benchCase, Exchange exchange) {
        try {
            return copies.computeIfAbsent(benchCase, unused -> copy(original))
                    .getDeclaredConstructor(Exchange.class)
                    .newInstance(exchange);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("Cannot make the loop of " + benchCase, e);
        }
    }

    private static Class<? extends Loop> copy(Class<? extends Loop> original) {
        try (InputStream code = original.getResourceAsStream(original.getSimpleName() + ".class")) {
            return MethodHandles.lookup()
                    .defineHiddenClass(Objects.requireNonNull(code).readAllBytes(), true)
                    .lookupClass()
                    .asSubclass(Loop.class);
        } catch (IOException | IllegalAccessException e) {
            throw new IllegalStateException("Cannot copy " + original, e);
        }
    }
}
