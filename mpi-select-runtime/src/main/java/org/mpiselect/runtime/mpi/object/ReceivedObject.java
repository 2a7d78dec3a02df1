package org.mpiselect.runtime.mpi.object;

import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;
import org.mpiselect.PendingObject;
import org.mpiselect.Request;
import org.mpiselect.Status;
import org.mpiselect.runtime.mpi.p2p.UnsizedReceive;

/** Decodes in {@link #await}, so that a user's codec never runs on a thread that polls MPI. */
final class ReceivedObject<T> implements PendingObject<T> {
    private final CheckedCodec<T> coder;
    private final UnsizedReceive receive;
    private final Request request;
    private @Nullable T value;

    ReceivedObject(CheckedCodec<T> coder, UnsizedReceive receive, Request request) {
        this.coder = coder;
        this.receive = receive;
        this.request = request;
    }

    @Override
    public Request request() {
        return request;
    }

    @Override
    public T await() {
        Status status = request.test().orElseGet(request::await);
        if (status.isCancelled()) {
            throw new CancellationException("The " + request + " was cancelled, so no object arrived.");
        }
        synchronized (this) {
            if (value == null) {
                value = coder.decode(receive.bytes(), status.source());
                receive.dropBytes();
            }
            return value;
        }
    }

    @Override
    public String toString() {
        return request.toString();
    }
}
