package org.mpiselect.junit;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Inherited;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.TestTemplate;
import org.junit.jupiter.api.extension.ExtendWith;
import org.mpiselect.ThreadLevel;

/**
 * Runs a test on real ranks, each in a JVM of its own.
 *
 * <pre>
 * &#64;MpiTest(ranks = 4)
 * void sumsRanks(Communicator world) {
 *     assertEquals(6, world.allReduce(world.rank(), Op.SUM));
 * }
 * </pre>
 *
 * <p>On a method it takes the place of {@code @Test}, and each combination of library, rank count and thread level is
 * reported as a test. On a class it moves the {@code @Test}, {@code @ParameterizedTest} and {@code @RepeatedTest}
 * methods to the ranks, inherited and nested ones included; each stays one test, which passes if no combination fails.
 *
 * <p>Tests and their lifecycle methods may take an {@link org.mpiselect.Mpi}, a {@link org.mpiselect.Communicator} (a
 * fresh duplicate of the world) and a {@code @TempDir} (the same folder on every rank).
 *
 * <p>Annotations are applied from the outside in: enclosing class, interfaces and superclass, class, method. Each
 * overrides only what it sets.
 */
@Documented
@Inherited
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.TYPE, ElementType.METHOD, ElementType.ANNOTATION_TYPE})
@TestTemplate
@ExtendWith({MpiCondition.class, MpiTestExtension.class})
@SuppressWarnings("exports") // Only JUnit needs the extension, and the package is open to JUnit.
public @interface MpiTest {
    /** In {@link #mpi}, stands for every usable MPI library on this machine. */
    String EVERY_MPI = "*";

    /** The rank counts to run with. Where nothing sets them, 2. */
    int[] ranks() default {};

    /**
     * The libraries to run on: each a SPEC, such as {@code openmpi>=5}, or {@link #EVERY_MPI}. A SPEC that nothing
     * matches fails the test. Where nothing sets them, the library that {@code MpiRuntime.select()} would choose.
     */
    String[] mpi() default {};

    /** The thread levels to start MPI with. Where nothing sets them, {@link ThreadLevel#MULTIPLE}. */
    ThreadLevel[] threadLevel() default {};

    /**
     * How long one combination may run, such as {@code 500ms}, {@code 30s} or {@code 2m}, not counting the start of the
     * job. Where nothing sets it, 60 seconds.
     */
    String timeout() default "";

    /** Options for the ranks' JVMs. They follow those of outer annotations, and so win over them. */
    String[] jvmOptions() default {};

    /** Variables for the ranks, each {@code NAME=value}. They replace outer annotations' values of the same name. */
    String[] environment() default {};

    /**
     * Whether the ranks' calls are checked, as by {@link org.mpiselect.Launcher#check}. The end of the test counts as the
     * end of the program. It is on if any annotation around the test says so.
     */
    boolean check() default false;

    /** Code that sets what is known only at run time. It runs after this annotation's values are applied. */
    Class<? extends MpiTestCustomizer>[] customizer() default {};
}
