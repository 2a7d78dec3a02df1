package org.mpiselect.runtime.launch.hosts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HostFileTest {
    private static final List<HostSlots> HOSTS =
            List.of(new HostSlots("node-1", OptionalInt.of(4)), new HostSlots("me@10.0.0.2", OptionalInt.empty()));

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "node-1:4\nme@10.0.0.2\n",
                "node-1 slots=4\nme@10.0.0.2",
                "\uFEFFnode-1:4\r\nme@10.0.0.2\r\n",
                "node-1:4\rme@10.0.0.2\r",
                "node-1 SLOTS=\"4\" // big\n/* retired:\nold:8 */\n10.0.0.2 username=me\nidle slots=0\ndown:2\n^down\n",
                "# nodes\n\n\tnode-1  slots = 4 # big\n  me@10.0.0.2\u00a0\n\n"
            })
    void readsEitherDialectHoweverItWasSaved(String text) throws IOException {
        assertThat(HostFile.read(write(text.getBytes(StandardCharsets.UTF_8)))).isEqualTo(HOSTS);
    }

    @ParameterizedTest
    @CsvSource({
        "a cpu=2, a, 2",
        "a max_slots=3, a, 3",
        "a slots=2 max-slots=3 port=22, a, 2",
        "fd00::2 count=2, fd00::2, 2",
        "[fd00::2]:5, fd00::2, 5",
        "::1 slots=2, localhost, 2",
        "rank 0=a slot=1:0, a, 1"
    })
    void readsTheKeysAndAddressesOfBothDialects(String line, String address, int slots) throws IOException {
        HostSlots host =
                HostFile.read(write(line.getBytes(StandardCharsets.UTF_8))).get(0);

        assertThat(host.address()).isEqualTo(address);
        assertThat(host.slots()).hasValue(slots);
    }

    @ParameterizedTest
    @CsvSource({
        "a ifhn=b, key ifhn cannot be honoured",
        "a slots=4 max_slots=2, more slots than max_slots",
        "a:2 slots=3, slots twice",
        "a port=70000, from 1 to 65535",
        "+n0, relative to an allocation",
        "a slots=0, has no slots"
    })
    void namesWhatCannotBeHonoured(String line, String cause) throws IOException {
        Path file = write(line.getBytes(StandardCharsets.UTF_8));

        assertThatThrownBy(() -> HostFile.read(file)).hasMessageContaining(cause);
    }

    @Test
    void readsWhatPowerShellWrites() throws IOException {
        byte[] bytes = "\uFEFFnode-1:4\r\nme@10.0.0.2\r\n".getBytes(StandardCharsets.UTF_16LE);

        assertThat(HostFile.read(write(bytes))).isEqualTo(HOSTS);
    }

    @ParameterizedTest
    @ValueSource(strings = {"b:x", "b c", "-oOption", "b slots=", "b,c"})
    void namesTheLineThatIsNoHost(String line) throws IOException {
        Path file = write(("a\n" + line).getBytes(StandardCharsets.UTF_8));

        assertThatThrownBy(() -> HostFile.read(file)).hasMessageContainingAll("line 2", line);
    }

    @Test
    void refusesAFileAboveTheLimit() throws IOException {
        Path file = write(new byte[HostFile.MAX_BYTES + 1]);

        assertThatThrownBy(() -> HostFile.read(file)).hasMessageContaining("limit of 4 MiB");
    }

    private Path write(byte[] bytes) throws IOException {
        return Files.write(folder.resolve("hosts"), bytes);
    }
}
