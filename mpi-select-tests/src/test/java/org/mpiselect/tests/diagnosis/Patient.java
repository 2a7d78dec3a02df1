package org.mpiselect.tests.diagnosis;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.IntBuffer;
import java.time.Duration;
import org.mpiselect.Communicator;
import org.mpiselect.MpiBuffer;
import org.mpiselect.MpiRuntime;
import org.mpiselect.MpiTimeoutException;
import org.mpiselect.Op;
import org.mpiselect.Request;

/** A right program in which ranks wait for long, in each way that could be taken for a deadlock. */
final class Patient {
    /** Well beyond the time in which a deadlock is reported. */
    private static final long PAUSE_MILLIS = 3500;

    private Patient() {}

    public static void main(String[] arguments) {
        MpiRuntime.select().run(mpi -> {
            Communicator world = mpi.world();
            int other = 1 - world.rank();
            if (world.rank() == 0) {
                pause();
            }
            world.barrier();

            Runnable sendLater = () -> {
                pause();
                world.send(1, other, 0);
            };
            Thread daemon = new Thread(sendLater);
            daemon.setDaemon(true);
            daemon.start();
            world.receiveInt(other, 0);
            daemon.join();

            Thread virtual = (Thread)
                    Thread.class.getMethod("startVirtualThread", Runnable.class).invoke(null, sendLater);
            world.receiveInt(other, 0);
            virtual.join();

            Request first = world.iReceive(new int[1], other, 2);
            world.send(0, other, 2);
            for (int i = 0; i < 100_000; i++) {
                world.sendReceive(new int[1], other, 2, new int[1], other, 2);
            }
            first.await();
            world.allReduce(MpiBuffer.of(IntBuffer.wrap(new int[4], 2, 0)), Op.SUM);

            Request reply = world.iReceive(new int[1], other, 1);
            assertThatThrownBy(() -> reply.await(Duration.ofMillis(PAUSE_MILLIS)))
                    .isInstanceOf(MpiTimeoutException.class);
            world.barrier();
            world.send(1, other, 1);
            reply.await();
            System.out.println("done");
        });
    }

    private static void pause() {
        try {
            Thread.sleep(PAUSE_MILLIS);
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }
}
