package org.mpiselect.bench.rank;

/** What is timed. The C loop knows these by their order. */
public enum Operation {
    LATENCY("half a round trip between the first and the last rank"),
    BANDWIDTH("a stream of messages from the first to the last rank"),
    ALL_REDUCE("a sum of doubles over all ranks"),
    BROADCAST("from each rank in turn"),
    SEND_RECEIVE("an exchange between the first and the last rank"),
    NONBLOCKING("the same exchange through iReceive, iSend and awaitAll");

    /** The C loop has room for this many requests. */
    private static final int MAX_WINDOW = 64;

    private static final long WINDOW_BYTES = 16L << 20;

    private final String description;

    Operation(String description) {
        this.description = description;
    }

    public String description() {
        return description;
    }

    boolean isCollective() {
        return this == ALL_REDUCE || this == BROADCAST;
    }

    /** Returns how many messages are in flight at once, each with memory of its own. */
    int window(long bytes) {
        return this == BANDWIDTH ? (int) Math.max(1, Math.min(MAX_WINDOW, WINDOW_BYTES / bytes)) : 1;
    }

    /** Returns how many messages or collectives one iteration stands for. */
    int transfers(long bytes) {
        return this == LATENCY ? 2 : window(bytes);
    }
}
