package org.mpiselect.runtime.mpi.data;

import static org.mpiselect.binding.Native.MEMORY;

import java.lang.reflect.Array;
import java.util.concurrent.atomic.AtomicInteger;
import org.mpiselect.binding.ArrayPins;

/** A primitive array. */
public final class ArrayStorage extends Storage {
    private static final AtomicInteger PINS = new AtomicInteger();

    /**
     * A pin keeps a whole region of G1's heap from being reused, however small the array. There are about as many regions
     * as megabytes, up to 2048, and a sixteenth of them can be spared.
     */
    private static final long MOST_PINS = Math.min(Runtime.getRuntime().maxMemory() >> 20, 2048) / 16;

    private final Object array;
    private final Scalar scalar;
    private final int shift;

    ArrayStorage(Object array, Scalar scalar) {
        super(MOVABLE);
        this.array = array;
        this.scalar = scalar;
        this.shift = Integer.numberOfTrailingZeros(scalar.width());
    }

    /** Pins a large array. A {@code boolean[]} must hold only 0 and 1, which another rank's C code need not send. */
    @Override
    public long lend(long bytes, int use) {
        boolean pin = bytes > BufferView.SMALL_BYTES
                && (use & (BufferUse.LASTING | BufferUse.REDUCED_IN_JAVA)) == 0
                && scalar != Scalar.BOOLEAN
                && (long) Array.getLength(array) << shift >= ArrayPins.SMALLEST;
        if (!pin) {
            return MOVABLE;
        }
        if (PINS.incrementAndGet() > MOST_PINS) {
            PINS.decrementAndGet();
            return MOVABLE;
        }
        return ArrayPins.hold(array);
    }

    @Override
    public void takeBack(long lent) {
        if (lent != MOVABLE) {
            ArrayPins.letGo(array, lent);
            PINS.decrementAndGet();
        }
    }

    @Override
    public Object base() {
        return array;
    }

    @Override
    public int unit() {
        return scalar.width();
    }

    public Scalar scalar() {
        return scalar;
    }

    @Override
    public long getBits(long offset, int width) {
        if (width != unit()) {
            return LittleEndian.get(this, offset, width);
        }
        int index = elements(offset);
        return switch (scalar) {
            case BOOLEAN -> ((boolean[]) array)[index] ? 1 : 0;
            case BYTE -> ((byte[]) array)[index];
            case SHORT -> ((short[]) array)[index];
            case CHAR -> ((char[]) array)[index];
            case INT -> ((int[]) array)[index];
            case LONG -> ((long[]) array)[index];
            case FLOAT -> Float.floatToRawIntBits(((float[]) array)[index]);
            case DOUBLE -> Double.doubleToRawLongBits(((double[]) array)[index]);
        };
    }

    @Override
    public void setBits(long offset, int width, long bits) {
        if (width != unit()) {
            LittleEndian.set(this, offset, width, bits);
            return;
        }
        int index = elements(offset);
        switch (scalar) {
            case BOOLEAN -> ((boolean[]) array)[index] = bits != 0;
            case BYTE -> ((byte[]) array)[index] = (byte) bits;
            case SHORT -> ((short[]) array)[index] = (short) bits;
            case CHAR -> ((char[]) array)[index] = (char) bits;
            case INT -> ((int[]) array)[index] = (int) bits;
            case LONG -> ((long[]) array)[index] = bits;
            case FLOAT -> ((float[]) array)[index] = Float.intBitsToFloat((int) bits);
            case DOUBLE -> ((double[]) array)[index] = Double.longBitsToDouble(bits);
        }
    }

    @Override
    public void copyTo(long offset, long bytes, long target) {
        if (isOneLongValue(bytes)) {
            MEMORY.putLong(target, getBits(offset, Long.BYTES));
        } else if (array instanceof boolean[] flags) {
            for (int i = 0; i < bytes; i++) {
                MEMORY.putByte(target + i, (byte) (flags[(int) offset + i] ? 1 : 0));
            }
        } else {
            MEMORY.copyFromArray(array, elements(offset), elements(bytes), target);
        }
    }

    @Override
    public void copyFrom(long source, long offset, long bytes) {
        if (isOneLongValue(bytes)) {
            setBits(offset, Long.BYTES, MEMORY.getLong(source));
        } else if (array instanceof boolean[] flags) {
            for (int i = 0; i < bytes; i++) {
                flags[(int) offset + i] = MEMORY.getByte(source + i) != 0;
            }
        } else {
            MEMORY.copyToArray(source, array, elements(offset), elements(bytes));
        }
    }

    /** One double or long is the commonest message, and setting up a copy would take longer than moving it. */
    private boolean isOneLongValue(long bytes) {
        return bytes == Long.BYTES && unit() == Long.BYTES;
    }

    private int elements(long bytes) {
        return (int) (bytes >>> shift);
    }

    @Override
    public String toString() {
        return "a " + scalar + "[]";
    }
}
