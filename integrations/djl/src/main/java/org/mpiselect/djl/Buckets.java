package org.mpiselect.djl;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.types.DataType;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.mpiselect.Communicator;
import org.mpiselect.Datatype;
import org.mpiselect.MpiBuffer;
import org.mpiselect.Op;
import org.mpiselect.djl.HostTensor.Loan;

/**
 * Cuts a list of tensors into the buffers of collective calls. Large tensors are used where they lie, and small ones of
 * one type are packed together. The cuts depend only on sizes and types, so they are the same on every rank.
 */
final class Buckets {
    /** Smaller buckets are slower on Open MPI. Larger ones are no faster, and cost MPI more scratch memory. */
    static final int BUCKET_BYTES = 4 << 20;

    /** Below this size, copying a tensor twice costs less than a call of its own. */
    static final int SMALL_BYTES = 128 << 10;

    private static final Map<DataType, Datatype<?>> SUMMED_AS = Map.of(
            DataType.FLOAT32, Datatype.FLOAT, DataType.FLOAT64, Datatype.DOUBLE, DataType.FLOAT16, Datatype.FLOAT16);

    /** One large tensor, or small ones that fit into a bucket. */
    private static final class Group {
        final DataType type;
        final List<HostTensor> tensors = new ArrayList<>();
        int bytes;

        Group(DataType type) {
            this.type = type;
        }
    }

    private final Communicator ranks;
    private final List<Group> groups = new ArrayList<>();
    private final ByteBuffer packed;

    Buckets(Communicator ranks, List<NDArray> tensors) {
        this.ranks = ranks;
        Map<DataType, Group> filling = new EnumMap<>(DataType.class);
        int mostPacked = 0;
        for (NDArray array : tensors) {
            if (array.isEmpty()) {
                continue;
            }
            HostTensor tensor = new HostTensor(array);
            boolean small = tensor.bytes() < SMALL_BYTES;
            Group group = small ? filling.get(array.getDataType()) : null;
            if (group == null || group.bytes + tensor.bytes() > BUCKET_BYTES) {
                group = new Group(array.getDataType());
                groups.add(group);
            }
            group.tensors.add(tensor);
            group.bytes += tensor.bytes();
            if (small) {
                filling.put(group.type, group);
                mostPacked = Math.max(mostPacked, group.bytes);
            }
        }
        packed = ByteBuffer.allocateDirect(mostPacked);
    }

    static boolean canSum(DataType type) {
        return SUMMED_AS.containsKey(type);
    }

    /** Gives every rank the values of rank 0. */
    void broadcast() {
        forEachBucket((bucket, type) -> ranks.broadcast(MpiBuffer.of(bucket), 0));
    }

    /** Replaces each value by the sum over the ranks of value times weight. Weighting first keeps float16 in range. */
    void sumWeighted(Weight weight) {
        forEachBucket((bucket, type) -> {
            weight.applyTo(bucket, type);
            ranks.allReduce(MpiBuffer.of(bucket).as(Objects.requireNonNull(SUMMED_AS.get(type))), Op.SUM);
        });
    }

    /** Weights this rank's own values, and makes no collective call. */
    void multiplyBy(Weight weight) {
        forEachBucket(weight::applyTo);
    }

    private void forEachBucket(BiConsumer<ByteBuffer, DataType> exchange) {
        for (Group group : groups) {
            List<Loan> loans = new ArrayList<>(group.tensors.size());
            for (HostTensor tensor : group.tensors) {
                loans.add(tensor.borrow());
            }
            if (loans.size() == 1) {
                for (int start = 0, length; start < group.bytes; start += length) {
                    length = Math.min(BUCKET_BYTES, group.bytes - start);
                    exchange.accept(slice(loans.get(0).bytes, start, length), group.type);
                }
            } else {
                pack(loans);
                exchange.accept(slice(packed, 0, group.bytes), group.type);
                unpack(loans);
            }
            loans.forEach(Loan::giveBack);
        }
    }

    private void pack(List<Loan> loans) {
        int start = 0;
        for (Loan loan : loans) {
            packed.put(start, loan.bytes, 0, loan.bytes.limit());
            start += loan.bytes.limit();
        }
    }

    private void unpack(List<Loan> loans) {
        int start = 0;
        for (Loan loan : loans) {
            loan.bytes.put(0, packed, start, loan.bytes.limit());
            start += loan.bytes.limit();
        }
    }

    private static ByteBuffer slice(ByteBuffer bytes, int start, int length) {
        return bytes.slice(start, length).order(ByteOrder.nativeOrder());
    }
}
