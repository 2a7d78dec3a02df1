package org.mpiselect.djl;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.NDScope;
import ai.djl.nn.Parameter;
import ai.djl.training.GradientCollector;
import ai.djl.training.Trainer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.mpiselect.Communicator;
import org.mpiselect.Op;

/**
 * One rank's copy of the model, and the exchanges that keep it equal to the others. They follow the order of the
 * block's parameters, because the order in which DJL calls the optimizer differs between JVMs.
 */
final class Replica {
    private record Member(Parameter parameter, NDArray values) {
        boolean isStatistic() {
            return parameter.getType() == Parameter.Type.RUNNING_MEAN
                    || parameter.getType() == Parameter.Type.RUNNING_VAR;
        }
    }

    /** An optimizer counts a parameter's steps for longer than one replica lasts. */
    private static final Set<Parameter> ONCE_FROZEN =
            Collections.synchronizedSet(Collections.newSetFromMap(new WeakHashMap<>()));

    private final Communicator ranks;
    private final Trainer trainer;
    private final List<Member> members = new ArrayList<>();
    private final boolean[] trainable;
    private final Weight weight;
    private List<NDArray> gradients = List.of();
    private Buckets averaged;
    private Buckets thawed;

    Replica(Communicator ranks, Trainer trainer) {
        this.ranks = ranks;
        this.trainer = trainer;
        ModelCheck.requireSame(ranks, trainer, "");
        Set<NDArray> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        for (Parameter parameter : trainer.getModel().getBlock().getParameters().values()) {
            if (seen.add(parameter.getArray())) {
                members.add(new Member(parameter, parameter.getArray()));
            }
        }
        trainable = new boolean[members.size()];
        weight = new Weight(trainer.getManager());
        new Buckets(ranks, valuesOf(member -> true)).broadcast();
        plan();
    }

    boolean hasStatistics() {
        return members.stream().anyMatch(Member::isStatistic);
    }

    /** Tells whether a parameter has been frozen, unfrozen or replaced since the ranks last compared theirs. */
    boolean hasChanged() {
        for (int i = 0; i < trainable.length; i++) {
            Member member = members.get(i);
            if (member.parameter.requiresGradient() != trainable[i] || isReplaced(member)) {
                return true;
            }
        }
        return false;
    }

    void agreeAgain() {
        boolean replaced = members.stream().anyMatch(Replica::isReplaced);
        ModelCheck.requireSame(ranks, trainer, replaced ? ModelCheck.LOADED_TOO_LATE : "");
        plan();
    }

    /** Takes this rank's share of the step's rows, from 0 to 1. */
    void step(double share) {
        weight.set(share);
        averaged.sumWeighted(weight);
        trainer.step();
        // For a parameter that has missed steps, the step number that DJL's optimizers use depends on the order of
        // their calls. Adam and every learning-rate schedule would then give each rank other values.
        thawed.broadcast();
    }

    /** Only the optimizer clears gradients, and a mean over no rows would leave NaN for the next step. */
    void skipStep() {
        weight.set(0);
        new Buckets(ranks, gradients).multiplyBy(weight);
    }

    private void plan() {
        List<NDArray> trained = valuesOf(member -> member.parameter.requiresGradient());
        createGradients(trained);
        gradients.forEach(NDArray::close);
        gradients = trained.stream().map(this::gradientOf).toList();
        for (int i = 0; i < trainable.length; i++) {
            trainable[i] = members.get(i).parameter.requiresGradient();
            if (!trainable[i]) {
                ONCE_FROZEN.add(members.get(i).parameter);
            }
        }
        List<NDArray> tensors = new ArrayList<>(gradients);
        tensors.addAll(valuesOf(Member::isStatistic));
        averaged = new Buckets(ranks, tensors);
        thawed = new Buckets(ranks, thawedOnAnyRank());
    }

    /** The ranks may have trained in other groups before, and must all broadcast the same tensors. */
    private List<NDArray> thawedOnAnyRank() {
        int[] onceFrozen = members.stream()
                .mapToInt(member -> ONCE_FROZEN.contains(member.parameter) ? 1 : 0)
                .toArray();
        ranks.allReduce(onceFrozen, Op.MAX);
        return IntStream.range(0, onceFrozen.length)
                .filter(i -> trainable[i] && onceFrozen[i] != 0)
                .mapToObj(i -> members.get(i).values)
                .toList();
    }

    /**
     * Adds zero to each gradient. Until a backward pass reaches a parameter, DJL hands out zeros that belong to nothing,
     * and an average written there would be lost. From then on PyTorch keeps one dense tensor.
     */
    private void createGradients(List<NDArray> trained) {
        try (GradientCollector collector = trainer.newGradientCollector()) {
            for (NDArray values : trained) {
                try (NDManager scope = values.getManager().newSubManager()) {
                    NDArray sum = values.sum();
                    sum.attach(scope);
                    // After mul(0), the backward pass would read its factor from memory that DJL has let go.
                    collector.backward(sum.mul(sum.zerosLike()));
                }
            }
        }
    }

    private NDArray gradientOf(NDArray values) {
        NDArray gradient = values.getGradient();
        NDScope.unregister(gradient);
        gradient.attach(trainer.getManager());
        return gradient;
    }

    private List<NDArray> valuesOf(Predicate<Member> chosen) {
        return members.stream().filter(chosen).map(Member::values).toList();
    }

    @SuppressWarnings("ReferenceEquality") // NDArray.equals compares contents.
    private static boolean isReplaced(Member member) {
        return member.parameter.getArray() != member.values;
    }
}
