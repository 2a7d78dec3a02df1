package org.mpiselect.runtime.codec;

import java.io.IOException;
import java.util.List;

/** A constant by its ordinal, which is safe because the type's checksum covers the names and their order. */
record EnumFormat(List<?> constants) implements Format {
    @Override
    public void write(Object value, Output out) throws IOException {
        out.putInt(((Enum<?>) value).ordinal());
    }

    @Override
    public Object read(Input in) throws IOException {
        int ordinal = in.getInt();
        if (ordinal < 0 || ordinal >= constants.size()) {
            throw in.damaged("they ask for constant " + ordinal + " of " + constants.size());
        }
        return constants.get(ordinal);
    }
}
