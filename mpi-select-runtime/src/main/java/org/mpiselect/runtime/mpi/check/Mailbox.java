package org.mpiselect.runtime.mpi.check;

import static org.mpiselect.binding.Native.C;
import static org.mpiselect.binding.Native.MEMORY;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.mpiselect.binding.Bound;
import org.mpiselect.binding.Constant;
import org.mpiselect.binding.Handle;
import org.mpiselect.binding.Scratch;
import org.mpiselect.runtime.mpi.core.Backoff;
import org.mpiselect.runtime.mpi.core.MpiErrors;
import org.mpiselect.runtime.mpi.core.ThisRank;
import org.mpiselect.runtime.mpi.core.VirtualThreadCalls;

/** Carries letters between the ranks, in order for each pair. Whichever thread looks for mail also delivers it. */
final class Mailbox {
    interface Handler {
        void accept(int from, Letter letter);
    }

    /** Every library sends so much without waiting for the receiver. Longer letters go in parts. */
    private static final int PART_WORDS = 120;

    private static final int LAST_PART = 0;
    private static final int EARLIER_PART = 1;

    final int rank = ThisRank.rank();
    final int size = ThisRank.worldSize();

    /** How many letters that {@linkplain Letter.Kind#releases release} have gone to each rank, and come from each. */
    final long[] releasesSent = new long[size];

    final long[] releasesReceived = new long[size];

    private final ReentrantLock lock = new ReentrantLock();
    private final Map<Letter.Kind, Handler> handlers = new EnumMap<>(Letter.Kind.class);
    private final Map<Integer, long[]> begun = new HashMap<>();
    private final long[] partsSent = new long[size];
    private final long[] partsReceived = new long[size];
    private final Scratch memory = new Scratch();
    private final long outgoing = memory.bytes(8L * PART_WORDS);
    private final long incoming = memory.bytes(8L * PART_WORDS);
    private final long request = memory.cell();
    private final long cell = memory.cell();
    private final long status = memory.bytes(Bound.LAYOUT.statusBytes());
    private final long comm;
    private boolean listening;
    private boolean closing;

    /** Takes over a communicator with all ranks of the world. */
    Mailbox(long comm) {
        this.comm = comm;
    }

    void on(Letter.Kind kind, Handler handler) {
        handlers.put(kind, handler);
    }

    void lock() {
        lock.lock();
    }

    void unlock() {
        lock.unlock();
    }

    void locked(Runnable action) {
        lock();
        try {
            action.run();
        } finally {
            unlock();
        }
    }

    /** The caller holds the lock. A letter to this rank is handled at once. */
    void send(int to, Letter letter) {
        if (to == rank) {
            handle(rank, new Letter(Arrays.copyOf(letter.words(), letter.length())));
            return;
        }
        releasesSent[to] += letter.kind().releases() ? 1 : 0;
        for (int done = 0; done < letter.length(); done += PART_WORDS) {
            int words = Math.min(PART_WORDS, letter.length() - done);
            int tag = done + words == letter.length() ? LAST_PART : EARLIER_PART;
            for (int i = 0; i < words; i++) {
                MEMORY.putLong(outgoing + 8L * i, letter.words()[done + i]);
            }
            check(C.MPI_Send(outgoing, 8 * words, Handle.MPI_BYTE.value(), to, tag, comm));
            partsSent[to]++;
        }
    }

    /** Delivers one letter or part, and tells whether there was one. The caller holds the lock. */
    boolean deliverOne() {
        listen();
        check(C.MPI_Test(request, cell, status));
        if (MEMORY.getInt(cell) == 0) {
            return false;
        }
        int from = Bound.source(status);
        boolean last = Bound.tag(status) == LAST_PART;
        long[] earlier = begun.isEmpty() ? null : begun.remove(from);
        int start = earlier == null ? 0 : earlier.length;
        int length = start + (int) Bound.bytes(status, cell) / 8;
        long[] words = earlier == null ? new long[length] : Arrays.copyOf(earlier, length);
        for (int i = start; i < length; i++) {
            words[i] = MEMORY.getLong(incoming + 8L * (i - start));
        }
        partsReceived[from]++;
        listening = false;
        if (!last) {
            begun.put(from, words);
        } else if (!closing) {
            Letter letter = new Letter(words);
            releasesReceived[from] += letter.kind().releases() ? 1 : 0;
            handle(from, letter);
        }
        return true;
    }

    /** Delivers what has come, unless another thread wants the lock: a thread that spins here must not starve it. */
    void deliverSome() {
        if (!lock.hasQueuedThreads() && lock.tryLock()) {
            try {
                deliverOne();
            } finally {
                unlock();
            }
        }
    }

    /** Delivers letters until a condition holds, which is tested under the lock. */
    void await(BooleanSupplier done) {
        boolean virtual = VirtualThreadCalls.isVirtual(Thread.currentThread());
        for (long polls = 0; ; polls++) {
            if (!lock.hasQueuedThreads() || polls % 64 == 0) {
                lock();
                try {
                    if (done.getAsBoolean() || (deliverOne() && done.getAsBoolean())) {
                        return;
                    }
                } finally {
                    unlock();
                }
            }
            Backoff.pause(polls, virtual);
        }
    }

    /**
     * Is collective. Delivers every letter that any rank has sent before its own call. A rank that is alone has none,
     * and MPICH 5 would hang in its collective, beside the posted receive.
     */
    void flush() {
        if (size == 1) {
            return;
        }
        long[] due = new long[size];
        try (Scratch scratch = new Scratch()) {
            locked(() -> System.arraycopy(partsSent, 0, due, 0, size));
            long counts = scratch.longs(due);
            long type = Handle.MPI_INT64_T.value();
            long theirs = scratch.longs(due);
            check(C.MPI_Alltoall(counts, 1, type, theirs, 1, type, comm));
            MEMORY.copyToArray(theirs, due, 0, size);
        }
        await(() -> IntStream.range(0, size).allMatch(from -> partsReceived[from] >= due[from]));
    }

    /** Is collective, and returns the sum of all ranks' numbers. */
    long sum(long own) {
        if (size == 1) {
            return own;
        }
        try (Scratch scratch = new Scratch()) {
            long total = scratch.cell();
            check(C.MPI_Allreduce(
                    scratch.longs(own), total, 1, Handle.MPI_INT64_T.value(), Handle.MPI_SUM.value(), comm));
            return MEMORY.getLong(total);
        }
    }

    /** Is collective. Some libraries complain of a message that is left at their end, so the last letters are dropped. */
    void close() {
        locked(() -> closing = true);
        flush();
        if (listening) {
            C.MPI_Cancel(request);
            C.MPI_Wait(request, status);
        }
        C.MPI_Comm_free(memory.handles(comm));
        memory.close();
    }

    private void handle(int from, Letter letter) {
        Objects.requireNonNull(handlers.get(letter.kind())).accept(from, letter);
    }

    /** Posts the receive for the next letter. That is put off until this rank has to wait anyway. The caller holds the lock. */
    void listen() {
        if (listening) {
            return;
        }
        listening = true;
        check(C.MPI_Irecv(
                incoming,
                8 * PART_WORDS,
                Handle.MPI_BYTE.value(),
                Constant.MPI_ANY_SOURCE.value(),
                Constant.MPI_ANY_TAG.value(),
                comm,
                request));
    }

    private static void check(int code) {
        if (code != 0) {
            throw MpiErrors.of(code, "A message of --check", null);
        }
    }
}
