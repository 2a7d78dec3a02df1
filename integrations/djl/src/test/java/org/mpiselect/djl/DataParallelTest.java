package org.mpiselect.djl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import ai.djl.engine.Engine;
import ai.djl.util.Utils;
import java.nio.file.Path;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.mpiselect.junit.MpiTest;
import org.mpiselect.junit.MpiTestCustomizer;
import org.mpiselect.junit.MpiTestSettings;

/** The checks share a job, because loading PyTorch takes longer than they do. The ranks have DJL's telemetry off. */
@MpiTest(
        environment = {"OPT_OUT_TRACKING=true", "DJL_OFFLINE=true"},
        jvmOptions = "-XX:TieredStopAtLevel=1",
        timeout = "3m")
class DataParallelTest {
    interface Checks extends GradientChecks, UnevenDataChecks, MistakeChecks {
        @Test
        default void theEngineIsPyTorchAndOffline() {
            assertThat(Utils.isOfflineMode()).isTrue();
            assertThat(Engine.getInstance().getEngineName()).isEqualTo("PyTorch");
        }
    }

    @Nested
    @MpiTest(mpi = "openmpi", ranks = 3)
    class ThreeRanksOfOpenMpi implements Checks {}

    @Nested
    @MpiTest(mpi = "mpich", ranks = 2, customizer = Java17.class)
    class TwoRanksOfMpichOnJava17 implements Checks {}

    static final class Java17 implements MpiTestCustomizer {
        @Override
        public void customize(MpiTestSettings settings, ExtensionContext context) {
            String home = System.getProperty("tests.java17", "");
            assumeFalse(home.isEmpty(), "needs -Dtests.java17, which scripts/test sets");
            settings.java(Path.of(home, "bin", "java"));
        }
    }
}
