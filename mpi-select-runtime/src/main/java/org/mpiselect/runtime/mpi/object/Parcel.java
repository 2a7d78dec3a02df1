package org.mpiselect.runtime.mpi.object;

import org.jspecify.annotations.Nullable;
import org.mpiselect.Codec;
import org.mpiselect.Communicator;
import org.mpiselect.MpiBuffer;
import org.mpiselect.MpiException;
import org.mpiselect.RankException;
import org.mpiselect.runtime.codec.Thrown;
import org.mpiselect.runtime.mpi.core.RestingWait;

/**
 * An encoded object, or the news that there is none, on a communicator that the program never sees. A failure travels
 * where the object would have, so no rank is left waiting.
 */
final class Parcel {
    /** Says that all went well, and that nothing more comes. */
    static final Parcel END = new Parcel(Kind.END, 0, 0, new byte[0], null);

    private static final int HEADER = 0;
    private static final int BODY = 1;

    private enum Kind {
        OBJECT,
        NULL,
        FAILURE,
        END
    }

    private record Failure(String what, Thrown thrown) {
        static final CheckedCodec<Failure> CODER = new CheckedCodec<>(Codec.forType(Failure.class));
    }

    private final Kind kind;
    private final int index;
    private final int maker;
    private final byte[] body;

    /** Only the rank that failed has it. */
    private final @Nullable Throwable thrown;

    private Parcel(Kind kind, int index, int maker, byte[] body, @Nullable Throwable thrown) {
        this.kind = kind;
        this.index = index;
        this.maker = maker;
        this.body = body;
        this.thrown = thrown;
    }

    /** Copies the bytes. A codec may hand out and keep the very array that the program goes on using. */
    static Parcel of(int index, int maker, byte @Nullable [] encoded) {
        return encoded == null
                ? new Parcel(Kind.NULL, index, maker, new byte[0], null)
                : new Parcel(Kind.OBJECT, index, maker, encoded.clone(), null);
    }

    static Parcel failure(int index, int maker, String what, Throwable thrown) {
        byte[] body = Failure.CODER.encode(new Failure(what, Thrown.of(thrown)));
        return new Parcel(Kind.FAILURE, index, maker, body, thrown);
    }

    /** Returns the number of the task that it belongs to. */
    int index() {
        return index;
    }

    /** Returns the rank that encoded the object or failed. */
    int maker() {
        return maker;
    }

    boolean isNull() {
        return kind == Kind.NULL;
    }

    boolean isFailure() {
        return kind == Kind.FAILURE;
    }

    boolean endsTheWork() {
        return kind == Kind.FAILURE || kind == Kind.END;
    }

    <T> T decode(CheckedCodec<T> coder) {
        return coder.decode(body, maker);
    }

    /** Throws if it is a failure. If that is this rank's own last parcel, the cause is the original. */
    void rethrow(Parcel own) {
        if (isFailure()) {
            Failure failure = decode(Failure.CODER);
            RankException rebuilt = failure.thrown().rebuild();
            Throwable original = own.isFailure() && own.maker == maker && own.index == index ? own.thrown : null;
            throw new MpiException(
                    failure.what() + " on rank " + maker + ": " + rebuilt, original != null ? original : rebuilt);
        }
    }

    void send(Communicator comm, int destination) {
        comm.send(header(), destination, HEADER);
        comm.send(body, destination, BODY);
    }

    static Parcel receive(Communicator comm, int source) {
        int[] header = END.header();
        return withBody(comm, header, comm.receive(header, source, HEADER).source());
    }

    /** Like {@link #receive}, for a wait that may be long. */
    static Parcel receiveResting(Communicator comm, int source) {
        int[] header = END.header();
        return withBody(
                comm,
                header,
                RestingWait.await(comm.iReceive(MpiBuffer.of(header), source, HEADER))
                        .source());
    }

    private static Parcel withBody(Communicator comm, int[] header, int source) {
        Parcel parcel = announcedBy(header);
        comm.receive(parcel.body, source, BODY);
        return parcel;
    }

    /** Returns rank 0's on every rank. */
    Parcel broadcast(Communicator comm) {
        int[] header = header();
        comm.broadcast(header, 0);
        Parcel parcel = comm.rank() == 0 ? this : announcedBy(header);
        comm.broadcast(parcel.body, 0);
        return parcel;
    }

    private int[] header() {
        return new int[] {kind.ordinal(), index, maker, body.length};
    }

    private static Parcel announcedBy(int[] header) {
        return new Parcel(Kind.values()[header[0]], header[1], header[2], new byte[header[3]], null);
    }
}
