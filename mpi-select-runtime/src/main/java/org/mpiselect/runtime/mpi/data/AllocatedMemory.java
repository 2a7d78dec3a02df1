package org.mpiselect.runtime.mpi.data;

import java.lang.management.ManagementFactory;
import java.util.Locale;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.mpiselect.binding.Allocator;

/**
 * The memory of one buffer from {@code allocate}, which running this frees. The collector cannot see such memory, so as
 * it grows a collection is asked for, which frees the buffers that were dropped without being closed.
 */
final class AllocatedMemory implements Runnable {
    /** Addresses without pages count this many times less. They cost little, but must not pile up without end. */
    private static final int DISCARDED_SHARE = 64;

    private static final long FIRST_COLLECTION = 256L << 20;

    /** Reading the limit loads many classes, which a program with little memory is spared. */
    private static final long LIMITED_FROM = 8L << 20;

    private static final int PATIENCE_MILLIS = 500;
    private static final AtomicLong BYTES = new AtomicLong();
    private static volatile long collectAt = FIRST_COLLECTION;

    final long address;
    final long bytes;
    private volatile long counted;

    private AllocatedMemory(long bytes) {
        address = Allocator.allocate(bytes);
        this.bytes = bytes;
        counted = bytes;
        BYTES.addAndGet(bytes);
    }

    /** Like {@link Allocator#allocate}. */
    static AllocatedMemory allocate(long bytes) {
        long wanted = BYTES.get() + bytes;
        if (wanted > collectAt || (wanted > LIMITED_FROM && wanted > Limit.BYTES)) {
            makeRoom(bytes);
        }
        return new AllocatedMemory(bytes);
    }

    void discardPages() {
        long discarded = Allocator.discardPages(address, bytes);
        counted = bytes - discarded + discarded / DISCARDED_SHARE;
        BYTES.addAndGet(counted - bytes);
    }

    @Override
    public void run() {
        Allocator.free(address, bytes);
        BYTES.addAndGet(-counted);
    }

    /** A collection takes time in proportion to the heap, so at least that much is allocated between two. */
    private static synchronized void makeRoom(long bytes) {
        if (BYTES.get() > 0 && BYTES.get() + bytes > Math.min(collectAt, Limit.BYTES)) {
            collect();
        }
        long held = BYTES.get();
        if (held + bytes > Limit.BYTES) {
            throw new OutOfMemoryError("Cannot allocate a buffer of " + bytes + " bytes: open buffers hold " + held
                    + ", and the limit is " + Limit.BYTES + ". Close and drop those that are no longer needed, or raise"
                    + " -XX:MaxDirectMemorySize.");
        }
        long heap = Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
        collectAt = held + bytes + Math.max(FIRST_COLLECTION, Math.max(held + bytes, heap));
    }

    /** The cleaner has its own thread. A dropped object shows that it has begun, and it is done once nothing more is freed. */
    private static void collect() {
        CountDownLatch cleaned = new CountDownLatch(1);
        Allocation.CLEANER.register(new Object(), cleaned::countDown);
        System.gc();
        try {
            if (cleaned.await(PATIENCE_MILLIS, TimeUnit.MILLISECONDS)) {
                for (long before = Long.MAX_VALUE; BYTES.get() < before; Thread.sleep(2)) {
                    before = BYTES.get();
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** Only an explicit option counts. The JVM's default is the size of the heap, which has nothing to do with these. */
    private static final class Limit {
        static final long BYTES = read();

        private static long read() {
            long limit = 0;
            for (String option : ManagementFactory.getRuntimeMXBean().getInputArguments()) {
                Matcher size = Pattern.compile("(?i)-XX:MaxDirectMemorySize=(\\d{1,18})([kmgt]?)")
                        .matcher(option);
                if (size.matches()) {
                    String unit = size.group(2).toLowerCase(Locale.ROOT);
                    limit = Long.parseLong(size.group(1)) << (unit.isEmpty() ? 0 : 10 * ("kmgt".indexOf(unit) + 1));
                }
            }
            return limit > 0 ? limit : Long.MAX_VALUE;
        }
    }
}
