package org.mpiselect.runtime.mpi.gpu;

import static org.mpiselect.PointToPoint.ANY_SOURCE;
import static org.mpiselect.PointToPoint.PROC_NULL;
import static org.mpiselect.binding.Native.C;
import static org.mpiselect.runtime.mpi.gpu.NcclBuffer.BYTES;

import org.mpiselect.MpiBuffer;
import org.mpiselect.Nccl;
import org.mpiselect.Op;

/** The implementation of {@link Nccl}, on one stream. It checks the arguments, and names each epoch after them. */
final class NcclOperations implements Nccl {
    private final NcclTurns turns;
    private final Device device;
    private final long comm;
    private final long stream;

    NcclOperations(NcclTurns turns, long stream) {
        this.turns = turns;
        this.device = turns.handle().device();
        this.comm = turns.handle().comm();
        this.stream = stream;
    }

    @Override
    public <T> void allReduce(MpiBuffer<T> buffer, Op op) {
        turns.use(() -> {
            try (NcclBuffer both = NcclBuffer.written(buffer, device)) {
                allReduce(both, both, op);
            }
        });
    }

    @Override
    public <T> void allReduce(MpiBuffer<T> send, MpiBuffer<T> receive, Op op) {
        turns.use(() -> {
            try (NcclBuffer in = NcclBuffer.read(send, device);
                    NcclBuffer out = NcclBuffer.written(receive, device)) {
                out.requireTimes(1, in, "allReduce");
                allReduce(in, out, op);
            }
        });
    }

    private void allReduce(NcclBuffer in, NcclBuffer out, Op op) {
        int type = in.arithmeticType(out);
        int code = NcclBuffer.code(op);
        turns.collective(
                "NCCL allReduce of " + in + " with " + op,
                stream,
                () -> C.ncclAllReduce(in.pointer(), out.pointer(), in.count(), type, code, comm, stream));
    }

    @Override
    public void broadcast(MpiBuffer<?> buffer, int root) {
        turns.use(() -> {
            requireRank(root, "root");
            try (NcclBuffer data =
                    root == turns.rank() ? NcclBuffer.read(buffer, device) : NcclBuffer.written(buffer, device)) {
                turns.collective(
                        "NCCL broadcast of " + data + " from rank " + root,
                        stream,
                        () -> C.ncclBroadcast(data.pointer(), data.pointer(), data.bytes(), BYTES, root, comm, stream));
            }
        });
    }

    @Override
    public <T> void allGather(MpiBuffer<T> send, MpiBuffer<T> receive) {
        turns.use(() -> {
            try (NcclBuffer in = NcclBuffer.read(send, device);
                    NcclBuffer out = NcclBuffer.written(receive, device)) {
                out.requireTimes(turns.size(), in, "allGather on " + turns.size() + " ranks");
                allGather(in.pointer(), out);
            }
        });
    }

    @Override
    public void allGather(MpiBuffer<?> buffer) {
        turns.use(() -> {
            try (NcclBuffer all = NcclBuffer.written(buffer, device)) {
                if (all.count() % turns.size() != 0) {
                    throw new IllegalArgumentException("The buffer (" + all + ") does not divide into " + turns.size()
                            + " equal blocks. Make its count a multiple of that.");
                }
                allGather(all.pointer() + all.bytes() / turns.size() * turns.rank(), all);
            }
        });
    }

    private void allGather(long block, NcclBuffer all) {
        turns.collective(
                "NCCL allGather into " + all,
                stream,
                () -> C.ncclAllGather(block, all.pointer(), all.bytes() / turns.size(), BYTES, comm, stream));
    }

    @Override
    public <T> void reduceScatter(MpiBuffer<T> send, MpiBuffer<T> receive, Op op) {
        turns.use(() -> {
            try (NcclBuffer in = NcclBuffer.read(send, device);
                    NcclBuffer out = NcclBuffer.written(receive, device)) {
                in.requireTimes(turns.size(), out, "reduceScatter on " + turns.size() + " ranks");
                int type = in.arithmeticType(out);
                int code = NcclBuffer.code(op);
                turns.collective(
                        "NCCL reduceScatter of " + in + " with " + op,
                        stream,
                        () -> C.ncclReduceScatter(in.pointer(), out.pointer(), out.count(), type, code, comm, stream));
            }
        });
    }

