package org.mpiselect.spark;

import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatNoException;

import org.apache.spark.SparkConf;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LocalSlotsTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"local|1|1", "local[12]|1|12", "local[5, 3]|2|2", "local-cluster[3, 5, 1024]|2|6"})
    void countsTheSlotsOfALocalMaster(String master, String cpus, int slots) {
        SparkConf conf = new SparkConf(false).setMaster(master).set("spark.task.cpus", cpus);

        assertThatNoException().isThrownBy(() -> LocalSlots.require(conf, slots));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> LocalSlots.require(conf, slots + 1))
                .withMessageContaining("has slots for " + slots + ".");
    }

    @Test
    void leavesAClusterToSparkSinceItMayGrow() {
        assertThatNoException().isThrownBy(() -> LocalSlots.require(new SparkConf(false).setMaster("yarn"), 10_000));
    }
}
