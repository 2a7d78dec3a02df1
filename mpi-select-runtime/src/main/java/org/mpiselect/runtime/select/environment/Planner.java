package org.mpiselect.runtime.select.environment;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.mpiselect.EnvironmentChange;
import org.mpiselect.EnvironmentFinding;
import org.mpiselect.EnvironmentFinding.Kind;
import org.mpiselect.EnvironmentMode;
import org.mpiselect.Fabric;
import org.mpiselect.MpiSelectionException;
import org.mpiselect.binding.Log;
import org.mpiselect.runtime.platform.LaunchedRank;
import org.mpiselect.runtime.platform.Spelling;
import org.mpiselect.runtime.select.choose.Choice;
import org.mpiselect.runtime.select.choose.InheritedChoice;
import org.mpiselect.runtime.select.choose.Preferences;

/** Works out the environment that a chosen library needs. */
public final class Planner {

    /** A driver may launch many jobs, and need hear of each fault only once. */
    private static final Set<String> WARNED = ConcurrentHashMap.newKeySet();

    private Planner() {}

    /** Returns the plan for the process that made the choice. Changes nothing. */
    public static Plan forThisProcess(Choice choice) {
        return plan(PlanContext.ofThisProcess(choice));
    }

    /** Returns the plan for a launcher and its ranks. Changes nothing. */
    public static Plan forJob(Choice choice, HostCount hostCount) {
        return plan(new PlanContext(choice, hostCount, PlanContext.Subject.ANY_RANKS));
    }

    /** Like {@link #forJob}, for ranks that all use this library. */
    public static Plan forJavaJob(Choice choice, HostCount hostCount) {
        return plan(new PlanContext(choice, hostCount, PlanContext.Subject.JAVA_RANKS));
    }

    /** Returns the value that the library would take for each variable, which may come from a parameter file. */
    public static Function<String, Optional<String>> settings(Choice choice) {
        PlanBuilder plan = unplanned(choice);
        ParameterFiles.read(plan);
        return plan::setting;
    }

    /** Returns the files from which the library's starter takes hosts when nothing else names any. */
    public static List<Path> defaultHostFiles(Choice choice) {
        return ParameterFiles.defaultHostFiles(unplanned(choice));
    }

    private static PlanBuilder unplanned(Choice choice) {
        return new PlanBuilder(new PlanContext(choice, HostCount.UNKNOWN, PlanContext.Subject.ANY_RANKS));
    }

    /** Tells whether each rank's host is to work out the rank's share of threads. No plan can know it beforehand. */
    public static boolean sharesThreads(Preferences preferences) {
        return preferences.environmentMode() != EnvironmentMode.OFF
                && !preferences.keptVariables().contains(ThreadShare.VARIABLE)
                && preferences.disabledRules().stream().map(RuleIds::check).noneMatch(Rule.THREAD_SHARE.id()::equals);
    }

    private static Plan plan(PlanContext context) {
        Preferences preferences = context.choice().preferences();
        Set<String> disabled = new HashSet<>();
        for (String id : preferences.disabledRules()) {
            try {
                disabled.add(RuleIds.check(id));
            } catch (IllegalArgumentException e) {
                // Code and flags were checked when they were given.
                throw new MpiSelectionException(
                        e.getMessage() + " Correct MPI_SELECT_DISABLE_RULE, -Dmpiselect.disable-rule or the key"
                                + " disable-rule in a settings file.",
                        e);
            }
        }
        PlanBuilder plan = new PlanBuilder(context);
        for (Rule rule : preferences.environmentMode() == EnvironmentMode.OFF
                ? List.of(Rule.SIGNAL_GUARD)
                : List.of(Rule.values())) {
            if (!disabled.contains(rule.id()) && rule.concerns(plan)) {
                plan.begin(rule);
                rule.apply(plan);
            }
        }
        List<EnvironmentChange> changes = new ArrayList<>();
        List<EnvironmentFinding> findings = new ArrayList<>(plan.findings());
        boolean corrects = false;
        for (Change change : plan.changes()) {
            if (preferences.environmentMode() != EnvironmentMode.WARN || isMadeWhenWarning(change)) {
                changes.add(change);
                corrects |= change.kind() == Kind.CORRECTION;
            } else if (change.kind() == Kind.CORRECTION) {
                findings.add(change);
            }
        }
        return new Plan(
                List.copyOf(changes), List.copyOf(findings), List.copyOf(plan.preloads()), isQuiet(plan, corrects));
    }

