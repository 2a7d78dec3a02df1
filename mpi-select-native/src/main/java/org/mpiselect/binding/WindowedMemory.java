package org.mpiselect.binding;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.nio.ShortBuffer;
import org.jspecify.annotations.Nullable;

/** Native memory without FFM. It is reached through wide NIO views, whose accesses the JIT compiles to plain loads. */
public abstract class WindowedMemory implements Memory {
    private static final int WINDOW_SHIFT = 30;

    /** How far a window reaches into the next, so that nothing this short spans two. */
    private static final int OVERHANG = 4096;

    private static final int WINDOW_BYTES = (1 << WINDOW_SHIFT) + OVERHANG;

    /** Racy on purpose: a window is immutable, and a lost one is made again. */
    private final @Nullable Window[] windows = new Window[256];

    protected WindowedMemory() {}

    private record Window(
            long index,
            long base,
            ByteBuffer bytes,
            ShortBuffer shorts,
            CharBuffer chars,
            IntBuffer ints,
            LongBuffer longs,
            FloatBuffer floats,
            DoubleBuffer doubles) {
        int at(long address) {
            return (int) (address - base);
        }

        void put(int at, Object array, int index, int count) {
            if (array instanceof byte[] values) {
                bytes.put(at, values, index, count);
            } else if (array instanceof double[] values) {
                doubles.put(at, values, index, count);
            } else if (array instanceof float[] values) {
                floats.put(at, values, index, count);
            } else if (array instanceof int[] values) {
                ints.put(at, values, index, count);
            } else if (array instanceof long[] values) {
                longs.put(at, values, index, count);
            } else if (array instanceof short[] values) {
                shorts.put(at, values, index, count);
            } else {
                chars.put(at, (char[]) array, index, count);
            }
        }

        void get(int at, Object array, int index, int count) {
            if (array instanceof byte[] values) {
                bytes.get(at, values, index, count);
            } else if (array instanceof double[] values) {
                doubles.get(at, values, index, count);
            } else if (array instanceof float[] values) {
                floats.get(at, values, index, count);
            } else if (array instanceof int[] values) {
                ints.get(at, values, index, count);
            } else if (array instanceof long[] values) {
                longs.get(at, values, index, count);
            } else if (array instanceof short[] values) {
                shorts.get(at, values, index, count);
            } else {
                chars.get(at, (char[]) array, index, count);
            }
        }
    }

    private Window window(long address) {
        long index = address >>> WINDOW_SHIFT;
        int slot = (int) index & (windows.length - 1);
        Window window = windows[slot];
        if (window == null || window.index() != index) {
            // JNI refuses a buffer at address 0.
            window = open(Math.max(index << WINDOW_SHIFT, Long.BYTES));
            windows[slot] = window;
        }
        return window;
    }

    private Window open(long base) {
        ByteBuffer bytes = view(base, WINDOW_BYTES);
        return new Window(
                base >>> WINDOW_SHIFT,
                base,
                bytes,
                bytes.asShortBuffer(),
                bytes.asCharBuffer(),
                bytes.asIntBuffer(),
                bytes.asLongBuffer(),
                bytes.asFloatBuffer(),
                bytes.asDoubleBuffer());
    }

    @Override
    public final byte getByte(long address) {
        Window window = window(address);
        return window.bytes().get(window.at(address));
    }

    @Override
    public final short getShort(long address) {
        Window window = window(address);
        return window.bytes().getShort(window.at(address));
    }

    @Override
    public final int getInt(long address) {
        Window window = window(address);
        return window.bytes().getInt(window.at(address));
    }

    @Override
    public final long getLong(long address) {
        Window window = window(address);
        return window.bytes().getLong(window.at(address));
    }

    @Override
    public final void putByte(long address, byte value) {
        Window window = window(address);
        window.bytes().put(window.at(address), value);
    }

    @Override
    public final void putShort(long address, short value) {
        Window window = window(address);
        window.bytes().putShort(window.at(address), value);
    }

    @Override
    public final void putInt(long address, int value) {
        Window window = window(address);
        window.bytes().putInt(window.at(address), value);
    }

    @Override
    public final void putLong(long address, long value) {
        Window window = window(address);
        window.bytes().putLong(window.at(address), value);
    }

    @Override
    public final void copy(long source, long target, long bytes) {
        if (bytes == Long.BYTES) {
            putLong(target, getLong(source));
        } else {
            Native.C.memmove(target, source, bytes);
        }
    }

    @Override
    public final void copyFromArray(Object array, int index, int count, long address) {
        transfer(array, index, count, address, true);
    }

    @Override
    public final void copyToArray(long address, Object array, int index, int count) {
        transfer(array, index, count, address, false);
    }

    private void transfer(Object array, int index, int count, long address, boolean outward) {
        int shift = widthShift(array);
        // A typed view reaches only whole elements from its own start.
        boolean aligned = (address & ((1 << shift) - 1)) == 0;
        for (int done = 0; done < count; ) {
            long next = address + ((long) done << shift);
            Window window = aligned ? window(next) : open(next);
            int at = window.at(next) >> shift;
            int now = Math.min(count - done, (WINDOW_BYTES >> shift) - at);
            if (outward) {
                window.put(at, array, index + done, now);
            } else {
                window.get(at, array, index + done, now);
            }
            done += now;
        }
    }

    private static int widthShift(Object array) {
        if (array instanceof double[] || array instanceof long[]) {
            return 3;
        }
        return array instanceof byte[] ? 0 : array instanceof float[] || array instanceof int[] ? 2 : 1;
    }
}
