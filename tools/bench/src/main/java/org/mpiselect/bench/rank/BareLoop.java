package org.mpiselect.bench.rank;

import static org.mpiselect.binding.Native.C;

import org.mpiselect.binding.Allocator;
import org.mpiselect.binding.Bound;
import org.mpiselect.binding.Handle;

/**
 * The C loop's calls, made from Java with no check and no object, to show what the JVM itself costs. Only its two
 * {@code MPI_Wait} differ, which stand for an {@code MPI_Waitall} that the binding lacks. {@link LoopFactory} copies
 * this class, so it must have no lambda or inner class.
 */
final class BareLoop implements Loop {
    private static final long STATUS_BYTES = 32;
    private static final long STATUS = Allocator.allocate(STATUS_BYTES + 2L * Long.BYTES);
    private static final long SENDING = STATUS + STATUS_BYTES;
    private static final long RECEIVING = SENDING + Long.BYTES;

    private final Operation operation;
    private final boolean leads;
    private final int peer;
    private final int count;
    private final long world;
    private final long type = Handle.MPI_DOUBLE.value();
    private final long sum = Handle.MPI_SUM.value();
    private final Region send;
    private final Region receive;

    BareLoop(Exchange exchange) {
        operation = exchange.operation();
        leads = exchange.world().rank() == 0;
        peer = exchange.peer();
        count = exchange.count();
        world = exchange.world().handle();
        send = exchange.send();
        receive = exchange.receive();
    }

    static boolean canRun(Operation operation, MemoryPair memory) {
        return operation != Operation.BANDWIDTH
                && operation != Operation.BROADCAST
                && memory.first() == memory.others()
                && (memory.first() == MemoryKind.ARRAY || memory.first() == MemoryKind.OFF_HEAP);
    }

    @Override
    public void run(int iterations) {
        for (int i = 0; i < iterations; i++) {
            if (operation != Operation.LATENCY) {
                exchange();
            } else if (leads) {
                send();
                receive();
            } else {
                receive();
                send();
            }
        }
    }

    private void send() {
        long from = open(send, true);
        require(C.MPI_Send(from, count, type, peer, Exchange.TAG, world));
        close(send, from, false);
    }

    private void receive() {
        long to = open(receive, false);
        require(C.MPI_Recv(to, count, type, peer, Exchange.TAG, world, STATUS));
        checkCount();
        close(receive, to, true);
    }

    private void exchange() {
        long from = open(send, true);
        long to = open(receive, false);
        if (operation == Operation.ALL_REDUCE) {
            require(C.MPI_Allreduce(from, to, count, type, sum, world));
        } else if (operation == Operation.SEND_RECEIVE) {
            require(C.MPI_Sendrecv(
                    from, count, type, peer, Exchange.TAG, to, count, type, peer, Exchange.TAG, world, STATUS));
            checkCount();
        } else {
            require(C.MPI_Irecv(to, count, type, peer, Exchange.TAG, world, RECEIVING));
            require(C.MPI_Isend(from, count, type, peer, Exchange.TAG, world, SENDING));
            require(C.MPI_Wait(SENDING, STATUS));
            require(C.MPI_Wait(RECEIVING, STATUS));
            checkCount();
        }
        close(receive, to, true);
        close(send, from, false);
    }

    private static long open(Region region, boolean read) {
        return region instanceof ArrayRegion heap ? heap.lend(read) : region.address();
    }

    private static void close(Region region, long address, boolean written) {
        if (region instanceof ArrayRegion heap) {
            heap.takeBack(address, written);
        }
    }

    private void checkCount() {
        Exchange.checkCount(Bound.bytes(STATUS, RECEIVING) / Double.BYTES, count);
    }

    private static void require(int code) {
        if (code != 0) {
            throw new IllegalStateException("The bare loop got MPI error " + code + ".");
        }
    }
}
