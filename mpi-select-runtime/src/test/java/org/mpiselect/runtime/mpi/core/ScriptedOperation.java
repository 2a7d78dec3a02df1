package org.mpiselect.runtime.mpi.core;

import static org.mpiselect.binding.Native.MEMORY;

import java.util.concurrent.atomic.AtomicInteger;
import org.mpiselect.MpiCallException;
import org.mpiselect.Status;

/** Stands in for MPI's side of a request: the test says when each step ends, and what goes wrong. */
final class ScriptedOperation extends RequestedOperation {
    volatile int endedSteps;
    volatile int failingStep = -1;
    volatile int refusedStart = -1;
    volatile Error errorInTest;
    volatile Error errorInDelivery;
    volatile boolean cancelled;
    final AtomicInteger starts = new AtomicInteger();
    final AtomicInteger deliveries = new AtomicInteger();
    final AtomicInteger releases = new AtomicInteger();

    ScriptedOperation(CallFrame call, int steps) {
        super(call);
        call.resources().keep(releases::incrementAndGet);
        for (int step = 0; step < steps; step++) {
            call.resources().addRequest(step);
        }
    }

    @Override
    public boolean isCancellable() {
        return kind() == OperationKind.RECEIVE;
    }

    @Override
    protected void start(CallFrame call, CallResources resources, int step) {
        check(step == refusedStart ? 1 : 0);
        starts.incrementAndGet();
    }

    @Override
    protected boolean canWaitInMpi() {
        return false;
    }

    @Override
    protected int test(CallFrame call, CallResources resources, int step) {
        if (errorInTest != null) {
            throw errorInTest;
        }
        boolean ended = step < endedSteps || cancelled;
        MEMORY.putInt(call.flagCell(), ended ? 1 : 0);
        return ended && step == failingStep ? 1 : 0;
    }

    @Override
    protected void cancel(CallFrame call, CallResources resources) {
        cancelled = true;
    }

    @Override
    protected boolean wasCancelled(CallFrame call) {
        return cancelled;
    }

    @Override
    public Status complete(CallFrame call, int code, CallResources resources) {
        check(code);
        if (errorInDelivery != null) {
            throw errorInDelivery;
        }
        deliveries.incrementAndGet();
        return MessageStatus.NOTHING;
    }

    @Override
    protected void free(CallFrame call, CallResources resources) {}

    @Override
    protected RuntimeException failure(int code) {
        return new MpiCallException("MPI_ERR_OTHER", "refused by MPI");
    }
}
