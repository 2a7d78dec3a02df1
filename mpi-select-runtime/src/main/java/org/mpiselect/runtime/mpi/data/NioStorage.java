package org.mpiselect.runtime.mpi.data;

import static org.mpiselect.binding.Native.MEMORY;

import java.nio.Buffer;

/** An NIO buffer that must be copied: its array is hidden, or its bytes are in the other order. */
final class NioStorage extends Storage {
    /** A view of native memory cannot reach 2 GiB. */
    private static final int CHUNK_BYTES = 1 << 30;

    private final Buffer buffer;
    private final NioKind kind;

    NioStorage(Buffer buffer) {
        super(MOVABLE);
        this.buffer = buffer;
        this.kind = NioKind.of(buffer);
    }

    @Override
    public void retain() {
        kind.requireAlive(buffer);
    }

    @Override
    public boolean mayBeConfined() {
        return buffer.isDirect();
    }

    @Override
    public int unit() {
        return kind.width();
    }

    @Override
    public long getBits(long offset, int width) {
        if (width == unit()) {
            return kind.get(buffer, index(offset));
        }
        return LittleEndian.get(this, offset, width);
    }

    @Override
    public void setBits(long offset, int width, long bits) {
        if (width == unit()) {
            kind.put(buffer, index(offset), bits);
        } else {
            LittleEndian.set(this, offset, width, bits);
        }
    }

    @Override
    public void copyTo(long offset, long bytes, long target) {
        for (long done = 0; done < bytes; done += CHUNK_BYTES) {
            Buffer chunk = chunk(target + done, bytes - done);
            kind.copy(buffer.slice(index(offset + done), chunk.capacity()), chunk);
        }
    }

    @Override
    public void copyFrom(long source, long offset, long bytes) {
        for (long done = 0; done < bytes; done += CHUNK_BYTES) {
            Buffer chunk = chunk(source + done, bytes - done);
            kind.copy(chunk, buffer.slice(index(offset + done), chunk.capacity()));
        }
    }

    private Buffer chunk(long address, long remaining) {
        return kind.view(MEMORY.view(address, (int) Math.min(remaining, CHUNK_BYTES)));
    }

    private int index(long offset) {
        return (int) (offset / unit());
    }

    @Override
    public String toString() {
        return "an NIO buffer";
    }
}
