package org.mpiselect.djl;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.index.NDIndex;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * A tensor's values as contiguous bytes in host memory. They are the tensor's own if it is laid out so. If it is on a
 * GPU or not contiguous, they are a copy that is written back.
 */
final class HostTensor {
    /** The bytes of a tensor for one exchange. They cannot be kept, since {@code NDArray.set} moves a tensor. */
    static final class Loan {
        final ByteBuffer bytes;
        private final @Nullable NDArray copied;

        private Loan(ByteBuffer bytes, @Nullable NDArray copied) {
            this.bytes = bytes;
            this.copied = copied;
        }

        void giveBack() {
            if (copied != null) {
                try (NDManager scope = copied.getManager()) {
                    NDArray changed = scope.create(bytes, copied.getShape(), copied.getDataType());
                    copied.set(new NDIndex("..."), changed.toDevice(copied.getDevice(), false));
                }
            }
        }
    }

    private final NDArray tensor;
    private final int bytes;
    private final boolean inPlace;

    /** Takes a tensor that is not empty. */
    HostTensor(NDArray tensor) {
        this.tensor = tensor;
        bytes = Math.toIntExact(tensor.size() * tensor.getDataType().getNumOfBytes());
        inPlace = sharesItsMemory();
    }

    int bytes() {
        return bytes;
    }

    Loan borrow() {
        if (inPlace) {
            return new Loan(tensor.toByteBuffer(true), null);
        }
        NDArray view = viewIn(tensor.getManager().newSubManager());
        return new Loan(view.toByteBuffer(true), view);
    }

    /** DJL does not tell whether a buffer is a copy, so this looks whether a change to one shows in another. */
    private boolean sharesItsMemory() {
        try (NDManager scope = tensor.getManager().newSubManager()) {
            NDArray view = viewIn(scope);
            ByteBuffer one = view.toByteBuffer(true);
            ByteBuffer other = view.toByteBuffer(true);
            byte original = one.get(0);
            one.put(0, (byte) ~original);
            boolean shared = other.get(0) != original;
            one.put(0, original);
            return shared;
        }
    }

    /** DJL's copies of the view belong to the scope. Those of the tensor itself would pile up in the model's manager. */
    private NDArray viewIn(NDManager scope) {
        NDArray view = tensor.stopGradient();
        view.attach(scope);
        return view;
    }
}