    @Override
    public void send(MpiBuffer<?> buffer, int destination) {
        turns.use(() -> {
            try (NcclBuffer in = NcclBuffer.read(buffer, device)) {
                if (isAnotherRank(destination, "destination")) {
                    String name = "NCCL transfer of " + describe(in, turns.rank(), destination);
                    turns.transfer(name, turns.rank(), destination, stream, () -> queueSend(in, destination));
                }
            }
        });
    }

    @Override
    public void receive(MpiBuffer<?> buffer, int source) {
        turns.use(() -> {
            try (NcclBuffer out = NcclBuffer.written(buffer, device)) {
                if (isAnotherRank(source, "source")) {
                    String name = "NCCL transfer of " + describe(out, source, turns.rank());
                    turns.transfer(name, source, turns.rank(), stream, () -> queueReceive(out, source));
                }
            }
        });
    }

    @Override
    public void exchange(MpiBuffer<?> send, int destination, MpiBuffer<?> receive, int source) {
        turns.use(() -> {
            try (NcclBuffer in = NcclBuffer.read(send, device);
                    NcclBuffer out = NcclBuffer.written(receive, device)) {
                String sent = isRank(destination, "destination") ? describe(in, turns.rank(), destination) : "";
                String received = isRank(source, "source") ? describe(out, source, turns.rank()) : "";
                if (destination != PROC_NULL && source != PROC_NULL) {
                    in.requireApartFrom(out);
                }
                turns.exchange(sent, received, stream, () -> queueBoth(in, destination, out, source));
            }
        });
    }

    /** Outside a group, each rank's send would wait for a receive that is queued behind another send. */
    private int queueBoth(NcclBuffer in, int destination, NcclBuffer out, int source) {
        NcclLibrary.check(C.ncclGroupStart(), "ncclGroupStart");
        int sent = destination == PROC_NULL ? 0 : queueSend(in, destination);
        int received = source == PROC_NULL ? 0 : queueReceive(out, source);
        int ended = C.ncclGroupEnd();
        return sent != 0 ? sent : received != 0 ? received : ended;
    }

    private int queueSend(NcclBuffer in, int destination) {
        return C.ncclSend(in.pointer(), in.bytes(), BYTES, destination, comm, stream);
    }

    private int queueReceive(NcclBuffer out, int source) {
        return C.ncclRecv(out.pointer(), out.bytes(), BYTES, source, comm, stream);
    }

    private static String describe(NcclBuffer data, int source, int destination) {
        return data + " from rank " + source + " to rank " + destination;
    }

    private boolean isAnotherRank(int partner, String role) {
        if (partner == turns.rank()) {
            throw new IllegalArgumentException("The " + role + " is this rank itself, " + partner
                    + ", so the call would never end. Use exchange, or the buffer's copyFrom.");
        }
        return isRank(partner, role);
    }

    private boolean isRank(int partner, String role) {
        if (partner != PROC_NULL) {
            requireRank(partner, role);
        }
        return partner != PROC_NULL;
    }

    private void requireRank(int rank, String role) {
        if (rank < 0 || rank >= turns.size()) {
            String given = rank == ANY_SOURCE ? "ANY_SOURCE" : rank == PROC_NULL ? "PROC_NULL" : Integer.toString(rank);
            throw new IllegalArgumentException("The " + role + " is " + given + ", but " + turns
                    + " needs a rank from 0 to " + (turns.size() - 1) + ".");
        }
    }

    @Override
    public Nccl onStream(long callers) {
        return new NcclOperations(turns, callers);
    }

    @Override
    public void close() {
        turns.close();
    }

    @Override
    public String toString() {
        return NcclLibrary.load() + " on " + device;
    }
}
