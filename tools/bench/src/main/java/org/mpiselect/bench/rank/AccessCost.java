package org.mpiselect.bench.rank;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.mpiselect.Datatype;
import org.mpiselect.Mpi;
import org.mpiselect.MpiBuffer;
import org.mpiselect.MpiRuntime;

/** Times the elements of a buffer from {@code allocate} against arrays and hand-written access, on one rank. */
public final class AccessCost {
    private static final int COUNT = 10_000;
    private static final int REPEATS = 200;
    private static final int ROUNDS = 60;

    record Particle(long id, double x, double y, double z, int kind) {}

    private static final int PARTICLE_BYTES = 40;

    private AccessCost() {}

    public static void main(String[] arguments) {
        MpiRuntime.select().run(mpi -> {
            Figures.print(mpi, "stencil", stencil(mpi));
            records(mpi);
        });
    }

    private static double stencil(Mpi mpi) {
        double[] from = IntStream.range(0, COUNT).mapToDouble(Math::sqrt).toArray();
        double[] to = new double[COUNT];
        try (MpiBuffer<Double> source = mpi.allocate(Datatype.DOUBLE, COUNT);
                MpiBuffer<Double> target = mpi.allocate(Datatype.DOUBLE, COUNT)) {
            source.copyFrom(from);
            double ratio = compare(() -> smooth(source, target), () -> smooth(from, to));
            requireSame(Arrays.equals(target.toDoubleArray(), to));
            return ratio;
        }
    }

    private static void smooth(MpiBuffer<Double> from, MpiBuffer<Double> to) {
        for (int i = 1; i < COUNT - 1; i++) {
            to.setDouble(i, (from.getDouble(i - 1) + from.getDouble(i) + from.getDouble(i + 1)) * 0.3);
        }
    }

    private static void smooth(double[] from, double[] to) {
        for (int i = 1; i < COUNT - 1; i++) {
            to[i] = (from[i - 1] + from[i] + from[i + 1]) * 0.3;
        }
    }

    private static void records(Mpi mpi) {
        Particle[] particles = IntStream.range(0, COUNT)
                .mapToObj(i -> new Particle(i, i / 2.0, -i, i / 3.0, i % 7))
                .toArray(Particle[]::new);
        ByteBuffer bytes = ByteBuffer.allocateDirect(COUNT * PARTICLE_BYTES).order(ByteOrder.nativeOrder());
        double[] sums = new double[2];
        try (MpiBuffer<Particle> buffer = mpi.allocate(Datatype.ofRecord(Particle.class), COUNT)) {
            Figures.print(mpi, "set a record", compare(() -> write(particles, buffer), () -> write(particles, bytes)));
            Figures.print(mpi, "get a record", compare(() -> sums[0] = sum(buffer), () -> sums[1] = sum(bytes)));
        }
        requireSame(sums[0] == sums[1]);
    }

    private static void write(Particle[] particles, MpiBuffer<Particle> buffer) {
        for (int i = 0; i < COUNT; i++) {
            buffer.set(i, particles[i]);
        }
    }

    private static void write(Particle[] particles, ByteBuffer bytes) {
        for (int i = 0; i < COUNT; i++) {
            Particle particle = particles[i];
            int at = i * PARTICLE_BYTES;
            bytes.putLong(at, particle.id())
                    .putDouble(at + 8, particle.x())
                    .putDouble(at + 16, particle.y())
                    .putDouble(at + 24, particle.z())
                    .putInt(at + 32, particle.kind());
        }
    }

    private static double sum(MpiBuffer<Particle> buffer) {
        double sum = 0;
        for (int i = 0; i < COUNT; i++) {
            sum += weight(buffer.get(i));
        }
        return sum;
    }

    private static double sum(ByteBuffer bytes) {
        double sum = 0;
        for (int i = 0; i < COUNT; i++) {
            int at = i * PARTICLE_BYTES;
            sum += weight(new Particle(
                    bytes.getLong(at),
                    bytes.getDouble(at + 8),
                    bytes.getDouble(at + 16),
                    bytes.getDouble(at + 24),
                    bytes.getInt(at + 32)));
        }
        return sum;
    }

    private static double weight(Particle particle) {
        return (double) particle.id() + particle.x() + particle.y() + particle.z() + particle.kind();
    }

    private static double compare(Runnable ours, Runnable reference) {
        return Figures.ratio(ROUNDS, () -> repeated(ours), () -> repeated(reference));
    }

    private static long repeated(Runnable pass) {
        return Figures.nanos(() -> IntStream.range(0, REPEATS).forEach(unused -> pass.run()));
    }

    private static void requireSame(boolean same) {
        if (!same) {
            throw new IllegalStateException("The two loops have computed different values.");
        }
    }
}
