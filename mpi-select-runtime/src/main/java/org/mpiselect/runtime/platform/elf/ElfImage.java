package org.mpiselect.runtime.platform.elf;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The bytes of a 64-bit little-endian shared library, read by address. No number in the file is trusted. */
final class ElfImage implements AutoCloseable {
    /** The largest table that is read. Those of real MPI libraries stay under 1 MiB. */
    static final int TABLE_LIMIT = 64 << 20;

    private static final int MAGIC = 0x464c457f;
    private static final int HEADER_BYTES = 64;
    private static final int SEGMENT_BYTES = 56;
    private static final int PROGRAM = 2;
    private static final int SHARED_OBJECT = 3;
    private static final int LOADED_SEGMENT = 1;
    private static final int DYNAMIC_SEGMENT = 2;

    private record Segment(long address, long offset, long bytes) {}

    private final RandomAccessFile file;
    private final boolean mayBeProgram;
    private final List<Segment> loaded = new ArrayList<>();
    private int machine;

    ElfImage(Path path, boolean mayBeProgram) throws IOException {
        this.mayBeProgram = mayBeProgram;
        file = new RandomAccessFile(path.toFile(), "r");
    }

    /** Checks the headers and returns the dynamic section. */
    ByteBuffer readHeaders() throws IOException {
        ByteBuffer header = checkedHeader();
        machine = Short.toUnsignedInt(header.getShort(18));
        ByteBuffer table =
                atOffset(header.getLong(32), (long) Short.toUnsignedInt(header.getShort(56)) * SEGMENT_BYTES);
        ByteBuffer dynamic = null;
        for (int at = 0; at < table.limit(); at += SEGMENT_BYTES) {
            Segment segment = new Segment(table.getLong(at + 16), table.getLong(at + 8), table.getLong(at + 32));
            if (table.getInt(at) == LOADED_SEGMENT) {
                // The loader maps a short file happily, and the process dies on first touching the missing part.
                requireInFile(segment.offset(), segment.bytes());
                loaded.add(segment);
            } else if (table.getInt(at) == DYNAMIC_SEGMENT) {
                dynamic = atOffset(segment.offset(), segment.bytes());
            }
        }
        if (dynamic == null) {
            throw new BadElfException("damaged: it has no dynamic section");
        }
        return dynamic;
    }

    private ByteBuffer checkedHeader() throws IOException {
        if (file.length() == 0) {
            throw new BadElfException("empty");
        }
        if (file.length() < Integer.BYTES || atOffset(0, Integer.BYTES).getInt(0) != MAGIC) {
            throw new BadElfException("not an ELF file");
        }
        ByteBuffer header = atOffset(0, HEADER_BYTES);
        if (header.get(4) != 2) {
            throw new BadElfException("a 32-bit library, and this JVM is 64-bit");
        }
        if (header.get(5) != 1) {
            throw new BadElfException("big-endian, and this JVM is little-endian");
        }
        if (header.getShort(16) != SHARED_OBJECT && !(mayBeProgram && header.getShort(16) == PROGRAM)) {
            throw new BadElfException("not a shared library");
        }
        return header;
    }

    int machine() {
        return machine;
    }

    ByteBuffer at(long address, long bytes) throws IOException {
        Segment segment = segmentOf(address);
        return atOffset(segment.offset() + address - segment.address(), bytes);
    }

    /** Returns as many bytes as the segment still has, up to a limit. */
    ByteBuffer upTo(long address, int limit) throws IOException {
        Segment segment = segmentOf(address);
        return at(address, Math.min(limit, segment.bytes() - (address - segment.address())));
    }

    private Segment segmentOf(long address) throws BadElfException {
        for (Segment segment : loaded) {
            if (Long.compareUnsigned(address - segment.address(), segment.bytes()) < 0) {
                return segment;
            }
        }
        throw new BadElfException("damaged: a table lies outside its segments");
    }

    private ByteBuffer atOffset(long offset, long bytes) throws IOException {
        if (bytes > TABLE_LIMIT) {
            throw new BadElfException("damaged: it claims a table beyond the limit of 64 MiB");
        }
        requireInFile(offset, bytes);
        byte[] content = new byte[(int) bytes];
        file.seek(offset);
        file.readFully(content);
        return ByteBuffer.wrap(content).order(ByteOrder.LITTLE_ENDIAN);
    }

    private void requireInFile(long offset, long bytes) throws IOException {
        if (offset < 0 || bytes < 0 || bytes > file.length() - offset) {
            throw new BadElfException("truncated: it ends after " + file.length() + " bytes");
        }
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
