package org.mpiselect.runtime.mpi.p2p;

import static org.mpiselect.binding.Native.C;

import java.util.Objects;
import java.util.concurrent.Semaphore;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import org.mpiselect.Datatype;
import org.mpiselect.Request;
import org.mpiselect.Status;
import org.mpiselect.binding.Allocator;
import org.mpiselect.runtime.mpi.core.CallFrame;
import org.mpiselect.runtime.mpi.core.CallMode;
import org.mpiselect.runtime.mpi.core.CallResources;
import org.mpiselect.runtime.mpi.core.CommHandle;
import org.mpiselect.runtime.mpi.core.MessageStatus;
import org.mpiselect.runtime.mpi.core.OperationKind;
import org.mpiselect.runtime.mpi.core.RequestedOperation;
import org.mpiselect.runtime.mpi.data.BufferView;
import org.mpiselect.runtime.mpi.data.Buffers;

/**
 * A nonblocking receive of any number of bytes that an array can hold.
 *
 * <p>It posts a real receive into address space that costs memory only where it is written. Probing later instead would
 * let other receives overtake it, and would leave a large send waiting until this rank awaits the request.
 */
public final class UnsizedReceive extends RequestedOperation {
    /** A whole number of pages, of which the last byte is never used. */
    private static final long RESERVED = 1L << 31;

    /** Each takes two of the 65,530 mappings that Linux allows a process, and the JVM dies when it gets no more. */
    private static final int MOST_PENDING = 10_000;

    private static final Semaphore PLACES = new Semaphore(MOST_PENDING);

    private final BufferView<Byte> room;
    private volatile byte @Nullable [] bytes;

    private UnsizedReceive(CallFrame call, BufferView<Byte> room) {
        super(call);
        this.room = room;
    }

    /** Starts one, and returns what the function makes of it and its request. */
    public static <R> R start(CommHandle comm, int source, int tag, BiFunction<UnsizedReceive, Request, R> publicForm) {
        int from = comm.source(source);
        int with = CommHandle.receiveTag(tag);
        try (CallFrame call = CallMode.NONBLOCKING.begin(comm.enter(OperationKind.RECEIVE, source, tag))) {
            CallResources resources = call.resources();
            long address = reserve(resources);
            BufferView<Byte> room = Buffers.ofAddress(address, Datatype.BYTE, Integer.MAX_VALUE);
            long type = resources.type(room.type(), room.count());
            call.audit().postsReceive(room);
            CallMode.NONBLOCKING.step(
                    call,
                    C.MPI_Irecv(address, Integer.MAX_VALUE, type, from, with, comm.nativeHandle(), call.handleCell()));
            UnsizedReceive receive = new UnsizedReceive(call, room);
            return publicForm.apply(receive, CallMode.NONBLOCKING.result(call, receive));
        }
    }

    private static long reserve(CallResources resources) {
        if (!PLACES.tryAcquire()) {
            throw new IllegalStateException("This rank has " + MOST_PENDING + " receives of objects pending, which is"
                    + " the limit. Await some first, or use iMatchedProbe and then receive(message).");
        }
        resources.keep(PLACES::release);
        long address = Allocator.reserve(RESERVED);
        if (address == 0) {
            throw new IllegalStateException("A pending receive of an object needs 2 GiB of address space, which the"
                    + " system refused. Raise 'ulimit -v', or use iMatchedProbe and then receive(message).");
        }
        resources.keep(() -> Allocator.unreserve(address, RESERVED));
        return address;
    }

    /** Returns the message, once the request is complete and was not cancelled. */
    public byte[] bytes() {
        return Objects.requireNonNull(bytes);
    }

    public void dropBytes() {
        bytes = null;
    }

    @Override
    public boolean isCancellable() {
        return true;
    }

    @Override
    public Status complete(CallFrame call, int code, CallResources resources) {
        check(code);
        MessageStatus status = MessageStatus.read(call, Datatype.BYTE);
        bytes = room.slice(0, status.bytes()).toByteArray();
        return status;
    }
}
