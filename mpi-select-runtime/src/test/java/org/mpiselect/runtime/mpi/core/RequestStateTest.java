package org.mpiselect.runtime.mpi.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.mpiselect.MpiTimeoutException;
import org.mpiselect.PersistentRequest;
import org.mpiselect.Request;
import org.mpiselect.Status;

/** The life of a request, from its start to its one outcome. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class RequestStateTest extends OpenGate {
    private ScriptedOperation operation;

    private <R> R begin(CallMode<R> mode, OperationKind kind, int steps) {
        try (CallFrame call = handle.enter(kind, 1, 5)) {
            operation = new ScriptedOperation(call, steps);
            return mode.result(call, operation);
        }
    }

    private Request receive(int steps) {
        return begin(CallMode.NONBLOCKING, OperationKind.RECEIVE, steps);
    }

    private PersistentRequest persistent(int steps) {
        return begin(CallMode.PERSISTENT, OperationKind.SEND, steps);
    }

    private static List<String> inTheWayOfAnEpoch() {
        List<String> operations = GpuEpochGate.close("epoch");
        GpuEpochGate.open();
        return operations;
    }

    @Test
    void itHoldsItsResourcesAndItsHandleUntilItsLastStepEnds() {
        Request request = receive(2);
        handle.close(() -> {});
        operation.endedSteps = 1;
        assertThat(request.test()).isEmpty();
        assertThat(operation.releases).hasValue(0);
        assertThat(handle.timesFreed).hasValue(0);

        operation.endedSteps = 2;
        Status status = request.await();
        assertThat(request.test()).contains(status);
        assertThat(operation.deliveries).hasValue(1);
        assertThat(operation.releases).hasValue(1);
        assertThat(handle.timesFreed).hasValue(1);
        assertThat(ActiveRequests.all()).isEmpty();
        assertThatIllegalStateException().isThrownBy(request::await).withMessageContaining("awaited already");
    }

    @Test
    void aTimeoutNamesItAndLeavesItToBeAwaitedAgain() {
        Request request = receive(1);
        assertThatExceptionOfType(MpiTimeoutException.class)
                .isThrownBy(() -> request.await(Duration.ZERO))
                .withMessageContaining("receive from rank 1 with tag 5 on the handle");
        operation.endedSteps = 1;
        assertThat(request.await().isCancelled()).isFalse();
    }

    @Test
    void aFailedStepWaitsForTheLaterOnesAndDeliversNothing() {
        Request request = receive(2);
        operation.failingStep = 0;
        operation.endedSteps = 1;
        assertThat(request.test()).isEmpty();
        operation.endedSteps = 2;
        assertThatThrownBy(request::await).hasMessage("refused by MPI");
        assertThat(operation.deliveries).hasValue(0);
        assertThat(operation.releases).hasValue(1);
    }

    @Test
    void onlyAReceiveThatHasNotEndedIsCancelled() {
        Request waiting = receive(1);
        waiting.cancel();
        assertThat(waiting.await().isCancelled()).isTrue();
        assertThat(operation.deliveries).hasValue(0);

        Request arrived = receive(1);
        operation.endedSteps = 1;
        arrived.cancel();
        assertThat(arrived.await().isCancelled()).isFalse();

        assertThatThrownBy(begin(CallMode.NONBLOCKING, OperationKind.SEND, 1)::cancel)
                .isInstanceOf(UnsupportedOperationException.class);
    }

    @Test
    void oneThatOutlivesMpiFailsAndGivesItsResourcesBack() {
        Request request = receive(1);
        ActiveRequests.abandonAll();
        assertThatIllegalStateException().isThrownBy(request::await).withMessageContaining("MPI finished before");
        assertThat(operation.releases).hasValue(1);
    }

    @Test
    void anErrorOnTheProgressThreadFailsOneFutureAndNoOther() {
        CompletableFuture<Status> healthy = receive(1).future();
        ScriptedOperation slow = operation;

        Request undeliverable = receive(0);
        operation.errorInDelivery = new OutOfMemoryError("in delivery");
        assertThatThrownBy(undeliverable.future()::join).hasCause(operation.errorInDelivery);

        Request untestable = receive(1);
        operation.errorInTest = new InternalError("in test");
        assertThatThrownBy(untestable.future()::join).hasCause(operation.errorInTest);

        assertThat(healthy).isNotDone();
        slow.endedSteps = 1;
        assertThat(healthy.join()).isSameAs(MessageStatus.NOTHING);
        assertThat(receive(0).future().join()).isSameAs(MessageStatus.NOTHING);
    }

    @Test
    void aPersistentOneRunsOnceAtATimeAndKeepsItsResourcesUntilItIsClosed() {
        PersistentRequest request = persistent(1);
        Request first = request.start();
        assertThatIllegalStateException().isThrownBy(request::start).withMessageContaining("while it is running");
        assertThatIllegalStateException().isThrownBy(request::close).withMessageContaining("while it is running");
        operation.endedSteps = 1;
        first.await();
        request.start().await();
        assertThat(operation.deliveries).hasValue(2);
        assertThat(operation.releases).hasValue(0);
        request.close();
        assertThat(operation.releases).hasValue(1);
    }

    @Test
    void startAllStartsNoneIfOneIsRunning() {
        PersistentRequest running = persistent(1);
        running.start();
        PersistentRequest idle = persistent(1);
        assertThatIllegalStateException().isThrownBy(() -> PersistentRequest.startAll(List.of(idle, running)));
        assertThat(operation.starts).hasValue(0);
    }

    @Test
    void startAllNamesWhatRunsOnAfterMpiRefusesAStart() {
        PersistentRequest first = persistent(1);
        PersistentRequest second = persistent(1);
        operation.refusedStart = 0;
        assertThat(catchThrowable(() -> PersistentRequest.startAll(List.of(first, second)))
                        .getSuppressed()[0])
                .hasMessageContaining("run on: send to rank 1 with tag 5");
    }

    @Test
    void aStartThatStopsHalfwayKeepsItsBuffersUntilTheStartedStepsEnd() {
        PersistentRequest request = persistent(2);
        operation.refusedStart = 1;
        assertThatThrownBy(request::start).hasMessage("refused by MPI");
        assertThatIllegalStateException().isThrownBy(request::close).withMessageContaining("while it is running");
        operation.endedSteps = 1;
        assertThatIllegalStateException().isThrownBy(request::start).withMessageContaining("has failed");
        request.close();
        assertThat(operation.deliveries).hasValue(0);
        assertThat(operation.releases).hasValue(1);
    }

    @Test
    void anOperationThatFailsHalfwayGivesUpItsGpuTurnOnceItsStepsEnd() {
        try (CallFrame call = handle.enter(OperationKind.ALL_REDUCE)) {
            call.resources().takeTurn(call);
            operation = new ScriptedOperation(call, 1);
            OperationRequest.cutShort(call, operation, 1, call.detachForRequest(), false);
        }
        assertThat(inTheWayOfAnEpoch()).containsExactly("allReduce on the handle");
        operation.endedSteps = 1;
        try (CallFrame call = CallFrame.enter(OperationKind.EPOCH)) {
            assertThat(ActiveRequests.sweep(call)).isEmpty();
        }
        assertThat(inTheWayOfAnEpoch()).isEmpty();
        assertThat(operation.releases).hasValue(1);
    }
}
