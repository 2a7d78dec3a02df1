package org.mpiselect.runtime.select.environment;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.mpiselect.EnvironmentChange;
import org.mpiselect.runtime.platform.Spelling;
import org.mpiselect.runtime.select.choose.Choice;

class PlanPropertiesTest {
    /** No random host has a full {@code /dev/shm}, a huge file, a status of its process or an old MVAPICH; other tests provoke these. */
    private static final Set<String> PROVOKED_ELSEWHERE = Set.of(
            "shared-memory advice",
            "shared-memory fatal",
            "parameter-files fatal",
            "home-folder default",
            "library-affinity default",
            "thread-share default");

    private static final List<SimulatedHost.Planned> FIRST = new ArrayList<>();
    private static final List<SimulatedHost.Planned> SECOND = new ArrayList<>();

    @BeforeAll
    static void planEachSceneTwice(@TempDir Path folder) throws IOException {
        new RandomHosts().forEach(folder, (simulated, planner) -> {
            SimulatedHost.Planned first = planner.get();
            simulated.environment.clear();
            simulated.environment.putAll(first.environment());
            FIRST.add(first);
            SECOND.add(planner.get());
        });
    }

    @Test
    void applyingAPlanTwiceChangesNothingMore() {
        Map<String, String> firstFailureOfEachRule = new TreeMap<>();
        for (int i = 0; i < FIRST.size(); i++) {
            Choice choice = FIRST.get(i).choice();
            for (EnvironmentChange change : SECOND.get(i).plan().changes()) {
                firstFailureOfEachRule.putIfAbsent(
                        change.rule(),
                        change + " after " + choice.host().environment() + " and " + choice.preferences());
            }
        }
        assertThat(firstFailureOfEachRule.values()).isEmpty();
    }

    @Test
    void eachChangeIsRealAndSparesKeptVariables() {
        for (SimulatedHost.Planned planned : FIRST) {
            assertThat(planned.plan().changes().stream().map(EnvironmentChange::variable))
                    .doesNotHaveDuplicates()
                    .noneMatch(planned.choice().preferences().keptVariables()::contains);
            for (EnvironmentChange change : planned.plan().changes()) {
                assertThat(change.oldValue())
                        .isEqualTo(planned.choice().host().variable(change.variable()))
                        .isNotEqualTo(change.newValue());
            }
        }
    }

    @Test
    void theReferenceListsEveryRuleWithItsFindings() throws IOException {
        String page = Files.readString(Path.of("../docs/environment.md"));
        List<String> ids = new ArrayList<>();
        Set<String> documented = new TreeSet<>();
        Pattern row = Pattern.compile(
                "^\\| `([a-z0-9-]+)` \\| ([a-z, ]+) \\|.*\\| (real|simulated|both) \\|$", Pattern.MULTILINE);
        row.matcher(page).results().forEach(match -> {
            ids.add(match.group(1));
            Arrays.stream(match.group(2).split(", "))
                    .filter(kind -> !kind.equals("none"))
                    .forEach(kind -> documented.add(match.group(1) + " " + kind));
        });
        Set<String> seen = new TreeSet<>(PROVOKED_ELSEWHERE);
        FIRST.stream()
                .flatMap(SimulatedHost.Planned::all)
                .forEach(each -> seen.add(each.rule() + " " + Spelling.of(each.kind())));

        assertThat(ids).containsExactlyElementsOf(RuleIds.ids());
        assertThat(documented).containsExactlyInAnyOrderElementsOf(seen);
    }

    @Test
    void theReferenceNamesEveryVariableThatGetsAValue() throws IOException {
        assertThat(Files.readString(Path.of("../docs/environment.md")))
                .contains(FIRST.stream()
                        .flatMap(planned -> planned.plan().changes().stream())
                        .filter(change -> change.newValue().isPresent())
                        .map(change -> change.variable().replaceFirst("^(OMPI|PRTE)_MCA_", ""))
                        .collect(Collectors.toSet()));
    }
}
