package org.mpiselect.runtime.mpi.core;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mpiselect.Blocks;
import org.mpiselect.MpiBuffer;
import org.mpiselect.runtime.mpi.data.BufferView;

/** What an operation tells the checker about one call. Without {@code --check} it talks to {@link #NONE}, at no cost. */
public interface CallAudit {
    CallAudit NONE = new CallAudit() {};

    /** Says that a collective sends so many elements to its root, or else to every peer. */
    default void sends(MpiBuffer<?> data, long each) {}

    /** Says that a collective sends one block to each peer. */
    default void sends(Blocks<?> blocks) {}

    default void sends(List<? extends MpiBuffer<?>> buffers) {}

    /** Says that a collective expects so many elements from its root, or else from every peer. */
    default void receives(MpiBuffer<?> data, long each) {}

    default void receives(Blocks<?> blocks) {}

    default void receives(List<? extends MpiBuffer<?>> buffers) {}

    /** Says that a collective sends and expects the same. */
    default void exchanges(MpiBuffer<?> data, long each) {
        exchanges(data, each, true, true);
    }

    default void exchanges(MpiBuffer<?> data, long each, boolean sending, boolean receiving) {
        if (sending) {
            sends(data, each);
        }
        if (receiving) {
            receives(data, each);
        }
    }

    /** Narrows the peers of a collective to neighbours. */
    default void among(int[] sources, int[] destinations) {}

    /** Names the operation of a reduction, which must be the same on every rank. */
    default void combines(String operation) {}

    /** Comes just before a collective's first native call. In a blocking one it returns once all ranks agree. */
    default void issuesCollective() {}

    /** Comes just before the native call that sends a message, or sets up its persistent request. */
    default void issuesMessage(BufferView<?> data, int destination, int tag) {}

    /** Comes just before a native call that takes the next message. Without a buffer, {@link #takesOver} follows. */
    default void postsReceive(@Nullable BufferView<?> buffer) {}

    /** Says that the call waits for a message without taking it. */
    default void probes() {}

    /** Says that the posted receive has the message whose status is in a call's cell. */
    default void matched(CallFrame call) {}

    /** Says that the posted receive has taken no message. */
    default void withdrawn() {}

    /** Says that this call receives the message that an earlier one has matched. */
    default void takesOver(CallAudit probe, BufferView<?> buffer) {}

    /** Says that this call starts the persistent request that an earlier one has set up. */
    default void repeats(CallAudit setUp) {}

    /** Says that the call has made a communicator, window or file. */
    default void made(GuardedHandle child) {}

    /** Says that native code may now use a communicator, unseen. */
    default void exposes(long nativeHandle) {}

    /** Says that the call leaves a request or a matched message, which the program has yet to {@link #collected collect}. */
    default void leavesPending() {}

    /** Tells whether all ranks have agreed on the call, so that its request may complete. */
    default boolean isAgreed() {
        return true;
    }

    default void collected() {}

    /** Comes last, on the thread that made the call. */
    default void returns() {}
}
