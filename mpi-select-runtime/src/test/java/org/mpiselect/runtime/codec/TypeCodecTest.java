package org.mpiselect.runtime.codec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.IOException;
import java.lang.reflect.Type;
import java.time.DayOfWeek;
import java.time.Instant;
import java.time.Month;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.mpiselect.Codec;

class TypeCodecTest {
    private record Primitives(boolean z, byte b, short s, char c, int i, long j, float f, double d) {}

    private record Pair<A, B>(A first, List<? extends B> rest) {}

    private record Chain(Chain next) {}

    private record Tree<T>(T value, List<Tree<T>> children) {}

    private record Positive(int value) {
        Positive {
            if (value <= 0) {
                throw new IllegalArgumentException("not positive");
            }
        }
    }

    private record Event(String name, Map<String, List<Instant>> times) {}

    private record Log(List<Event> events) {}

    private record Growing<T>(Growing<Pair<T, T>> next) {}

    private record Maybe(Optional<String> text) {}

    private enum Sign {
        PLUS {
            @Override
            public String toString() {
                return "+";
            }
        }
    }

    private static <T> T copy(Codec<T> codec, T value) throws IOException {
        return codec.decode(codec.encode(value));
    }

    private static <T> void assertCarried(Class<T> type, T value) throws IOException {
        assertThat(copy(Codec.forType(type), value)).isEqualTo(value);
    }

