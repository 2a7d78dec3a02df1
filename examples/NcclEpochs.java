import java.util.Arrays;
import org.mpiselect.Communicator;
import org.mpiselect.Datatype;
import org.mpiselect.Gpu;
import org.mpiselect.MpiBuffer;
import org.mpiselect.MpiRuntime;
import org.mpiselect.Nccl;
import org.mpiselect.Op;
import org.mpiselect.Request;

/**
 * Alternates CUDA-aware MPI and NCCL for a thousand epochs, and checks every value. It needs NCCL and a GPU for each
 * rank: {@code mpi-select run -n 2 --gpu-buffers NcclEpochs.java [EPOCHS]}.
 */
public class NcclEpochs {
    private static final int COUNT = 65_536;

    public static void main(String[] args) {
        int epochs = args.length > 0 ? Integer.parseInt(args[0]) : 1000;
        MpiRuntime runtime = MpiRuntime.selector().gpuBuffers(true).select();
        Gpu gpu = Gpu.useForLocalRank(runtime.localRank()); // before MPI starts
        runtime.run(mpi -> {
            Communicator world = mpi.world();
            int size = world.size();
            try (Nccl nccl = world.nccl();
                    MpiBuffer<Float> own = gpu.allocate(Datatype.FLOAT, COUNT);
                    MpiBuffer<Float> passed = gpu.allocate(Datatype.FLOAT, COUNT)) {
                for (int epoch = 0; epoch < epochs; epoch++) {
                    own.copyFrom(values(epoch, 1, world.rank()));
                    // MPI passes the values round the ring. NCCL's turn begins once both requests are complete.
                    Request received = world.iReceive(passed, (world.rank() + size - 1) % size, 0);
                    Request sent = world.iSend(own, (world.rank() + 1) % size, 0);
                    nccl.allReduce(passed, Op.SUM);
                    Request.awaitAll(received, sent);

                    int rankSum = size * (size - 1) / 2;
                    check("NCCL", epoch, passed, values(epoch, size, rankSum));
                    world.allReduce(passed, Op.SUM);
                    check("MPI", epoch, passed, values(epoch, size * size, size * rankSum));
                }
            }
            if (world.rank() == 0) {
                System.out.println(
                        epochs + " epochs were right on " + size + " ranks; MPI's CUDA support: " + mpi.cudaSupport());
            }
        });
    }

    /** Whole numbers, small enough for a float to sum them exactly. */
    private static float[] values(int epoch, int factor, int addend) {
        float[] values = new float[COUNT];
        for (int i = 0; i < COUNT; i++) {
            values[i] = (float) ((i + epoch) % 251 * factor + addend);
        }
        return values;
    }

    private static void check(String library, int epoch, MpiBuffer<Float> buffer, float[] expected) {
        int wrong = Arrays.mismatch(buffer.toFloatArray(), expected);
        if (wrong >= 0) {
            throw new IllegalStateException(library + "'s sum is wrong at index " + wrong + " in epoch " + epoch);
        }
    }
}
