package org.mpiselect.tests.contract;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.mpiselect.junit.MpiTest;
import org.mpiselect.junit.MpiTestCustomizer;
import org.mpiselect.junit.MpiTestSettings;
import org.mpiselect.tests.support.Checkout;
import org.mpiselect.tests.support.Command;
import org.mpiselect.tests.support.Slow;
import org.mpiselect.tests.support.TestLibrary;

/** Puts each run of the contract on its library and Java version. */
final class ContractRuns implements MpiTestCustomizer {
    @Retention(RetentionPolicy.RUNTIME)
    @interface On {
        TestLibrary value();

        boolean java17() default false;

        boolean jna() default false;
    }

    @Override
    public void customize(MpiTestSettings settings, ExtensionContext context) {
        On on = context.getRequiredTestClass().getAnnotation(On.class);
        settings.mpi(on.value().need().library().toString());
        if (on.java17()) {
            settings.java(Checkout.needJava17());
        }
        // Unless it is named, FFM leaves rare calls to JNI. The quick runs test that mixture.
        if (!on.java17() && context.getRequiredTestClass().isAnnotationPresent(Slow.class)) {
            settings.environment("MPI_SELECT_BACKEND", "ffm");
        }
        if (on.jna()) {
            settings.environment("MPI_SELECT_BACKEND", "jna");
        }
        // Under emulation, one number of ranks is all that there is time for.
        Integer ranks = Integer.getInteger("tests.ranks");
        if (ranks != null) {
            settings.ranks(ranks);
        }
    }
}

// The quick runs cover each rank count, both families of libraries, FFM and JNI once.

@MpiTest(ranks = 3)
@ContractRuns.On(TestLibrary.OPEN_MPI_4)
class OpenMpi4ThreeRanksContractTest extends Contract {}

@MpiTest(ranks = {1, 2})
@ContractRuns.On(TestLibrary.MPICH_5)
class Mpich5ContractTest extends Contract {}

@MpiTest(ranks = 2)
@ContractRuns.On(value = TestLibrary.MPICH_4, java17 = true)
class Mpich4Java17ContractTest extends Contract {}

// With the slow runs, each library gets every rank count through FFM. One run of each backend has
// the optimizing compiler, which is the one that ends the life of an object early.

@Slow
@MpiTest(ranks = {1, 2})
@ContractRuns.On(TestLibrary.OPEN_MPI_4)
class OpenMpi4ContractTest extends Contract {}

@Slow
@MpiTest(ranks = 3)
@ContractRuns.On(TestLibrary.MPICH_5)
class Mpich5ThreeRanksContractTest extends Contract {}

@Slow
@MpiTest(jvmOptions = Command.FULL_COMPILATION)
@ContractRuns.On(TestLibrary.OPEN_MPI_5)
class OpenMpi5ContractTest extends Contract {}

@Slow
@ContractRuns.On(TestLibrary.MPICH_4)
class Mpich4ContractTest extends Contract {}

@Slow
@ContractRuns.On(TestLibrary.MPICH_5_STANDARD)
class Mpich5StandardContractTest extends Contract {}

@Slow
@ContractRuns.On(TestLibrary.MVAPICH)
class MvapichContractTest extends Contract {}

@Slow
@ContractRuns.On(TestLibrary.INTEL)
class IntelContractTest extends Contract {}

@Slow
@ContractRuns.On(TestLibrary.INTEL_STANDARD)
class IntelStandardContractTest extends Contract {}

// The checker raises no false alarm in any of it.

@Slow
@MpiTest(ranks = 3, check = true)
@ContractRuns.On(TestLibrary.OPEN_MPI_5)
class OpenMpi5CheckedContractTest extends Contract {}

@Slow
@MpiTest(ranks = 2, check = true)
@ContractRuns.On(TestLibrary.MPICH_5)
class Mpich5CheckedContractTest extends Contract {}

// The backend does not depend on the number of ranks, so through JNI only one library of each family gets them all.

@Slow
@ContractRuns.On(value = TestLibrary.OPEN_MPI_4, java17 = true)
class OpenMpi4Java17ContractTest extends Contract {}

@Slow
@MpiTest(jvmOptions = Command.FULL_COMPILATION)
@ContractRuns.On(value = TestLibrary.MPICH_5, java17 = true)
class Mpich5Java17ContractTest extends Contract {}

@Slow
@MpiTest(ranks = 2)
@ContractRuns.On(value = TestLibrary.OPEN_MPI_5, java17 = true)
class OpenMpi5Java17ContractTest extends Contract {}

@Slow
@MpiTest(ranks = 2)
@ContractRuns.On(value = TestLibrary.MPICH_5_STANDARD, java17 = true)
class Mpich5StandardJava17ContractTest extends Contract {}

@Slow
@MpiTest(ranks = 2)
@ContractRuns.On(value = TestLibrary.MVAPICH, java17 = true)
class MvapichJava17ContractTest extends Contract {}

@Slow
@MpiTest(ranks = 2)
@ContractRuns.On(value = TestLibrary.INTEL, java17 = true)
class IntelJava17ContractTest extends Contract {}

@Slow
@MpiTest(ranks = 2)
@ContractRuns.On(value = TestLibrary.INTEL_STANDARD, java17 = true)
class IntelStandardJava17ContractTest extends Contract {}

// JNA gets one library of each size of handle.

@Slow
@MpiTest(ranks = 2)
@ContractRuns.On(value = TestLibrary.OPEN_MPI_4, java17 = true, jna = true)
class OpenMpi4JnaContractTest extends Contract {}

@Slow
@MpiTest(ranks = 2, jvmOptions = Command.FULL_COMPILATION)
@ContractRuns.On(value = TestLibrary.MPICH_4, java17 = true, jna = true)
class Mpich4JnaContractTest extends Contract {}
