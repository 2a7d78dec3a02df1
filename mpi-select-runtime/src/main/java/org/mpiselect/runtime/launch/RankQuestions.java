package org.mpiselect.runtime.launch;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.mpiselect.binding.Log;
import org.mpiselect.runtime.launch.link.DriverLine;
import org.mpiselect.runtime.platform.jvm.Signals;
import org.mpiselect.runtime.platform.jvm.VirtualThreadDump;

/** Answers the launcher's question of what this rank waits for, which its script passes on as SIGPWR. */
public final class RankQuestions {
    private static final int FRAMES_AT_MOST = 40;
    private static final int STACKS_AT_MOST = 10;

    private RankQuestions() {}

    /** Catching a signal takes some milliseconds, which pass while MPI starts. */
    public static void answerWith(Supplier<String> waits) {
        if (DriverLine.isOpen()) {
            Thread installer = new Thread(() -> install(waits), "mpi-select signals");
            installer.setDaemon(true);
            installer.start();
        }
    }

    private static void install(Supplier<String> waits) {
        try {
            Signals.handle("PWR", () -> {
                try {
                    DriverLine.send("waits " + waits.get());
                    sendVirtualThreads();
                } finally {
                    DriverLine.send("answered");
                }
            });
        } catch (IllegalStateException e) {
            Log.debug(RankQuestions.class, "A timeout will show only this rank's stacks", e);
        }
    }

    /** The stacks that jcmd prints leave out the virtual threads that are parked. */
    private static void sendVirtualThreads() {
        Map<List<String>, Integer> counts = new HashMap<>();
        try {
            if (Runtime.version().feature() >= 21) {
                VirtualThreadDump.take().forEach(stack -> counts.merge(stack, 1, Integer::sum));
            }
        } catch (IOException e) {
            DriverLine.send("virtual Its virtual threads cannot be listed: " + e.getMessage());
        }
        counts.entrySet().stream()
                .sorted(Map.Entry.<List<String>, Integer>comparingByValue()
                        .reversed()
                        .thenComparing(each -> each.getKey().toString()))
                .limit(STACKS_AT_MOST)
                .forEach(each -> {
                    DriverLine.send("virtual " + each.getValue()
                            + (each.getValue() == 1 ? " virtual thread" : " virtual threads"));
                    each.getKey().stream()
                            .limit(FRAMES_AT_MOST)
                            .forEach(frame -> DriverLine.send("virtual \tat " + frame));
                });
    }
}
