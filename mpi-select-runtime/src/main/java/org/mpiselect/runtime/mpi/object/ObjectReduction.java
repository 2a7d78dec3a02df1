package org.mpiselect.runtime.mpi.object;

import java.util.Objects;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.function.Supplier;
import org.mpiselect.Communicator;

/** One reduction of objects. It runs up a binomial tree to rank 0, which keeps the ranks' order whatever the root. */
final class ObjectReduction<T> {
    private final CheckedCodec<T> coder;
    private final BinaryOperator<T> function;

    /** This rank's object, combined with those that it has received so far. */
    private Parcel held = Parcel.END;

    ObjectReduction(CheckedCodec<T> coder, BinaryOperator<T> function) {
        this.coder = coder;
        this.function = Objects.requireNonNull(function, "function");
    }

    T toAll(Communicator parent, T value) {
        try (Communicator comm = parent.duplicate()) {
            climb(comm, value);
            Parcel result = held.broadcast(comm);
            result.rethrow(held);
            return result.decode(coder);
        }
    }

    Optional<T> toRoot(Communicator parent, T value, int root) {
        try (Communicator comm = parent.duplicate()) {
            climb(comm, value);
            (held.isFailure() ? held : Parcel.END).broadcast(comm).rethrow(held);
            if (comm.rank() == root) {
                return Optional.of((root == 0 ? held : Parcel.receive(comm, 0)).decode(coder));
            }
            if (comm.rank() == 0) {
                held.send(comm, root);
            }
            return Optional.empty();
        }
    }

    private void climb(Communicator comm, T value) {
        int rank = comm.rank();
        held = attempt(rank, () -> value);
        for (int step = 1; step < comm.size(); step *= 2) {
            if ((rank & step) != 0) {
                held.send(comm, rank - step);
                return;
            }
            if (rank + step < comm.size()) {
                held = combine(rank, held, Parcel.receive(comm, rank + step));
            }
        }
    }

    private Parcel combine(int rank, Parcel left, Parcel right) {
        if (left.isFailure() || right.isFailure()) {
            return left.isFailure() ? left : right;
        }
        return attempt(rank, () -> function.apply(left.decode(coder), right.decode(coder)));
    }

    private Parcel attempt(int rank, Supplier<T> step) {
        try {
            return Parcel.of(0, rank, coder.encode(step.get()));
        } catch (Throwable thrown) {
            return Parcel.failure(0, rank, "The reduction of objects failed", thrown);
        }
    }
}
