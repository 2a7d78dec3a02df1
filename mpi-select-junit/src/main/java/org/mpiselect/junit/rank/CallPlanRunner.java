package org.mpiselect.junit.rank;

import java.lang.reflect.InvocationTargetException;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.function.Executable;
import org.mpiselect.Communicator;
import org.mpiselect.Mpi;
import org.mpiselect.MpiException;
import org.mpiselect.junit.protocol.CallPlan;
import org.mpiselect.runtime.mpi.facade.TestHarnessQueries;

/** Runs call plans on this rank's MPI. */
final class CallPlanRunner {
    private final Mpi mpi;
    private final Consumer<Throwable> failures;
    private final Map<Class<?>, Object> sharedInstances = new HashMap<>();
    private @Nullable Communicator duplicate;

    CallPlanRunner(Mpi mpi, Consumer<Throwable> failures) {
        this.mpi = mpi;
        this.failures = failures;
    }

    void run(CallPlan plan) {
        // Made first, as it needs every rank and a rank may fail at any later point.
        duplicate = plan.isTest() ? mpi.world().duplicate() : null;
        Invoker invoker = new Invoker(plan.fixtures(), sharedInstances, mpi, duplicate);
        if (!attempt(() -> invoker.prepare(plan.isTest()))) {
            return;
        }
        boolean passed = plan.steps().stream().allMatch(step -> attempt(() -> invoker.call(step)));
        for (CallPlan.Call cleanup : plan.cleanups()) {
            passed &= attempt(() -> invoker.call(cleanup));
        }
        if (passed && plan.isTest()) {
            TestHarnessQueries.endTest(mpi);
        }
    }

    private boolean attempt(Executable action) {
        try {
            action.execute();
            return true;
        } catch (InvocationTargetException e) {
            failures.accept(Objects.requireNonNullElse(e.getCause(), e));
        } catch (Throwable e) {
            failures.accept(e);
        }
        return false;
    }

    /** Closes the test's communicator, and tells whether the test left nothing that another could trip over. */
    boolean endTest() {
        try (Communicator used = Objects.requireNonNull(duplicate)) {
            return LeakCheck.none(mpi, used);
        } catch (MpiException | IllegalStateException unusable) {
            return false;
        }
    }

    void finish() {
        mpi.finish();
    }
}
