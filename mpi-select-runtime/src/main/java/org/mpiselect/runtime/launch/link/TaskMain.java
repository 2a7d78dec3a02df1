package org.mpiselect.runtime.launch.link;

import java.io.IOException;
import java.io.PrintStream;
import java.util.List;
import org.mpiselect.MpiBuffer;
import org.mpiselect.MpiRuntime;
import org.mpiselect.runtime.launch.job.Program;

/** The program of a rank that runs a {@link RankTask}. */
public final class TaskMain {
    static final String RESULT = "result";

    private TaskMain() {}

    /** Returns what follows this class's name on a rank's command line. */
    public static List<String> arguments(Program.Task task) {
        return List.of(
                task.type().getName(),
                String.valueOf(task.parameter().length),
                String.valueOf(Parcel.checksum(task.parameter())));
    }

    /** It exits, since threads that the task has left would keep the driver waiting for ever. */
    @SuppressWarnings("CatchAndPrintStackTrace")
    public static void main(String[] arguments) {
        keepStandardErrorOpen();
        int status = 1;
        try {
            Parcel.send(RESULT, run(arguments[0], Integer.parseInt(arguments[1]), Long.parseLong(arguments[2])));
            status = 0;
        } catch (Throwable failure) {
            FirstException.send(failure);
            failure.printStackTrace();
        } finally {
            System.exit(status);
        }
    }

    /** Closing a writer around System.err would cut the way to the driver. */
    private static void keepStandardErrorOpen() {
        System.setErr(new PrintStream(System.err, true) {
            @Override
            public void close() {
                flush();
            }
        });
    }

    private static byte[] run(String className, int length, long checksum) throws IOException, ClassNotFoundException {
        TaskClass task = new TaskClass(Class.forName(className, false, ClassLoader.getSystemClassLoader()));
        MpiRuntime runtime = MpiRuntime.select();
        byte[] parameter = runtime.rank() == 0 ? ParameterFeed.receive(length, checksum) : new byte[length];
        return runtime.call(mpi -> {
            mpi.world().broadcast(MpiBuffer.of(parameter), 0);
            return task.call(mpi, parameter);
        });
    }
}
