package org.mpiselect.bench.rank;

import java.util.Set;
import org.mpiselect.binding.Native;

/** The loops on Intel's Java binding. {@link LoopFactory} copies this class, so it must have no lambda or inner class. */
final class IntelLoop implements Loop {
    private final Operation operation;
    private final boolean leads;
    private final int ranks;
    private final int peer;
    private final int count;
    private final Object send;
    private final Object receive;

    IntelLoop(Exchange exchange) {
        operation = exchange.operation();
        leads = exchange.world().rank() == 0;
        ranks = exchange.world().size();
        peer = exchange.peer();
        count = exchange.count();
        send = memory(exchange.send(), count);
        receive = memory(exchange.receive(), count);
    }

    /** Bandwidth cannot be among these, as the binding offers no slices of an array. */
    static boolean canRun(Operation operation, MemoryPair memory) {
        Set<MemoryKind> known = Set.of(MemoryKind.ARRAY, MemoryKind.OFF_HEAP);
        return (operation == Operation.LATENCY || operation.isCollective())
                && known.contains(memory.first())
                && known.contains(memory.others());
    }

    private static Object memory(Region region, int count) {
        return region instanceof ArrayRegion heap
                ? heap.array()
                : Native.MEMORY.view(region.address(), count * Double.BYTES);
    }

    @Override
    public void run(int iterations) {
        try {
            for (int i = 0; i < iterations; i++) {
                if (operation == Operation.LATENCY) {
                    pingPong();
                } else if (operation == Operation.ALL_REDUCE) {
                    calls().allReduce().invokeExact(send, receive, count);
                } else {
                    calls().broadcast().invokeExact(receive, count, i % ranks);
                }
            }
        } catch (Throwable e) {
            throw new IllegalStateException("Intel's binding failed.", e);
        }
    }

    private void pingPong() throws Throwable {
        if (leads) {
            calls().send().invokeExact(send, count, peer, Exchange.TAG);
        }
        Object status = calls().receive().invokeExact(receive, count, peer, Exchange.TAG);
        Exchange.checkCount((int) IntelCalls.COUNT.invokeExact(status), count);
        IntelCalls.FREE.invokeExact(status);
        if (!leads) {
            calls().send().invokeExact(send, count, peer, Exchange.TAG);
        }
    }

    /** A copy of this class only ever takes one branch, so the JIT sees a constant. */
    private IntelCalls calls() {
        return send instanceof double[] ? IntelCalls.ARRAYS : IntelCalls.BUFFERS;
    }
}
