package org.mpiselect.runtime.codec;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** The bytes of one value, as they are read. It trusts none of them. */
final class Input {
    private final ByteBuffer bytes;

    /** Each element has a byte of its own, so all lengths together cannot pass this, however they are nested. */
    private int elementsLeft;

    private int depth;

    Input(byte[] encoded) {
        bytes = ByteBuffer.wrap(encoded).order(ByteOrder.LITTLE_ENDIAN);
        elementsLeft = encoded.length;
    }

    /** Returns the buffer, which has so many more bytes. */
    ByteBuffer need(long length) throws IOException {
        if (length > bytes.remaining()) {
            throw damaged("they end too early");
        }
        return bytes;
    }

    /** Passes over the next bytes, and returns them. */
    ByteBuffer next(long length) throws IOException {
        int start = need(length).position();
        return bytes.position(start + (int) length).slice(start, (int) length).order(ByteOrder.LITTLE_ENDIAN);
    }

    boolean flag() throws IOException {
        byte flag = need(1).get();
        if (flag != 0 && flag != 1) {
            throw damaged("a flag is " + flag);
        }
        return flag == 1;
    }

    int getInt() throws IOException {
        return need(Integer.BYTES).getInt();
    }

    /** Reads a number of elements that is safe to allocate, given the bytes that each takes at least. */
    int length(int bytesOfEach) throws IOException {
        int length = getInt();
        if (length < 0 || length > elementsLeft || (long) length * bytesOfEach > bytes.remaining()) {
            throw damaged("they are too few for a length of " + Integer.toUnsignedString(length));
        }
        elementsLeft -= length;
        return length;
    }

    /** Begins a value that holds others. */
    void enter() throws IOException {
        if (++depth > Format.DEEPEST) {
            throw damaged("they nest deeper than " + Format.DEEPEST + " levels");
        }
    }

    void leave() {
        depth--;
    }

    void requireEnd() throws IOException {
        if (bytes.hasRemaining()) {
            throw damaged("they go on after the value");
        }
    }

    IOException damaged(String finding) {
        return new IOException(
                "The bytes are damaged at offset " + bytes.position() + " of " + bytes.limit() + ": " + finding + ".");
    }
}
