package org.mpiselect.runtime.mpi.data;

/**
 * A fingerprint of a sequence of primitive values, whatever their layout. Two datatypes carry the same data if their
 * signatures are equal.
 *
 * @param shift what the hash of a sequence is multiplied by when this one is appended to it
 */
public record Signature(long hash, long shift) {
    static final Signature EMPTY = new Signature(0, 1);

    private static final long BASE = 0x9E3779B97F4A7C15L;

    /** Returns that of the first bytes of a run of elements. A value that they cut counts as one of no known type. */
    public static long of(Type<?> type, long bytes) {
        return start(type, bytes).hash;
    }

    private static Signature start(Type<?> type, long bytes) {
        if (bytes == 0 || type.size() == 0) {
            return EMPTY;
        }
        Signature whole = type.signature().times(bytes / type.size());
        return bytes % type.size() == 0 ? whole : whole.then(within(type, bytes % type.size()));
    }

    /** Takes at most one element. */
    static Signature within(Type<?> type, long bytes) {
        Signature sum = EMPTY;
        long left = bytes;
        if (type instanceof PredefinedType<?> predefined) {
            for (Scalar scalar : predefined.scalars()) {
                String name = left < scalar.width() ? "" : predefined.half() != null ? type.toString() : scalar.name();
                sum = left <= 0 ? sum : sum.then(new Signature(2L * name.hashCode() + 1, BASE));
                left -= scalar.width();
            }
        } else if (((DerivedType<?>) type).shape() instanceof StridedShape strided) {
            sum = start(strided.type(), bytes);
        } else if (((DerivedType<?>) type).shape() instanceof ListedShape listed) {
            for (int block = 0; block < listed.listedBlocks() && left > 0; block++) {
                long taken =
                        Math.min(left, listed.length(block) * listed.type(block).size());
                sum = sum.then(start(listed.type(block), taken));
                left -= taken;
            }
        }
        return sum;
    }

    private Signature then(Signature next) {
        return new Signature(hash * next.shift + next.hash, shift * next.shift);
    }

    private Signature times(long count) {
        if (count <= 1) {
            return count == 0 ? EMPTY : this;
        }
        Signature even = then(this).times(count / 2);
        return count % 2 == 0 ? even : even.then(this);
    }
}
