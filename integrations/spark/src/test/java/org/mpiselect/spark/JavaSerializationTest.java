package org.mpiselect.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.math.BigDecimal;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import scala.Tuple2;

class JavaSerializationTest {
    private record Inner(long id, Object any) {}

    private record Outer(Inner inner, List<Inner> more, Map<String, DayOfWeek> days) {}

    @ParameterizedTest
    @EnumSource
    void carriesPlainRecordsInsideAndAroundWhatIsSerializable(JavaSerialization format) throws IOException {
        Inner inner = new Inner(-1, new Tuple2<>("é", new Inner(2, null)));
        for (Object value : Arrays.asList(
                null,
                new Outer(inner, List.of(inner, inner), Map.of("a", DayOfWeek.MONDAY)),
                new Inner[] {inner, null},
                new double[][] {{1.5}, {}},
                List.of(LocalDate.of(2020, 2, 29), new BigDecimal("1.50"), int.class, Runnable.class))) {
            assertThat(format.decode(format.encode(value))).isEqualTo(value);
        }
    }

    @ParameterizedTest
    @EnumSource
    void namesWhatItCannotCarry(JavaSerialization format) {
        assertThatIOException()
                .isThrownBy(() -> format.encode(new Inner(1, Optional.empty())))
                .withMessageStartingWith("java.util.Optional is neither Serializable nor a record");
    }
}
