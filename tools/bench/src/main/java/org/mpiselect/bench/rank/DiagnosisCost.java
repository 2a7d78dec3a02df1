package org.mpiselect.bench.rank;

import static org.mpiselect.binding.Native.C;

import java.util.List;
import org.mpiselect.Communicator;
import org.mpiselect.Datatype;
import org.mpiselect.MpiBuffer;
import org.mpiselect.MpiRuntime;
import org.mpiselect.Op;
import org.mpiselect.Request;
import org.mpiselect.binding.Allocator;
import org.mpiselect.binding.Handle;

/**
 * Prints the time of a few calls between two ranks, over that of the bare MPI functions, for
 * {@code scripts/bench-diagnosis}. Diagnostics are on or off for a whole job, and never see those functions.
 */
public final class DiagnosisCost {
    private static final int ROUNDS = 62;

    private final Communicator world;
    private final int other;
    private final int count;
    private final long from;
    private final long to;
    private final long status = Allocator.allocate(64);
    private final long requests = Allocator.allocate(16);
    private final long comm = Handle.MPI_COMM_WORLD.value();
    private final long type = Handle.MPI_INT64_T.value();

    private DiagnosisCost(Communicator world, int bytes) {
        this.world = world;
        other = 1 - world.rank();
        count = bytes / Long.BYTES;
        from = Allocator.allocate(bytes);
        to = Allocator.allocate(bytes);
    }

    public static void main(String[] arguments) {
        MpiRuntime.select().run(mpi -> {
            new DiagnosisCost(mpi.world(), 8).measureAll();
            new DiagnosisCost(mpi.world(), 1 << 20).measureAll();
        });
    }

    private void measureAll() {
        MpiBuffer<Long> out = MpiBuffer.ofAddress(from, Datatype.LONG, count);
        MpiBuffer<Long> in = MpiBuffer.ofAddress(to, Datatype.LONG, count);
        compare(
                "ping-pong",
                inTurn(() -> world.send(out, other, 0), () -> world.receive(in, other, 0)),
                inTurn(
                        () -> C.MPI_Send(from, count, type, other, 1, comm),
                        () -> C.MPI_Recv(to, count, type, other, 1, comm, status)));
        compare(
                "allReduce",
                () -> world.allReduce(out, in, Op.SUM),
                () -> C.MPI_Allreduce(from, to, count, type, Handle.MPI_SUM.value(), comm));
        compare(
                "iSend+iReceive",
                () -> Request.awaitAll(List.of(world.iReceive(in, other, 0), world.iSend(out, other, 0))),
                () -> {
                    C.MPI_Irecv(to, count, type, other, 1, comm, requests);
                    C.MPI_Isend(from, count, type, other, 1, comm, requests + 8);
                    C.MPI_Wait(requests, status);
                    C.MPI_Wait(requests + 8, status);
                });
    }

    private Runnable inTurn(Runnable send, Runnable receive) {
        Runnable first = other == 1 ? send : receive;
        Runnable second = other == 1 ? receive : send;
        return () -> {
            first.run();
            second.run();
        };
    }

    private void compare(String name, Runnable ours, Runnable bare) {
        double ratio = Figures.ratio(ROUNDS, () -> nanos(ours), () -> nanos(bare));
        if (other == 1) {
            System.out.println(name + " " + count * Long.BYTES + " " + ratio);
        }
    }

    private long nanos(Runnable call) {
        long start = System.nanoTime();
        for (int calls = count == 1 ? 10_000 : 60; calls > 0; calls--) {
            call.run();
        }
        return System.nanoTime() - start;
    }
}
