package org.mpiselect.runtime.codec;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;

/** A string as the JVM holds it, with one or two bytes for each char. UTF-8 would lose an unpaired surrogate. */
final class StringFormat implements Format {
    private static final Format CHARS = new Primitive.ArrayOf(Primitive.CHAR);

    @Override
    public void write(Object value, Output out) throws IOException {
        String text = (String) value;
        boolean latin1 = isLatin1(text);
        out.putFlag(latin1);
        if (latin1) {
            out.putInt(text.length());
            out.room(text.length()).put(text.getBytes(StandardCharsets.ISO_8859_1));
        } else {
            CHARS.write(text.toCharArray(), out);
        }
    }

    private static boolean isLatin1(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) > 0xff) {
                return false;
            }
        }
        return true;
    }

    @Override
    @SuppressWarnings("ByteBufferBackingArray")
    public Object read(Input in) throws IOException {
        if (!in.flag()) {
            return new String((char[]) CHARS.read(in));
        }
        ByteBuffer bytes = in.next(in.length(1));
        return new String(bytes.array(), bytes.arrayOffset(), bytes.remaining(), StandardCharsets.ISO_8859_1);
    }
}