    private static boolean isMadeWhenWarning(Change change) {
        return (change.kind() == Kind.DEFAULT && change.oldValue().isEmpty())
                || change.rule().equals(Rule.SIGNAL_GUARD.id())
                || change.rule().equals(PlanBuilder.USER);
    }

    /** Rank 0 speaks for the job, unless our launcher has already said all that there is to say. */
    private static boolean isQuiet(PlanBuilder plan, boolean corrects) {
        Optional<LaunchedRank> rank = plan.context.choice().launchedRank();
        return plan.context.thisProcess()
                && rank.isPresent()
                && (rank.get().rank() != 0
                        || (!corrects && !plan.names(InheritedChoice.START).isEmpty()));
    }

    /** Logs the plan's warnings, or throws {@link MpiSelectionException} if it must not go ahead. */
    public static void enforce(Plan plan, Preferences preferences) {
        List<EnvironmentFinding> obstacles = obstacles(plan, preferences);
        if (!obstacles.isEmpty()) {
            StringJoiner message = new StringJoiner("\n");
            for (EnvironmentFinding obstacle : obstacles) {
                message.add(
                        (obstacle.kind() == Kind.FATAL ? "" : "Strict mode corrects nothing. ") + describe(obstacle));
            }
            throw new MpiSelectionException(message.toString());
        }
        if (plan.quiet()) {
            return;
        }
        for (EnvironmentChange change : plan.changes()) {
            if (change.kind() == Kind.CORRECTION) {
                String outcome = change.newValue().isEmpty()
                        ? "unset"
                        : "'" + change.newValue().get() + "'";
                warn(change.reason() + " " + change.variable() + " is now " + outcome + ". [" + change.rule() + "]");
            }
        }
        for (EnvironmentFinding finding : plan.findings()) {
            warn(describe(finding));
        }
    }

    /** Throws {@link MpiSelectionException} if a required fabric cannot be used. No mode or rule changes that. */
    public static void requireFabric(Choice choice) {
        Optional<Fabric> fabric = choice.preferences().fabric();
        if (choice.preferences().fabricRequired()
                && fabric.isPresent()
                && !choice.hardware().usable().contains(fabric.get())) {
            throw new MpiSelectionException("The fabric " + Spelling.of(fabric.get()) + " is required, but "
                    + choice.host().name()
                    + (choice.hardware().present().contains(fabric.get())
                            ? " has no device node for it. Load its driver, and in a container pass the device in."
                            : " has none. Run on a host that has it, or merely prefer it with --fabric."));
        }
    }

    /** Returns what stops a run in the mode that was asked for. */
    public static List<EnvironmentFinding> obstacles(Plan plan, Preferences preferences) {
        List<EnvironmentFinding> obstacles = new ArrayList<>();
        for (EnvironmentFinding finding : plan.findings()) {
            if (finding.kind() == Kind.FATAL && preferences.environmentMode() != EnvironmentMode.WARN) {
                obstacles.add(finding);
            }
        }
        for (EnvironmentChange change : plan.changes()) {
            if (change.kind() == Kind.CORRECTION && preferences.environmentMode() == EnvironmentMode.STRICT) {
                obstacles.add(change);
            }
        }
        return obstacles;
    }

    /** Returns a finding as one line: cause, cure and rule. */
    public static String describe(EnvironmentFinding finding) {
        return finding.reason() + " " + finding.cure() + " [" + finding.rule() + "]";
    }

    /** Starting SLF4J is slow, and a clean host never needs it. */
    private static void warn(String message) {
        if (WARNED.add(message)) {
            Log.warn(Planner.class, message);
        }
    }
}
