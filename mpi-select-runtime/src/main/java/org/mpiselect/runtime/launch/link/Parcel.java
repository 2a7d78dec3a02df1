package org.mpiselect.runtime.launch.link;

import java.util.Arrays;
import java.util.Base64;
import java.util.Optional;
import java.util.zip.CRC32C;

/** Bytes on their way to the driver: one line with their length and checksum, and then their parts. */
final class Parcel {
    /** Keeps a line below 1,024 bytes, at which srun would split it. */
    private static final int PART_BYTES = 690;

    private final byte[] bytes;
    private final long checksum;
    private int filled;

    /** Takes the words of the first line. */
    Parcel(String lengthAndChecksum) {
        String[] words = lengthAndChecksum.split(" ");
        checksum = Long.parseLong(words[1]);
        bytes = new byte[Integer.parseInt(words[0])];
    }

    static void send(String kind, byte[] bytes) {
        DriverLine.send("parcel " + kind + " " + bytes.length + " " + checksum(bytes));
        for (int at = 0; at < bytes.length; at += PART_BYTES) {
            byte[] part = Arrays.copyOfRange(bytes, at, Math.min(bytes.length, at + PART_BYTES));
            DriverLine.send("part " + kind + " " + Base64.getEncoder().encodeToString(part));
        }
    }

    static long checksum(byte[] bytes) {
        CRC32C sum = new CRC32C();
        sum.update(bytes);
        return sum.getValue();
    }

    void add(String text) {
        byte[] part = Base64.getDecoder().decode(text);
        System.arraycopy(part, 0, bytes, filled, part.length);
        filled += part.length;
    }

    /** Returns nothing unless they have all arrived unchanged. */
    Optional<byte[]> contents() {
        return filled == bytes.length && checksum(bytes) == checksum ? Optional.of(bytes) : Optional.empty();
    }
}
