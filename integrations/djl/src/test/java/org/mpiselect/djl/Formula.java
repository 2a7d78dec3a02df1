package org.mpiselect.djl;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDList;
import ai.djl.ndarray.types.Shape;
import ai.djl.nn.AbstractBlock;
import ai.djl.nn.Parameter;
import ai.djl.training.ParameterStore;
import ai.djl.util.PairList;
import java.util.List;
import java.util.function.BiFunction;

/** A block whose parameters are given tensors, in whatever layout and type they have. Integers are frozen. */
final class Formula extends AbstractBlock {
    private final BiFunction<NDArray, List<NDArray>, NDArray> formula;

    Formula(BiFunction<NDArray, List<NDArray>, NDArray> formula, NDArray... tensors) {
        this.formula = formula;
        for (int i = 0; i < tensors.length; i++) {
            addParameter(Parameter.builder()
                    .setName("p" + i)
                    .setType(Parameter.Type.WEIGHT)
                    .optArray(tensors[i])
                    .optRequiresGrad(tensors[i].getDataType().isFloating())
                    .build());
        }
    }

    @Override
    protected NDList forwardInternal(
            ParameterStore store, NDList inputs, boolean training, PairList<String, Object> options) {
        List<NDArray> tensors = getParameters().values().stream()
                .map(parameter -> store.getValue(parameter, inputs.head().getDevice(), training))
                .toList();
        return new NDList(formula.apply(inputs.head(), tensors));
    }

    @Override
    public Shape[] getOutputShapes(Shape[] inputs) {
        return new Shape[] {new Shape(inputs[0].get(0), 1)};
    }
}
