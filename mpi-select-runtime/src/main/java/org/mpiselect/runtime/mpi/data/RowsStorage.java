package org.mpiselect.runtime.mpi.data;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The rows of a two-dimensional array, one after the other. They lie anywhere in the heap, so MPI gets a copy. */
final class RowsStorage extends Storage {
    private final Object[] grid;

    /** The rows that have elements. Each is looked up anew, since programs swap them. */
    private final int[] rows;

    private final Scalar scalar;

    /** Where each row starts, and where the last one ends. Empty rows are left out. */
    private final long[] starts;

    private final long start;

    RowsStorage(Object[] grid, int first, int count, Scalar scalar) {
        super(MOVABLE);
        this.grid = grid;
        this.scalar = scalar;
        List<Integer> filled = new ArrayList<>();
        long[] offsets = new long[count + 1];
        long before = 0;
        for (int row = 0; row < first + count; row++) {
            if (row >= first && grid[row] == null) {
                throw new IllegalArgumentException(
                        "Row " + row + " of the array is null. Give it an array, if only an empty one.");
            }
            long bytes = grid[row] == null ? 0 : (long) Array.getLength(grid[row]) * scalar.width();
            if (row < first) {
                before += bytes;
            } else if (bytes > 0) {
                filled.add(row);
                offsets[filled.size()] = offsets[filled.size() - 1] + bytes;
            }
        }
        rows = filled.stream().mapToInt(Integer::intValue).toArray();
        starts = Arrays.copyOf(offsets, rows.length + 1);
        start = before;
    }

    long bytes() {
        return starts[rows.length];
    }

    @Override
    public long start() {
        return start;
    }

    @Override
    public Object base() {
        return grid;
    }

    @Override
    public int unit() {
        return scalar.width();
    }

    @Override
    public long getBits(long offset, int width) {
        if (width != unit()) {
            return LittleEndian.get(this, offset, width);
        }
        int row = rowAt(offset);
        return row(row).getBits(offset - starts[row], width);
    }

    @Override
    public void setBits(long offset, int width, long bits) {
        if (width != unit()) {
            LittleEndian.set(this, offset, width, bits);
        } else {
            int row = rowAt(offset);
            row(row).setBits(offset - starts[row], width, bits);
        }
    }

    @Override
    public void copyTo(long offset, long bytes, long target) {
        copy(offset, bytes, target, true);
    }

    @Override
    public void copyFrom(long source, long offset, long bytes) {
        copy(offset, bytes, source, false);
    }

    private void copy(long offset, long bytes, long address, boolean outward) {
        long done = 0;
        for (int row = rowAt(offset); done < bytes; row++) {
            long within = offset + done - starts[row];
            long now = Math.min(bytes - done, starts[row + 1] - starts[row] - within);
            if (outward) {
                row(row).copyTo(within, now, address + done);
            } else {
                row(row).copyFrom(address + done, within, now);
            }
            done += now;
        }
    }

    private ArrayStorage row(int place) {
        Object row = grid[rows[place]];
        if (row == null || (long) Array.getLength(row) * scalar.width() != starts[place + 1] - starts[place]) {
            throw new IllegalStateException(
                    "Row " + rows[place] + " has another length than when the array was wrapped. Wrap it again.");
        }
        return new ArrayStorage(row, scalar);
    }

    private int rowAt(long offset) {
        int found = Arrays.binarySearch(starts, offset);
        return found >= 0 ? found : -found - 2;
    }

    @Override
    public String toString() {
        return "a " + scalar + "[][]";
    }
}
