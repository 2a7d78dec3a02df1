package org.mpiselect.tests.diagnosis;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.jdi.Bootstrap;
import com.sun.jdi.VirtualMachine;
import com.sun.jdi.connect.AttachingConnector;
import com.sun.jdi.connect.Connector;
import com.sun.jdi.event.VMStartEvent;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.mpiselect.Job;
import org.mpiselect.MpiRuntime;
import org.mpiselect.tests.support.Await;
import org.mpiselect.tests.support.Command;
import org.mpiselect.tests.support.Slow;
import org.mpiselect.tests.support.TestLibrary;

/** A real debugger attaches to one rank. */
@Slow
class DebuggerTest {
    @ParameterizedTest
    @MethodSource(Ranks.EACH)
    void oneRankWaitsOnLoopbackPastEveryDeadline(TestLibrary library) throws Exception {
        List<String> lines = new CopyOnWriteArrayList<>();
        try (Job job = MpiRuntime.selector()
                .require(library.need().library().toString())
                .launcher()
                .ranks(2)
                .jvmOptions(Command.QUICK_START, "-Dwho=rank{rank}")
                .mainClass(Late.class)
                .arguments("0")
                .timeout(Duration.ofMillis(1))
                .debugRank(1, 0)
                .onOutput(lines::add)
                .start()) {
            Await.until("the rank listens", () -> !lines.isEmpty() || !job.isAlive());
            String port = lines.get(0).replaceAll("\\D", "");
            assertThat(Command.of("ss", "-Hltn", "sport = :" + port).run().out())
                    .contains("127.0.0.1")
                    .hasLineCount(1);

            VirtualMachine rank = attach(port);
            assertThat(rank.eventQueue().remove(60_000)).anyMatch(VMStartEvent.class::isInstance);
            assertThat(rank.allThreads()).anyMatch(thread -> thread.name().equals("main") && thread.isSuspended());
            assertThat(ProcessHandle.current()
                            .descendants()
                            .map(each -> each.info().commandLine().orElse("")))
                    .filteredOn(line -> line.matches("\\S*java .*-agentlib:jdwp.*"))
                    .singleElement()
                    .asString()
                    .contains("-Dwho=rank1 ");
            rank.dispose();

            assertThat(job.awaitExit(Duration.ofMinutes(2))).hasValue(0);
        }
    }

    private static VirtualMachine attach(String port) throws Exception {
        AttachingConnector socket = Bootstrap.virtualMachineManager().attachingConnectors().stream()
                .filter(connector -> connector.name().endsWith("SocketAttach"))
                .findFirst()
                .orElseThrow();
        Map<String, Connector.Argument> arguments = socket.defaultArguments();
        arguments.get("hostname").setValue("127.0.0.1");
        arguments.get("port").setValue(port);
        return socket.attach(arguments);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --debug-rank 2                                           | There is no rank 2 to debug
            --debug-rank one                                         | is not a rank
            -agentlib:jdwp=transport=dt_socket,server=y,address=5005 | only one rank of a host can listen
            -javaagent:/no/agent{rank}.jar                           | /no/agent1.jar
            """)
    void whatCannotWorkIsNamed(String flags, String cause) {
        assertThat(Ranks.of(TestLibrary.MPICH_5, flags, Late.class, 0)
                        .run()
                        .failed()
                        .all())
                .contains(cause);
    }
}
