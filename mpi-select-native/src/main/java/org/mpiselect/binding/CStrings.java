package org.mpiselect.binding;

import static org.mpiselect.binding.Setup.MEMORY;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Converts between Java strings and C strings. */
public final class CStrings {
    private static final Charset CHARSET = charset();

    private CStrings() {}

    /** File names must be encoded as the JVM encodes them; under the C locale that would lose every accent. */
    private static Charset charset() {
        Charset files = Charset.forName(System.getProperty("sun.jnu.encoding", "UTF-8"));
        return files.equals(StandardCharsets.US_ASCII) ? StandardCharsets.UTF_8 : files;
    }

    /** Returns the bytes with their terminator. */
    public static byte[] encode(String text) {
        if (text.indexOf('\0') >= 0) {
            throw new IllegalArgumentException(
                    "'" + text.replace("\0", "\\0") + "' holds a NUL character, which C cannot take. Remove it.");
        }
        byte[] bytes = text.getBytes(CHARSET);
        return Arrays.copyOf(bytes, bytes.length + 1);
    }

    public static String read(long address) {
        int length = 0;
        while (MEMORY.getByte(address + length) != 0) {
            length++;
        }
        byte[] bytes = new byte[length];
        MEMORY.copyToArray(address, bytes, 0, length);
        return new String(bytes, CHARSET);
    }
}
