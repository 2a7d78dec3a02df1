package org.mpiselect.spark;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.mpiselect.tests.support.Slow;
import org.mpiselect.tests.support.TestLibrary;

@Slow
@Timeout(180)
class KryoTest {
    /** Only Kryo can carry it. */
    static final class Plain {
        int value;

        Plain(int value) {
            this.value = value;
        }
    }

    @Test
    void rowsTravelByTheApplicationsSerializer() throws IOException {
        SparkConf conf = SparkInstall.SPARK_4
                .conf("local[2]")
                .set("spark.serializer", "org.apache.spark.serializer.KryoSerializer");
        try (JavaSparkContext spark = new JavaSparkContext(conf)) {
            JavaRDD<Plain> rows = spark.parallelize(List.of(1, 2, 3, 4), 2).map(Plain::new);

            JavaRDD<Plain> out =
                    MpiSpark.mapPartitions(rows, Tasks.Echo.type(), 1, Remains.optionsFor(TestLibrary.MPICH_5));

            assertThat(out.map(row -> row.value).collect()).containsExactly(1, 2, 3, 4);
        }
    }
}
