package org.mpiselect.runtime.launch.link;

import java.io.IOException;
import java.io.InputStream;
import java.util.concurrent.Semaphore;
import org.mpiselect.MpiException;

/**
 * The standard input of a task's rank 0: the parameter, and then the user's own input. The rank asks for each piece,
 * since Hydra fails if much input waits unread, and Open MPI 5 drops what it reads in pieces of more than 4 KiB.
 */
final class ParameterFeed extends InputStream {
    static final String ASK = "more";

    private static final int PIECE_BYTES = 4096;

    private final byte[] parameter;
    private final InputStream afterwards;
    private final boolean throughStarter;
    private final Semaphore asked = new Semaphore(0);
    private volatile boolean closed;
    private int sent;

    ParameterFeed(byte[] parameter, InputStream afterwards, boolean throughStarter) {
        this.throughStarter = throughStarter;
        this.parameter = parameter;
        this.afterwards = afterwards;
    }

    /** Runs in rank 0. */
    static byte[] receive(int length, long checksum) throws IOException {
        // This starts the clock of the start timeout, in case a piece never comes.
        DriverLine.send("connecting");
        byte[] parameter = new byte[length];
        for (int at = 0; at < length; at += PIECE_BYTES) {
            DriverLine.send(ASK);
            if (System.in.readNBytes(parameter, at, Math.min(PIECE_BYTES, length - at)) == 0) {
                break;
            }
        }
        if (Parcel.checksum(parameter) != checksum) {
            throw new MpiException("The task's parameter has not arrived whole on the standard input of rank 0. Remove"
                    + " any starter argument or wrapper that diverts or reads that input.");
        }
        return parameter;
    }

    void sendPiece() {
        asked.release();
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        if (sent == parameter.length) {
            return afterwards.read(bytes, offset, length);
        }
        if (throughStarter && sent % PIECE_BYTES == 0) {
            asked.acquireUninterruptibly();
        }
        if (closed) {
            return -1;
        }
        int count = Math.min(length, Math.min(parameter.length - sent, PIECE_BYTES - sent % PIECE_BYTES));
        System.arraycopy(parameter, sent, bytes, offset, count);
        sent += count;
        return count;
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
    }

    /** Frees a reader that waits for a rank which has gone. The user's own stream stays open. */
    @Override
    public void close() {
        closed = true;
        asked.release();
    }
}
