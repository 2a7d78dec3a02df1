package org.mpiselect.runtime.launch.link;

import java.io.IOException;
import java.util.concurrent.atomic.AtomicBoolean;
import org.mpiselect.Codec;
import org.mpiselect.RankException;
import org.mpiselect.runtime.codec.Thrown;

/** What a rank has failed of. An exception passes several handlers on its way up, and later ones may see it wrapped. */
public final class FirstException {
    static final String KIND = "thrown";

    private static final AtomicBoolean SENT = new AtomicBoolean();

    private FirstException() {}

    /** Tells the driver, unless it has been told. */
    public static void send(Throwable failure) {
        try {
            if (DriverLine.isOpen() && !SENT.getAndSet(true)) {
                Parcel.send(KIND, Codec.forType(Thrown.class).encode(Thrown.of(failure)));
            }
        } catch (IOException | RuntimeException | Error alsoFailed) {
            // The job must end all the same, and the trace is printed too.
            failure.addSuppressed(alsoFailed);
        }
    }

    static RankException decode(byte[] bytes) throws IOException {
        return Codec.forType(Thrown.class).decode(bytes).rebuild();
    }
}
