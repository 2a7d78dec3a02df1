import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import org.mpiselect.Communicator;
import org.mpiselect.MpiRuntime;
import org.mpiselect.Op;

/**
 * Works through numbered steps, saves its state when it is told to stop, and goes on from there in the next job.
 * Arguments: the checkpoint file, and the number of steps.
 */
public class Checkpoint {
    public static void main(String[] args) {
        Path file = Path.of(args.length > 0 ? args[0] : "checkpoint.txt");
        long steps = args.length > 1 ? Long.parseLong(args[1]) : 20;
        MpiRuntime.select().run(mpi -> {
            mpi.catchStopSignals();
            Communicator world = mpi.world();
            boolean leader = world.rank() == 0;
            String[] saved = (leader && Files.exists(file) ? Files.readString(file) : "0 0").split(" ");
            long step = world.broadcast(Long.parseLong(saved[0]), 0);
            long total = world.broadcast(Long.parseLong(saved[1]), 0);
            if (leader) {
                System.out.println("Starting at step " + step);
            }
            while (step < steps && !world.stopRequested()) {
                Thread.sleep(50); // The work of one step.
                total += world.allReduce(++step, Op.SUM);
            }
            if (leader) {
                // A rank that is killed as it writes must not spoil the last checkpoint.
                Path next = Files.writeString(Path.of(file + ".next"), step + " " + total);
                Files.move(next, file, StandardCopyOption.ATOMIC_MOVE);
                System.out.println((step < steps ? "Stopped" : "Finished") + " at step " + step + " with " + total);
            }
        });
    }
}
