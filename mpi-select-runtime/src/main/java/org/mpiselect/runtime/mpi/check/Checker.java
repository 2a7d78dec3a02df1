package org.mpiselect.runtime.mpi.check;

import static org.mpiselect.binding.Native.C;
import static org.mpiselect.binding.Native.MEMORY;

import java.time.Duration;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import org.mpiselect.binding.Bound;
import org.mpiselect.binding.Constant;
import org.mpiselect.binding.Handle;
import org.mpiselect.binding.Log;
import org.mpiselect.runtime.mpi.core.Backoff;
import org.mpiselect.runtime.mpi.core.CallAudit;
import org.mpiselect.runtime.mpi.core.CallFrame;
import org.mpiselect.runtime.mpi.core.CallObservers;
import org.mpiselect.runtime.mpi.core.CommHandle;
import org.mpiselect.runtime.mpi.core.JobAbort;
import org.mpiselect.runtime.mpi.core.Members;
import org.mpiselect.runtime.mpi.core.OperationKind;
import org.mpiselect.runtime.mpi.core.ThisRank;
import org.mpiselect.runtime.mpi.library.BoundLibrary;
import org.mpiselect.runtime.platform.Diagnostics;

/** The checker of this rank, from the start of MPI to its end. */
public final class Checker {
    /** The ranks leave {@code MPI_Init} together, so one that checks joins long before this. */
    private static final Duration PATIENCE = Duration.ofSeconds(15);

    private static final long WORLD = 1;
    private static final long SELF = 2;
    private static final long END = 3;

    final Mailbox mail;
    final Reports reports;
    final CollectiveJudge collectives;
    final Outbox outbox;
    final Inbox inbox;
    final Leftovers leftovers;

    /** Counts the calls of this rank, so that it shows whether anything has happened. */
    final AtomicLong version = new AtomicLong();

    private final Set<Long> exposed = new HashSet<>();
    private final Map<Long, Long> origins = new ConcurrentHashMap<>();
    private final Context world;
    private final Context end;
    private final Watchdog watchdog;
    private volatile boolean settling;

    private Checker(long comm, Members all) {
        mail = new Mailbox(comm);
        reports = new Reports(mail);
        collectives = new CollectiveJudge(mail, reports, this::isExposed);
        outbox = new Outbox(mail, reports, this::isExposed);
        inbox = new Inbox(this, mail, reports);
        leftovers = new Leftovers(mail);
        world = new Context(WORLD, all);
        end = new Context(END, all);
        watchdog = new Watchdog(this);
        mail.on(Letter.Kind.EXPOSURE, (from, letter) -> abandon(letter.number()));
    }

    /** Is collective, and ends the job unless every rank calls it. */
    public static Checker start(CommHandle world, CommHandle self, boolean allAreKnownToCheck) {
        Checker checker = new Checker(join(world, allAreKnownToCheck), Objects.requireNonNull(world.members()));
        world.auditState = checker.world;
        self.auditState = new Context(SELF, Objects.requireNonNull(self.members()));
        CallObservers.audit(checker::begin);
        checker.watchdog.start();
        return checker;
    }

    private static long join(CommHandle world, boolean allAreKnownToCheck) {
        try (CallFrame call = CallFrame.enter(OperationKind.INIT)) {
            long comm = call.resources().scratch().cell();
            MEMORY.putInt(call.valueCell(), 0);
            C.MPI_Query_thread(call.valueCell());
            if (MEMORY.getInt(call.valueCell()) < Constant.MPI_THREAD_MULTIPLE.value()) {
                JobAbort.withReport(
                        "mpi-select: --check needs a thread of its own in MPI, but " + BoundLibrary.NAME
                                + " was not started with MPI_THREAD_MULTIPLE. Choose a library that has it, or run without checking.\n");
            }
            call.check(C.MPI_Comm_idup(world.nativeHandle(), comm, call.requestCell()));
            long start = System.nanoTime();
            for (long polls = 0; ; polls++) {
                int code = C.MPI_Test(call.requestCell(), call.flagCell(), call.statusCell());
                if (code == 0 && call.flag()) {
                    return Bound.readHandle(comm);
                }
                if (code != 0 || (!allAreKnownToCheck && System.nanoTime() - start > PATIENCE.toNanos())) {
                    JobAbort.withReport("mpi-select: Checking needs every rank to be Java with "
                            + Diagnostics.CHECK_VARIABLE + "=1, but not all ranks have joined rank " + ThisRank.rank()
                            + ". Set it for all, or for none.\n");
                }
                Backoff.pause(polls, false);
            }
        }
    }

    private CallAudit begin(CallFrame call) {
        version.incrementAndGet();
        return new CheckedCall(this, call);
    }

    /** Is collective. Waits until every rank has made its last call, and ends the job if any has left something open. */
    public void settle() {
        settling = true;
        try (CallFrame call = CallFrame.enter(OperationKind.FINISH)) {
            CheckedCall audit = (CheckedCall) call.audit();
            audit.context = end;
            audit.issuesCollective();
        }
        settling = false;
        leftovers.requireNone(inbox, reports);
    }

    /** Is collective, and comes after {@link #settle}. */
    public void stop() {
        watchdog.stop();
        CallObservers.audit(call -> CallAudit.NONE);
        mail.close();
    }

    boolean isSettling() {
        return settling;
    }

    /** Numbers the communicators that some ranks make without all of a parent's. */
    long nextOrigin(long members) {
        return Members.mix(members + origins.merge(members, 1L, Long::sum));
    }

    /** The caller holds the lock. */
    boolean isExposed(long context) {
        return !exposed.isEmpty() && exposed.contains(context);
    }

    void expose(long nativeHandle, @Nullable Context known) {
        Context context = nativeHandle == Handle.MPI_COMM_WORLD.value() ? world : known;
        if (context != null) {
            mail.locked(() -> expose(context));
        }
    }

    /** Native calls would match ours without a word to the checker, which would then wait or complain in vain. */
    void expose(Context context) {
        if (!isExposed(context.id)) {
            Log.warn(
                    Checker.class,
                    "Native code has a communicator of rank " + mail.rank
                            + ", so --check leaves that one out from now on."
                            + " Give native code a duplicate() of its own to keep the rest checked.");
            for (int rank : context.members.all()) {
                mail.send(rank, new Letter(Letter.Kind.EXPOSURE).add(context.id));
            }
        }
    }

    private void abandon(long context) {
        exposed.add(context);
        collectives.abandon(context);
        inbox.abandon(context);
    }
}
