package org.mpiselect.runtime.select.choose;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.mpiselect.Vendor;
import org.mpiselect.runtime.select.identify.Install;
import org.mpiselect.runtime.select.identify.Installs;

class SpecTest {
    private static final List<String> OPERATORS = List.of("<", "<=", "=", "!=", ">=", ">");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            openmpi | HPCX | 4.1.7 | true
            Open-MPI | AMAZON | 4.1.7 | true
            amazon | OPEN_MPI | 4.1.7 | false
            mpich | INTEL | 2021.17 | false
            mpich | MPICH | 4.0.2 | true
            openmpi , !hpc-x | HPCX | 4.1.7 | false
            openmpi>=4.1.7 | HPCX | 4.1.7rc1 | true
            openmpi >= 4.1, <5 | OPEN_MPI | 5.0.0rc1 | false
            openmpi=4.1 | OPEN_MPI | 4.1.7 | true
            openmpi<=4 | OPEN_MPI | 4.1.7 | true
            openmpi>4 | OPEN_MPI | 4.1.7 | false
            !openmpi<5 | MPICH | 4.0.2 | true
            abi=standard | MPICH | 5.0.2 | false
            abi!=standard,transport=UCX,!cuda | MPICH | 5.0.2 | true
            /sw/mpi/lib/libmpi.so.40 | MPICH | 5.0.2 | true
            /sw/mpi/ | MPICH | 5.0.2 | true
            /sw/mp | MPICH | 5.0.2 | false
            !/sw/mpi | MPICH | 5.0.2 | false
            """)
    void matches(String spec, Vendor vendor, String version, boolean expected) {
        assertThat(Spec.parse(spec).matches(Installs.of(vendor, version))).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            opnmpi | nearest is 'openmpi'
            mpich, | a term is empty
            ! | a term is empty
            openmpi=>5 | '=>' is none of
            openmpi>=five | 'five' is not a version
            abi=standrd | nearest is 'standard'
            abi>standard | abi takes =
            """)
    void refusesWithTheCause(String spec, String cause) {
        assertThatThrownBy(() -> Spec.parse(spec))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContainingAll("'" + spec + "' is not a SPEC", cause);
    }

    @Test
    void boundsAgreeWithArithmeticAndTermsCombineByAndAndNot() {
        Random random = new Random(5);
        for (int round = 0; round < 3000; round++) {
            int actual = random.nextInt(27);
            Vendor vendor = Vendor.values()[random.nextInt(Vendor.values().length)];
            Install install = Installs.of(vendor, actual / 9 + "." + actual / 3 % 3 + "." + actual % 3 + "rc1");
            List<String> terms = new ArrayList<>();
            boolean expected = true;
            for (int count = 1 + random.nextInt(3); count > 0; count--) {
                int bound = random.nextInt(9);
                int order = Integer.compare(actual / 3, bound);
                int operator = random.nextInt(OPERATORS.size());
                boolean negated = random.nextBoolean();
                boolean within = List.of(order < 0, order <= 0, order == 0, order != 0, order >= 0, order > 0)
                        .get(operator);
                expected &= (vendor.isOpenMpi() && within) != negated;
                terms.add((negated ? "!" : " ") + "OpenMPI " + OPERATORS.get(operator) + bound / 3 + "." + bound % 3);
            }
            assertThat(Spec.parse(String.join(",", terms)).matches(install))
                    .as("%s on %s", terms, install)
                    .isEqualTo(expected);
        }
    }

    @Test
    void anyTextIsRefusedInWordsOrSurvivesBeingSaved() {
        List<String> pieces = List.of(
                "mpich", "openmpi", "abi", "standard", "!", ",", "=", ">", "<", " ", "4", ".", "/no", "\0", "é");
        Random random = new Random(6);
        int accepted = 0;
        for (int round = 0; round < 4000; round++) {
            String text = random.ints(random.nextInt(6), 0, pieces.size())
                    .mapToObj(pieces::get)
                    .collect(Collectors.joining());
            Spec spec;
            try {
                spec = Spec.parse(text);
            } catch (IllegalArgumentException e) {
                assertThat(e).hasMessageContaining("is not a SPEC");
                continue;
            }
            accepted++;
            Install install = Installs.of(Vendor.MPICH, "4.0");
            assertThat(Spec.parse(spec.toString()).matches(install)).as(text).isEqualTo(spec.matches(install));
        }
        assertThat(accepted).isGreaterThan(100);
    }
}
