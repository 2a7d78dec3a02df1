package org.mpiselect.spark;

import java.io.Closeable;
import java.io.IOException;
import java.lang.System.Logger.Level;

/** Work whose failure nobody waits for: a broken connection also shows at its other end, which then ends the job. */
final class Background {
    interface Work {
        void run() throws IOException, InterruptedException;
    }

    private Background() {}

    static void start(String name, Work work) {
        Thread thread = new Thread(() -> attempt(work), "mpi-select-spark " + name);
        thread.setDaemon(true);
        thread.start();
    }

    static void close(Closeable resource) {
        attempt(resource::close);
    }

    static void attempt(Work work) {
        try {
            work.run();
        } catch (IOException e) {
            System.getLogger(Background.class.getName()).log(Level.DEBUG, "A connection or process has gone.", e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
