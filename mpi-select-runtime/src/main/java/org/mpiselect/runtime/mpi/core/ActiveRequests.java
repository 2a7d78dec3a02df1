package org.mpiselect.runtime.mpi.core;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/** Every request that is not complete. Being here keeps its buffers alive, even if the user has dropped it. */
public final class ActiveRequests {
    private static final int PAGE_SIZE = 32;
    private static final int FIRST_SWEEP = 8;

    private static final List<Page> PAGES = new ArrayList<>();
    private static int sweepAt = FIRST_SWEEP;

    private ActiveRequests() {}

    /** The requests that one frame has started in a row. They come and go without a lock. */
    static final class Page {
        private final AtomicReferenceArray<@Nullable ActiveRequest> places = new AtomicReferenceArray<>(PAGE_SIZE);
        private int filled;
        private volatile boolean closed;

        /** Says that it gets no more. */
        void close() {
            closed = true;
        }

        private boolean isDone() {
            boolean done = closed;
            for (int place = 0; done && place < PAGE_SIZE; place++) {
                done = places.get(place) == null;
            }
            return done;
        }
    }

    static void add(CallFrame call, ActiveRequest active) {
        Page page = call.page;
        if (page == null || page.filled == PAGE_SIZE) {
            page = turnPage(call);
        }
        active.page = page;
        active.placeInPage = page.filled++;
        page.places.lazySet(active.placeInPage, active);
    }

    /** Polls them all whenever their number has doubled, so that dropped requests do not pile up. */
    private static Page turnPage(CallFrame call) {
        if (isTimeToSweep()) {
            sweep(call);
            synchronized (ActiveRequests.class) {
                PAGES.removeIf(Page::isDone);
                sweepAt = Math.max(FIRST_SWEEP, 2 * PAGES.size());
            }
        }
        if (call.page != null) {
            call.page.close();
        }
        Page page = new Page();
        synchronized (ActiveRequests.class) {
            PAGES.add(page);
        }
        call.page = page;
        return page;
    }

    private static synchronized boolean isTimeToSweep() {
        if (PAGES.size() < sweepAt) {
            return false;
        }
        PAGES.removeIf(Page::isDone);
        if (PAGES.size() <= sweepAt / 2) {
            return false;
        }
        // Other threads go on adding meanwhile, and need not sweep too.
        sweepAt = 2 * PAGES.size();
        return true;
    }

    static void remove(ActiveRequest active) {
        if (active.page != null) {
            active.page.places.lazySet(active.placeInPage, null);
        }
    }

    public static synchronized List<ActiveRequest> all() {
        List<ActiveRequest> all = new ArrayList<>();
        for (Page page : PAGES) {
            for (int place = 0; place < PAGE_SIZE; place++) {
                ActiveRequest active = page.places.get(place);
                if (active != null) {
                    all.add(active);
                }
            }
        }
        return all;
    }

    /** Polls each once, and returns those that are still pending. */
    public static List<ActiveRequest> sweep(CallFrame call) {
        List<ActiveRequest> left = new ArrayList<>();
        for (ActiveRequest active : all()) {
            if (!active.poll(call)) {
                left.add(active);
            }
        }
        return left;
    }

    /** Withdraws the receives that nobody will match, which some libraries would wait for or complain of. */
    public static void cancelReceives(CallFrame call) {
        for (ActiveRequest active : all()) {
            active.cancelIfPossible(call);
            active.poll(call);
        }
    }

    /** Fails what is left and frees its buffers, once MPI is finalized. */
    public static void abandonAll() {
        for (ActiveRequest active : all()) {
            active.abandon();
        }
    }
}
