package org.mpiselect.runtime.mpi.check;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.mpiselect.runtime.mpi.core.VirtualThreadCalls;
import org.mpiselect.runtime.platform.jvm.VirtualThreadDump;

/**
 * The threads of a rank that are in no MPI call, and so might still make one.
 *
 * @param atWork whether one that keeps the JVM alive is awake or has a timer
 * @param helpers the daemons of which that is true, and the threads that wait for a scheduled task
 * @param processorTime that of the sleeping ones, which shows if they wake each other between two looks
 */
record OtherThreads(boolean atWork, List<String> helpers, long processorTime) {
    static final OtherThreads NONE = new OtherThreads(false, List.of(), 0);

    /** Ours, the JVM's, and those that only serve virtual threads, which are looked at themselves. */
    private static final Pattern HOUSEKEEPING = Pattern.compile("mpi-select-(check|progress|blocking-call)|mpi-test-.*"
            + "|Reference Handler|Finalizer|(Common-|JNA )?Cleaner(-\\d+)?|JFR .*"
            + "|VirtualThread-.*|(Master|Read-|Write-)(Poller|Updater)");

    /** The timer of a pool, which for the pool of the carriers is where waiting virtual threads pause between polls. */
    private static final Pattern POOLS_TIMER = Pattern.compile("ForkJoinPool-\\d+-delayScheduler");

    /** Timers that run no code of the user's: those that retire a pool's idle thread, and those of closing a pool. */
    private static final Pattern IDLE_TIMER = Pattern.compile(
            "(?s)(?!.*DelayedWorkQueue)"
                    + "(?:(?:java|jdk)\\.\\S+ )*\\S+(?:ThreadPoolExecutor\\.getTask|ForkJoinPool\\.awaitWork|Executor(?:Service)?\\.close) .*");

    static OtherThreads besides(Set<Thread> inMpi) {
        ThreadMXBean times = ManagementFactory.getThreadMXBean();
        long virtualInMpi = inMpi.stream().filter(VirtualThreadCalls::isVirtual).count();
        boolean atWork = false;
        // Carriers retire when they are idle, but the threads that wake virtual ones stay.
        boolean hadVirtualThreads = false;
        List<String> helpers = new ArrayList<>();
        long processorTime = 0;
        for (Map.Entry<Thread, StackTraceElement[]> each :
                Thread.getAllStackTraces().entrySet()) {
            Thread thread = each.getKey();
            boolean carries = VirtualThreadDump.isCarrier(thread);
            hadVirtualThreads |= carries || thread.getName().matches("VirtualThread-.*|.*Poller");
            if (carries
                    || (virtualInMpi > 0
                            && POOLS_TIMER.matcher(thread.getName()).matches())
                    || inMpi.contains(thread)
                    || each.getValue().length == 0
                    || HOUSEKEEPING.matcher(thread.getName()).matches()) {
                continue;
            }
            if (sleeps(thread, each.getValue())) {
                processorTime += times.getThreadCpuTime(thread.getId());
            } else if (thread.isDaemon() || awaitsScheduledTask(each.getValue())) {
                helpers.add("'" + thread.getName() + "'");
            } else {
                atWork = true;
            }
        }
        if (!atWork && hadVirtualThreads && virtualThreads() > virtualInMpi) {
            helpers.add("virtual threads");
        }
        return new OtherThreads(atWork, helpers, processorTime);
    }

    private static boolean sleeps(Thread thread, StackTraceElement[] stack) {
        return switch (thread.getState()) {
            case WAITING, BLOCKED -> true;
            case TIMED_WAITING ->
                IDLE_TIMER
                        .matcher(Arrays.stream(stack)
                                .limit(16)
                                .map(frame -> frame.getClassName() + "." + frame.getMethodName() + " ")
                                .collect(Collectors.joining()))
                        .matches();
            default -> false;
        };
    }

    private static boolean awaitsScheduledTask(StackTraceElement[] stack) {
        return stack[0].isNativeMethod()
                && Arrays.stream(stack)
                        .limit(5)
                        .anyMatch(frame -> frame.getClassName().matches(".*(TimerThread|DelayedWorkQueue)"));
    }

    private static long virtualThreads() {
        try {
            return VirtualThreadDump.take().size();
        } catch (IOException unknown) {
            return Long.MAX_VALUE;
        }
    }
}
