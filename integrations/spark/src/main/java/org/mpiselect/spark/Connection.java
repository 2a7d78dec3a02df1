package org.mpiselect.spark;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.Serializable;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.Socket;
import java.util.Objects;

/** Messages between two processes that have proved to each other that they belong to one job. */
final class Connection implements Closeable {
    private static final int CONNECT_MILLIS = 60_000;

    enum Kind {
        /** From a task to the coordinator: its partition. */
        JOIN,
        /** To a task: shell code that starts the MPI's daemon on its host. */
        COMMAND,
        /** From that task: the daemon's status and first words. */
        EXITED,
        /** To every task: the job has succeeded. */
        SUCCEEDED,
        /** To every task: the exception with which the job has failed. */
        FAILED,
        /** From a task to its rank: what to do. */
        WORK,
        /** From a rank, which then waits for {@link #ROWS}. */
        NEED_ROWS,
        /** A {@link RowBatch}, in either direction. An empty one is the last. */
        ROWS
    }

    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    record Message(Kind kind, byte[] bytes) {
        <T> T as(Class<T> type) throws IOException {
            return type.cast(Objects.requireNonNull(JavaSerialization.decode(bytes)));
        }
    }

    private final Socket socket;
    private final DataInputStream in;
    private final DataOutputStream out;

    Connection(Socket socket, Secret secret, boolean listening) throws IOException {
        this.socket = socket;
        socket.setTcpNoDelay(true);
        socket.setKeepAlive(true);
        secret.authenticate(socket, listening);
        in = new DataInputStream(new BufferedInputStream(socket.getInputStream()));
        out = new DataOutputStream(new BufferedOutputStream(socket.getOutputStream()));
    }

    static Connection to(String host, int port, Secret secret) throws IOException {
        Socket socket = new Socket(Proxy.NO_PROXY);
        try {
            socket.connect(new InetSocketAddress(host, port), CONNECT_MILLIS);
            return new Connection(socket, secret, false);
        } catch (IOException e) {
            socket.close();
            throw new IOException(
                    "Cannot connect to the Spark task at " + host + ", port " + port + ": " + e.getMessage()
                            + ". The executors' hosts must reach each other on any port.",
                    e);
        }
    }

    synchronized void send(Kind kind, byte[] bytes) throws IOException {
        out.writeByte(kind.ordinal());
        out.writeInt(bytes.length);
        out.write(bytes);
        out.flush();
    }

    void sendObject(Kind kind, Serializable value) throws IOException {
        send(kind, JavaSerialization.encode(value));
    }

    Message receive() throws IOException {
        Kind kind = Kind.values()[in.readUnsignedByte()];
        byte[] bytes = new byte[in.readInt()];
        in.readFully(bytes);
        return new Message(kind, bytes);
    }

    /** Tells the other end that nothing more will come, and stays able to hear its answer. */
    void stopSending() {
        Background.attempt(socket::shutdownOutput);
    }

    @Override
    public void close() {
        Background.close(socket);
    }
}
