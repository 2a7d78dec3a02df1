package org.mpiselect.djl;

import ai.djl.Device;
import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.NDScope;
import ai.djl.ndarray.types.DataType;
import ai.djl.ndarray.types.Shape;
import java.nio.ByteBuffer;

/** A rank's share of a step's rows. PyTorch multiplies by it, since a Java loop over a buffer is not vectorised. */
final class Weight {
    private final NDManager host;
    private final NDArray factor;
    private double share = 1;

    /** It lasts as long as the manager. */
    Weight(NDManager owner) {
        host = owner.newSubManager(Device.cpu());
        factor = host.create(share);
        NDScope.unregister(factor);
    }

    void set(double share) {
        if (share != this.share) {
            this.share = share;
            factor.toByteBuffer(true).putDouble(0, share);
        }
    }

    void applyTo(ByteBuffer bucket, DataType type) {
        if (share == 0) {
            // Multiplying would keep the NaN that a mean over no rows gives.
            bucket.put(0, new byte[bucket.limit()]);
            return;
        }
        try (NDArray view = host.create(bucket, new Shape(bucket.limit() / type.getNumOfBytes()), type)) {
            view.muli(factor);
        }
    }
}
