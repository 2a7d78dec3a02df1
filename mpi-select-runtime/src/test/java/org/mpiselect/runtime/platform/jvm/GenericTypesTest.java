package org.mpiselect.runtime.platform.jvm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class GenericTypesTest {
    interface Swapped<R, P> extends Function<P[], Map<String, R>> {}

    abstract static class Base<X> implements Runnable, Swapped<List<X>[], X> {}

    abstract static class Leaf extends Base<Long> {}

    abstract static class Direct implements Function<Long[], Map<String, List<Long>[]>> {}

    static class Outer<X> {
        abstract class Inner implements Function<X, String> {
            abstract X outer();

            @Override
            public String toString() {
                return Outer.this.toString();
            }
        }
    }

    static class Strings extends Outer<String> {
        abstract class Nested extends Inner {}
    }

    @Test
    void argumentsAreFilledInThroughSuperclassesAndSubinterfaces() {
        Type[] expected = ((ParameterizedType) Direct.class.getGenericInterfaces()[0]).getActualTypeArguments();
        Type[] found = GenericTypes.argumentsOf(Leaf.class, Function.class);

        assertThat(found).containsExactly(expected);
        assertThat(expected).containsExactly(found);
        assertThat(found[1]).hasSameHashCodeAs(expected[1]).hasToString(expected[1].getTypeName());
        assertThat(GenericTypes.argumentsOf(Strings.Nested.class, Function.class))
                .containsExactly(String.class, String.class);
    }

    @Test
    void whatAClassLeavesOpenStaysAVariable() {
        Function<String, String> lambda = text -> text + text;

        assertThat(GenericTypes.argumentsOf(lambda.getClass(), Function.class))
                .hasSize(2)
                .hasOnlyElementsOfType(TypeVariable.class);
        assertThat(GenericTypes.argumentsOf(Base.class, Function.class)[0]).hasToString("X[]");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> GenericTypes.argumentsOf(String.class, Function.class))
                .withMessage("java.lang.String does not implement java.util.function.Function.");
    }
}
