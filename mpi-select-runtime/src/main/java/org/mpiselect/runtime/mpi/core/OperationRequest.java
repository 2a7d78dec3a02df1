package org.mpiselect.runtime.mpi.core;

import org.jspecify.annotations.Nullable;
import org.mpiselect.Status;
import org.mpiselect.runtime.mpi.library.BoundLibrary;
import org.mpiselect.runtime.vendor.Quirk;

/** The request of any operation, with a native request for each of its steps. */
final class OperationRequest extends ActiveRequest {

    private final RequestedOperation operation;
    private final CallResources resources;
    private final boolean persistent;
    private final int steps;
    private final CallAudit audit;
    private int finishedSteps;
    private int lastCode;

    private OperationRequest(
            CallAudit audit, RequestedOperation operation, int steps, CallResources resources, boolean persistent) {
        this.audit = audit;
        this.operation = operation;
        this.steps = steps;
        this.resources = resources;
        this.persistent = persistent;

        resources.nameTurn(operation);
    }

    /** Takes over requests that MPI has started. Persistent ones keep their resources when they complete. */
    static ActiveRequest started(
            CallFrame call, RequestedOperation operation, CallResources resources, boolean persistent) {
        call.audit().leavesPending();
        ActiveRequest request =
                new OperationRequest(call.audit(), operation, resources.requestCount(), resources, persistent);
        ActiveRequests.add(call, request);
        return request;
    }

    /**
     * Takes over the first steps of an operation whose next step MPI refused. It has failed already, but like any other
     * it keeps its buffers and its turn on the GPU until those steps end, and no longer.
     */
    static ActiveRequest cutShort(
            CallFrame call, RequestedOperation operation, int steps, CallResources resources, boolean persistent) {
        ActiveRequest request = new OperationRequest(CallAudit.NONE, operation, steps, resources, persistent);
        request.failWith(new IllegalStateException("The " + operation + " failed halfway."));
        ActiveRequests.add(call, request);
        request.poll(call);
        return request;
    }

    @Override
    public CallAudit audit() {
        return audit;
    }

    @Override
    boolean nativeTest(CallFrame call) {

        while (finishedSteps < steps) {
            int code = operation.test(call, resources, finishedSteps);
            if (code == 0 && !call.flag()) {
                return false;
            }
            finishStep(code);
        }
        return true;
    }

    private void finishStep(int code) {
        lastCode = code;
        if (++finishedSteps < steps && code != 0) {
            failWith(operation.failure(code));
        }
    }

    @Override
    boolean suitsBatch() {
        return finishedSteps == steps - 1
                && operation.canWaitInMpi()
                && !(persistent && BoundLibrary.has(Quirk.BATCH_LOSES_PERSISTENT_ERROR));
    }

    @Override
    boolean needsItsOwnThread() {
        return resources.storesIntoConfined();
    }

    @Override
    long handle() {
        return resources.request(finishedSteps);
    }

    @Override
    void nativeEnded(long handle, int code) {
        resources.replaceRequest(finishedSteps, handle);
        finishStep(code);
    }

    @Override
    boolean isCancellable() {
        return operation.isCancellable();
    }

    @Override
    void nativeCancel(CallFrame call) {
        operation.cancel(call, resources);
    }

    @Override
    boolean wasCancelled(CallFrame call) {
        return operation.wasCancelled(call);
    }

    @Override
    Status deliver(CallFrame call) {
        return operation.complete(call, lastCode, resources);
    }

    @Override
    void release() {
        if (persistent) {
            resources.endTurn();
        } else {
            resources.release();
        }
    }

    @Override
    @Nullable
    GuardedHandle owner() {
        return operation.owner();
    }

    @Override
    int waitsFor() {
        return operation.waitsFor();
    }

    @Override
    boolean isPersistent() {
        return persistent;
    }

    @Override
    public String toString() {
        return operation.toString();
    }
}
