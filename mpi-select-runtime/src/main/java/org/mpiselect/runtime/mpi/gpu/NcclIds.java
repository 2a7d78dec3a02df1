package org.mpiselect.runtime.mpi.gpu;

import java.nio.charset.StandardCharsets;
import java.util.concurrent.Callable;
import org.mpiselect.Communicator;
import org.mpiselect.Datatype;
import org.mpiselect.MpiBuffer;
import org.mpiselect.MpiException;

/** Shares an id, or the reason why there is none, so that no rank is left waiting in {@code ncclCommInitRank}. */
public final class NcclIds {
    static final int ID_BYTES = 128;

    private NcclIds() {}

    public static byte[] share(Communicator comm, Callable<byte[]> maker) {
        byte[] payload = {};
        Throwable failure = null;
        if (comm.rank() == 0) {
            try {
                payload = checked(maker.call());
            } catch (Exception | LinkageError e) {
                failure = e;
                payload = e.toString().getBytes(StandardCharsets.UTF_8);
            }
        }
        boolean failed = comm.broadcast(failure != null, 0);
        try (MpiBuffer<Byte> shared = comm.broadcastNew(Datatype.BYTE, MpiBuffer.of(payload), 0)) {
            if (failed) {
                throw new MpiException(
                        "Rank 0 of " + comm + " could not make an NCCL id: "
                                + new String(shared.toByteArray(), StandardCharsets.UTF_8),
                        failure);
            }
            return shared.toByteArray();
        }
    }

    private static byte[] checked(byte[] id) {
        if (id.length != ID_BYTES) {
            throw new IllegalArgumentException("The id has " + id.length + " bytes, not " + ID_BYTES
                    + ". Return the whole ncclUniqueId, which is binary and no C string.");
        }
        return id;
    }
}
