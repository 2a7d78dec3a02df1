package org.mpiselect.cli.run;

import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.mpiselect.Job;
import org.mpiselect.Launcher;
import org.mpiselect.binding.Log;
import org.mpiselect.runtime.launch.SignalledJob;
import org.mpiselect.runtime.launch.starter.RankSignal;
import org.mpiselect.runtime.platform.jvm.Signals;

/** Passes this process's TERM, INT and USR1 on to its job, and so lives to report how the job ends. */
final class SignalRelay {
    private SignalRelay() {}

    /** A signal that comes while the job is being prepared waits for it. */
    static Job start(Launcher launcher) {
        CompletableFuture<SignalledJob> job = new CompletableFuture<>();
        // Installing the handlers takes a while, which the job's start need not wait for.
        CompletableFuture<Void> installed = CompletableFuture.runAsync(() -> {
            for (RankSignal signal : List.of(RankSignal.USR1, RankSignal.TERM, RankSignal.INT)) {
                Signals.handle(signal.name(), () -> job.join().signal(signal));
            }
        });
        QuitRelay.install(() -> job.join().showWhereabouts("now"));
        job.complete((SignalledJob) launcher.start());
        try {
            installed.join();
        } catch (CompletionException e) {
            Log.warn(
                    SignalRelay.class,
                    Objects.requireNonNull(e.getCause()).getMessage() + " Any signal now cancels the job.");
        }
        return job.join();
    }
}
