package org.mpiselect.runtime.codec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.Month;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.mpiselect.Codec;

/** Random values come back the same, and damaged bytes give a value or an IOException, but nothing else. */
class CodecFuzzTest {
    @SuppressWarnings("ArrayRecordComponent")
    private record Sample(
            boolean flag,
            Double number,
            String text,
            long[] longs,
            String[] texts,
            Set<Month> months,
            Map<String, Sample> named,
            List<Sample> children) {}

    private record Nest(List<Nest> inner) {}

    private static final Codec<Sample> CODEC = Codec.forType(Sample.class);

    private static <T> List<T> some(Random random, int most, Supplier<T> element) {
        return Stream.generate(() -> random.nextInt(8) == 0 ? null : element.get())
                .limit(random.nextInt(most + 1))
                .toList();
    }

    private static String text(Random random) {
        int[] chars = random.ints(random.nextInt(6), 0, random.nextBoolean() ? 0x100 : 0x10000)
                .toArray();
        return new String(chars, 0, chars.length);
    }

    private static Sample sample(Random random, int depth) {
        Map<String, Sample> named = new LinkedHashMap<>();
        some(random, depth, () -> sample(random, depth - 1)).forEach(each -> named.put(text(random), each));
        return new Sample(
                random.nextBoolean(),
                random.nextBoolean() ? null : random.nextGaussian(),
                text(random),
                random.longs(random.nextInt(3)).toArray(),
                some(random, 2, () -> text(random)).toArray(String[]::new),
                new LinkedHashSet<>(some(random, 3, () -> Month.of(1 + random.nextInt(12)))),
                named,
                some(random, depth, () -> sample(random, depth - 1)));
    }

    private static byte[] damaged(Random random, byte[] whole) {
        byte[] bytes = whole.clone();
        int at = 4 + random.nextInt(bytes.length - 8);
        int[] lengths = {-1, Integer.MIN_VALUE, Integer.MAX_VALUE, 1 << 29, bytes.length, random.nextInt(16)};
        switch (random.nextInt(3)) {
            case 0 -> bytes[at] ^= (byte) (1 << random.nextInt(8));
            case 1 -> System.arraycopy(whole, at + 1, bytes, at, bytes.length - at - 1);
            default ->
                ByteBuffer.wrap(bytes)
                        .order(ByteOrder.LITTLE_ENDIAN)
                        .putInt(at, lengths[random.nextInt(lengths.length)]);
        }
        return bytes;
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void randomValuesComeBackTheSame(long seed) throws IOException {
        Random random = new Random(seed);
        for (int round = 0; round < 10; round++) {
            Sample sample = sample(random, 2);
            assertThat(CODEC.decode(CODEC.encode(sample)))
                    .usingRecursiveComparison()
                    .isEqualTo(sample);
        }
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void damagedBytesAreRefusedOrAreAnotherValue(long seed) throws IOException {
        Random random = new Random(seed);
        int refused = 0;
        for (int round = 0; round < 1000; round++) {
            byte[] bytes = damaged(random, CODEC.encode(sample(random, 2)));
            Sample other;
            try {
                other = CODEC.decode(bytes);
            } catch (IOException expected) {
                refused++;
                continue;
            }
            assertThat(CODEC.encode(other).length).isLessThanOrEqualTo(bytes.length);
        }
        assertThat(refused).isBetween(500, 999);
    }

    @Test
    void bytesThatAreCutShortOrGoOnAreRefused() throws IOException {
        byte[] whole = CODEC.encode(sample(new Random(4), 2));
        for (int length = 0; length <= whole.length + 1; length++) {
            byte[] bytes = Arrays.copyOf(whole, length);
            if (length != whole.length) {
                assertThatIOException().isThrownBy(() -> CODEC.decode(bytes)).withMessageContaining("damaged");
            }
        }
    }

    /** Each length alone would fit the bytes, and together they would take a thousand times as much memory. */
    @Test
    void nestedLengthsCannotMultiplyWhatIsAllocated() throws IOException {
        Codec<Nest> codec = Codec.forType(Nest.class);
        ByteBuffer bytes = ByteBuffer.allocate(100_000).order(ByteOrder.LITTLE_ENDIAN);
        bytes.put(codec.encode(new Nest(List.of())), 0, Integer.BYTES);
        for (int level = 0; level < 400; level++) {
            bytes.put((byte) 1).put((byte) 1).putInt(90_000);
        }
        assertThatIOException()
                .isThrownBy(() -> codec.decode(bytes.array()))
                .withMessageContaining("at offset 16 of 100000: they are too few for a length of 90000");
    }
}
