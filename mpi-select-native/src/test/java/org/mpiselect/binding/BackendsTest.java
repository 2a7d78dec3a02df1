package org.mpiselect.binding;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BackendsTest {
    @ParameterizedTest
    @CsvSource({"'',17,jni", "'',21,jni", "'',22,ffm", "jna,25,jna", "jni,25,jni", "ffm,25,ffm"})
    void choosesByVersionAndWish(String wish, int java, String expected) {
        assumeTrue(!expected.equals("jni") || OwnCode.isBuilt(), "needs a build with a C compiler");
        assertThat(Backends.choose(wish, java).name()).isEqualTo(expected);
    }

    @Test
    void refusesWhatItCannotGive() {
        assertThatThrownBy(() -> Backends.choose("ffm", 17)).hasMessageContainingAll("needs Java 22", "Java 17");
        assertThatThrownBy(() -> Backends.choose("jnr", 25)).hasMessageContainingAll("'jnr'", "ffm, jni or jna");
    }
}