    private static void assertRefused(Type type, String... parts) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Codec.forType(type))
                .withMessageContainingAll(parts);
    }

    private static Chain chain(int length) {
        Chain chain = null;
        for (int i = 0; i < length; i++) {
            chain = new Chain(chain);
        }
        return chain;
    }

    @Test
    void primitivesKeepEveryBit() throws IOException {
        assertCarried(
                Primitives.class,
                new Primitives(true, (byte) -1, (short) -2, '\uffff', Integer.MIN_VALUE, Long.MAX_VALUE, -0f, 0.1));
        assertCarried(int.class, 7);
        assertCarried(Character.class, 'x');
        assertCarried(Sign.class, Sign.PLUS);
        long payload = 0xfff8_0000_0000_0123L;
        assertThat(Double.doubleToRawLongBits(copy(Codec.forType(Double.class), Double.longBitsToDouble(payload))))
                .isEqualTo(payload);
        assertThat(Codec.forType(Long.class).decode(Codec.forType(long.class).encode(5L)))
                .isEqualTo(5);
    }

    @Test
    void arraysOfEveryKindAreCarried() throws IOException {
        assertCarried(boolean[].class, new boolean[] {true, false});
        assertCarried(byte[].class, new byte[] {1, -2});
        assertCarried(short[].class, new short[] {1, -2});
        assertCarried(char[].class, new char[] {'a', '\ud800'});
        assertCarried(int[][].class, new int[][] {{1, -2}, null, {}});
        assertCarried(long[].class, new long[] {1, Long.MIN_VALUE});
        assertCarried(float[].class, new float[] {1, Float.NaN});
        assertCarried(double[].class, new double[] {1, -0.0});
        assertCarried(Integer[].class, new Integer[] {1, null});
    }

    @Test
    void stringsArriveExactly() throws IOException {
        for (String text : List.of("", "plain", "größe \0 ÿ", "Ā", "\uD83D\uDE00", "half \uD83D", "\uDE00\uD83D")) {
            assertCarried(String.class, text);
        }
    }

    @Test
    void nullStandsWhereverAReferenceCan() throws IOException {
        assertCarried(String.class, null);
        assertCarried(Void.class, null);
        assertCarried(void.class, null);
        Codec<Map<String, List<Integer>>> codec = Codec.forType(new Codec.TypeOf<Map<String, List<Integer>>>() {});
        Map<String, List<Integer>> map = new HashMap<>();
        map.put(null, Arrays.asList(1, null));
        map.put("none", null);
        assertThat(copy(codec, map)).isEqualTo(map);
    }

    @Test
    void genericAndRecursiveRecordsAreCarried() throws IOException {
        Codec<Tree<Pair<String, DayOfWeek>>> codec = Codec.forType(new Codec.TypeOf<>() {});
        Tree<Pair<String, DayOfWeek>> leaf = new Tree<>(new Pair<>("a", List.of(DayOfWeek.FRIDAY)), List.of());
        Tree<Pair<String, DayOfWeek>> tree = new Tree<>(null, List.of(leaf, leaf));
        assertThat(copy(codec, tree)).isEqualTo(tree);
    }

    @Test
    void collectionsKeepTheirOrderAndCanBeChanged() throws IOException {
        Set<Integer> set = copy(
                Codec.forType(new Codec.TypeOf<Set<Integer>>() {}), new TreeSet<>(List.of(1, 2, 3)).descendingSet());
        set.add(7);
        assertThat(set).containsExactly(3, 2, 1, 7);
        assertThat(copy(
                                Codec.forType(new Codec.TypeOf<Map<Integer, String>>() {}),
                                new TreeMap<>(Map.of(1, "a", 2, "b")).descendingMap())
                        .keySet())
                .containsExactly(2, 1);
        assertThat(copy(Codec.forType(new Codec.TypeOf<ArrayList<String>>() {}), new ArrayList<>(List.of("a"))))
                .containsExactly("a");
    }

    @Test
    void aTypeThatCannotBeCarriedIsRefusedWithItsPath() {
        assertRefused(Log.class, "java.time.Instant, at Log.events[element].times[value][element], is no", "Codec.of");
        assertRefused(Object.class, "java.lang.Object is no primitive");
        assertRefused(List.class, "lacks its type arguments", "Codec.TypeOf");
        assertRefused(Pair.class, "A, at Pair.first, is a type variable");
        assertRefused(Maybe.class, "at Maybe.text", "may be null");
        assertRefused(SortedMap.class, "Declare it as a List, Set or Map");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Codec.forType(new Codec.TypeOf<Growing<String>>() {}))
                .withMessageContaining("ever longer type arguments");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Codec.forType(new Codec.TypeOf<List<?>>() {}))
                .withMessageContaining("java.lang.Object, at [element]");
    }

    @Test
    void bytesOfAnotherTypeAreRefused() throws IOException {
        record Celsius(double degrees) {}
        record Kelvin(double degrees) {}
        Map<Type, Object> values = Map.of(
                Long.class,
                1L,
                Double.class,
                1.0,
                Celsius.class,
                new Celsius(1),
                Kelvin.class,
                new Kelvin(1),
                DayOfWeek.class,
                DayOfWeek.MONDAY,
                Month.class,
                Month.MAY);
        for (Map.Entry<Type, Object> written : values.entrySet()) {
            byte[] bytes = Codec.forType(written.getKey()).encode(written.getValue());
            values.keySet().stream()
                    .filter(other -> !other.equals(written.getKey()))
                    .forEach(other -> assertThatIOException()
                            .isThrownBy(() -> Codec.forType(other).decode(bytes))
                            .withMessageContaining("not written by Codec.forType(" + other.getTypeName() + ")"));
        }
        assertThatIOException()
                .isThrownBy(() -> Codec.forType((Type) Long.class).encode(1))
                .withMessageContaining("java.lang.Integer where its type declares java.lang.Long");
    }

    @Test
    void nestingHasTheSameLimitOnBothSides() throws IOException {
        Codec<Chain> codec = Codec.forType(Chain.class);
        byte[] deepest = codec.encode(chain(1000));
        assertThat(codec.encode(codec.decode(deepest))).isEqualTo(deepest);
        assertThatIOException().isThrownBy(() -> codec.encode(chain(1001))).withMessageContaining("deeper than 1000");

        byte[] deeper = Arrays.copyOf(deepest, deepest.length + 1);
        deeper[deepest.length - 1] = 1;
        assertThatIOException().isThrownBy(() -> codec.decode(deeper)).withMessageContaining("deeper than 1000");
    }

    @Test
    void aCycleIsRefused() {
        Tree<String> tree = new Tree<>("root", new ArrayList<>());
        tree.children().add(new Tree<>("child", List.of(tree)));
        assertThatIOException()
                .isThrownBy(
                        () -> Codec.forType(new Codec.TypeOf<Tree<String>>() {}).encode(tree))
                .withMessageContaining("Break the cycle");
    }

    @Test
    void aRecordsOwnChecksRun() throws IOException {
        Codec<Positive> codec = Codec.forType(Positive.class);
        byte[] bytes = codec.encode(new Positive(1));
        bytes[bytes.length - 1] = -1;
        assertThatIOException().isThrownBy(() -> codec.decode(bytes)).withMessageContaining("not positive");
    }

    @Test
    void noElementIsLostSilently() {
        Set<Positive> twins = Collections.newSetFromMap(new IdentityHashMap<>());
        twins.addAll(List.of(new Positive(1), new Positive(1)));
        assertThatIOException()
                .isThrownBy(() -> copy(Codec.forType(new Codec.TypeOf<Set<Positive>>() {}), twins))
                .withMessageContaining("one would be lost");
    }
}
