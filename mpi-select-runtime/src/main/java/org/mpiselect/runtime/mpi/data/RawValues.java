package org.mpiselect.runtime.mpi.data;

/** Each primitive as bits in memory. {@link RecordCompiler} finds these methods by name and type. */
final class RawValues {
    private RawValues() {}

    static boolean getBoolean(BitAccess memory, long offset) {
        return memory.getBits(offset, 1) != 0;
    }

    static void set(BitAccess memory, long offset, boolean value) {
        memory.setBits(offset, 1, value ? 1 : 0);
    }

    static byte getByte(BitAccess memory, long offset) {
        return (byte) memory.getBits(offset, 1);
    }

    static void set(BitAccess memory, long offset, byte value) {
        memory.setBits(offset, 1, value);
    }

    static short getShort(BitAccess memory, long offset) {
        return (short) memory.getBits(offset, Short.BYTES);
    }

    static void set(BitAccess memory, long offset, short value) {
        memory.setBits(offset, Short.BYTES, value);
    }

    static char getChar(BitAccess memory, long offset) {
        return (char) memory.getBits(offset, Character.BYTES);
    }

    static void set(BitAccess memory, long offset, char value) {
        memory.setBits(offset, Character.BYTES, value);
    }

    static int getInt(BitAccess memory, long offset) {
        return (int) memory.getBits(offset, Integer.BYTES);
    }

    static void set(BitAccess memory, long offset, int value) {
        memory.setBits(offset, Integer.BYTES, value);
    }

    static long getLong(BitAccess memory, long offset) {
        return memory.getBits(offset, Long.BYTES);
    }

    static void set(BitAccess memory, long offset, long value) {
        memory.setBits(offset, Long.BYTES, value);
    }

    static float getFloat(BitAccess memory, long offset) {
        return Float.intBitsToFloat((int) memory.getBits(offset, Float.BYTES));
    }

    static void set(BitAccess memory, long offset, float value) {
        memory.setBits(offset, Float.BYTES, Float.floatToRawIntBits(value));
    }

    static double getDouble(BitAccess memory, long offset) {
        return Double.longBitsToDouble(memory.getBits(offset, Double.BYTES));
    }

    static void set(BitAccess memory, long offset, double value) {
        memory.setBits(offset, Double.BYTES, Double.doubleToRawLongBits(value));
    }
}
