package org.mpiselect.runtime.mpi.topology;

import java.util.Arrays;
import org.mpiselect.Grid;
import org.mpiselect.runtime.mpi.core.CallFrame;
import org.mpiselect.runtime.mpi.core.CallMode;
import org.mpiselect.runtime.mpi.core.CommHandle;
import org.mpiselect.runtime.mpi.core.OperationKind;
import org.mpiselect.runtime.platform.Diagnostics;

/** A communicator with a topology, and this rank's neighbours in it. */
public final class Neighborhood {
    private final CommHandle comm;
    private final IncomingNeighbors incoming;
    private final int[] destinations;

    private Neighborhood(CommHandle comm, int[] sources, int[] destinations, RepeatedNeighborOrder.Shape shape) {
        this.comm = comm;
        this.destinations = destinations;
        try (CallFrame call = comm.enter(OperationKind.TOPOLOGY)) {
            this.incoming = IncomingNeighbors.of(call, comm.nativeHandle(), sources, shape);
        }
    }

    public static Neighborhood inGrid(CommHandle comm, Grid grid) {
        int[] neighbors = new int[2 * grid.dimensions()];
        Arrays.setAll(neighbors, i -> grid.shift(comm.rank(), i / 2, i % 2 == 0 ? -1 : 1));
        return new Neighborhood(comm, neighbors, neighbors, RepeatedNeighborOrder.Shape.GRID);
    }

    public static Neighborhood inGraph(CommHandle comm, int[] sources, int[] destinations) {
        return new Neighborhood(comm, sources, destinations, RepeatedNeighborOrder.Shape.GRAPH);
    }

    public CommHandle comm() {
        return comm;
    }

    /** Begins a collective among the neighbours. */
    CallFrame collective(CallMode<?> mode, OperationKind kind) {
        CallFrame call = comm.collective(mode, kind);
        if (Diagnostics.CHECK) {
            call.audit().among(sources(), destinations);
        }
        return call;
    }

    public int[] sources() {
        return incoming.ranks();
    }

    public int[] destinations() {
        return destinations.clone();
    }

    IncomingNeighbors incoming() {
        return incoming;
    }

    int outDegree() {
        return destinations.length;
    }
}
