package org.mpiselect.runtime.mpi.collective;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mpiselect.Blocks;
import org.mpiselect.MpiBuffer;
import org.mpiselect.runtime.mpi.core.BufferChecks;
import org.mpiselect.runtime.mpi.core.CallFrame;
import org.mpiselect.runtime.mpi.core.CallMode;
import org.mpiselect.runtime.mpi.core.CommHandle;
import org.mpiselect.runtime.mpi.core.OperationKind;

/** The collectives in which every rank sends to the whole other side. */
public final class InterExchanges {
    private InterExchanges() {}

    public static <R extends @Nullable Object> R allGather(
            CommHandle inter, CallMode<R> mode, MpiBuffer<?> send, MpiBuffer<?> receive) {
        OverlapChecks.require(send, receive);
        try (CallFrame call = inter.collective(mode, OperationKind.ALL_GATHER)) {
            InterArguments own = InterArguments.sent(call, send, 1);
            InterArguments all = InterArguments.received(call, receive, inter.remoteSize());
            return mode.finish(
                    call,
                    new EqualBlockCalls(call, inter, mode)
                            .allGather(own.address(), own.count(), own.type(), all.address(), all.count(), all.type()));
        }
    }

    public static <R extends @Nullable Object> R allGatherV(
            CommHandle inter, CallMode<R> mode, MpiBuffer<?> send, Blocks<?> receive) {
        OverlapChecks.require(send, BufferChecks.oneEach(receive, inter.remoteSize()));
        try (CallFrame call = inter.collective(mode, OperationKind.ALL_GATHER_V)) {
            InterArguments own = InterArguments.sent(call, send, 1);
            InterArguments all = InterArguments.received(call, receive);
            return mode.finish(
                    call,
                    mode.calls(call)
                            .MPI_Allgatherv(
                                    own.address(),
                                    own.count(),
                                    own.type(),
                                    all.address(),
                                    all.counts(),
                                    all.offsets(),
                                    all.type(),
                                    inter.nativeHandle()));
        }
    }

    public static <R extends @Nullable Object> R allToAll(
            CommHandle inter, CallMode<R> mode, MpiBuffer<?> send, MpiBuffer<?> receive) {
        OverlapChecks.require(send, receive);
        try (CallFrame call = inter.collective(mode, OperationKind.ALL_TO_ALL)) {
            InterArguments from = InterArguments.sent(call, send, inter.remoteSize());
            InterArguments to = InterArguments.received(call, receive, inter.remoteSize());
            return mode.finish(
                    call,
                    mode.calls(call)
                            .MPI_Alltoall(
                                    from.address(),
                                    from.count(),
                                    from.type(),
                                    to.address(),
                                    to.count(),
                                    to.type(),
                                    inter.nativeHandle()));
        }
    }

    public static <R extends @Nullable Object> R allToAllV(
            CommHandle inter, CallMode<R> mode, Blocks<?> send, Blocks<?> receive) {
        OverlapChecks.require(
                BufferChecks.oneEach(send, inter.remoteSize()), BufferChecks.oneEach(receive, inter.remoteSize()));
        try (CallFrame call = inter.collective(mode, OperationKind.ALL_TO_ALL_V)) {
            InterArguments from = InterArguments.sent(call, send);
            InterArguments to = InterArguments.received(call, receive);
            return mode.finish(
                    call,
                    mode.calls(call)
                            .MPI_Alltoallv(
                                    from.address(),
                                    from.counts(),
                                    from.offsets(),
                                    from.type(),
                                    to.address(),
                                    to.counts(),
                                    to.offsets(),
                                    to.type(),
                                    inter.nativeHandle()));
        }
    }

    public static <R extends @Nullable Object> R allToAllW(
            CommHandle inter,
            CallMode<R> mode,
            List<? extends MpiBuffer<?>> send,
            List<? extends MpiBuffer<?>> receive) {
        OverlapChecks.require(send, receive);
        try (CallFrame call = inter.collective(mode, OperationKind.ALL_TO_ALL_W)) {
            SeparateBuffers sent = SeparateBuffers.of(call, send, inter.remoteSize(), call.resources()::in);
            SeparateBuffers got = SeparateBuffers.of(call, receive, inter.remoteSize(), call.resources()::out);
            call.audit().sends(send);
            call.audit().receives(receive);
            return mode.finish(
                    call,
                    mode.calls(call)
                            .MPI_Alltoallw(
                                    sent.address(),
                                    sent.counts(),
                                    sent.offsets(),
                                    sent.types(),
                                    got.address(),
                                    got.counts(),
                                    got.offsets(),
                                    got.types(),
                                    inter.nativeHandle()));
        }
    }
}
