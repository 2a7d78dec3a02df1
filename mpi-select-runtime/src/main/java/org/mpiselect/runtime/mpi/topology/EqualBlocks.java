package org.mpiselect.runtime.mpi.topology;

import org.mpiselect.runtime.mpi.core.BufferChecks;
import org.mpiselect.runtime.mpi.core.CallFrame;
import org.mpiselect.runtime.mpi.core.CallResources;
import org.mpiselect.runtime.mpi.core.TypeHandles;
import org.mpiselect.runtime.mpi.data.BufferView;

/** The arguments of a neighbourhood collective whose blocks are equal. */
record EqualBlocks(long from, int sent, long sendType, long to, int received, long receiveType) {
    /**
     * Holds both buffers. A direction without neighbours gets the other's count and type at an address that is never
     * used: Open MPI insists that the two sizes agree, and MPICH that there is an address.
     */
    static EqualBlocks hold(
            CallFrame call, Neighborhood around, BufferView<?> send, int sent, BufferView<?> receive, int[] order) {
        IncomingNeighbors sources = around.incoming();
        int received = NeighborBlocks.each(call, receive, sources.count(), "sources");
        CallResources held = call.resources();
        call.audit().sends(send, sent);
        call.audit().receives(receive, received);
        if (sources.count() == 0) {
            long type = TypeHandles.of(send.type());
            // A library may skip an empty operation, and then number this rank's later ones unlike the other ranks'.
            int count = around.outDegree() == 0 ? 1 : sent;
            long from = around.outDegree() == 0 ? held.scratch().cell() : held.in(send);
            return new EqualBlocks(from, count, type, held.scratch().cell(), count, type);
        }
        if (around.outDegree() > 0) {
            BufferChecks.sameData(send, sent, receive, received);
        }
        long to = NeighborBlocks.equal(call, sources, receive, received, order);
        long type = TypeHandles.of(receive.type());
        return around.outDegree() == 0
                ? new EqualBlocks(held.scratch().cell(), received, type, to, received, type)
                : new EqualBlocks(held.in(send), sent, TypeHandles.of(send.type()), to, received, type);
    }
}
