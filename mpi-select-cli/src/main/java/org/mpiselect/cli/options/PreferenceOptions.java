package org.mpiselect.cli.options;

import java.util.Map;
import org.mpiselect.EnvironmentMode;
import org.mpiselect.Fabric;
import org.mpiselect.MpiSelector;

/** The flags about fabrics, GPUs and the environment. */
final class PreferenceOptions extends FlagGroup {
    private final Flag<String> fabric = text("FABRIC", "--fabric");
    private final Flag<String> requiredFabric = text("FABRIC", "--require-fabric");
    private final Flag<Boolean> gpuBuffers = negatable("--gpu-buffers");
    private final Flag<Boolean> ownGpuIpc = negatable("--own-gpu-ipc");
    private final Flag<String> mode = text("MODE", "--env-mode");
    private final Flag<String> keptVariables = list("NAME", "--keep-variable");
    private final Flag<String> setVariables = pairs("NAME=VALUE", "--set-variable");
    private final Flag<String> disabledRules = list("ID", "--disable-rule");

    MpiSelector addTo(MpiSelector original) {
        MpiSelector selector =
                fabric.addTo(original, (next, word) -> next.fabric(Flags.constant("--fabric", Fabric.class, word)));
        selector = requiredFabric.addTo(
                selector, (next, word) -> next.requireFabric(Flags.constant("--require-fabric", Fabric.class, word)));
        selector = gpuBuffers.addTo(selector, MpiSelector::gpuBuffers);
        selector = ownGpuIpc.addTo(selector, MpiSelector::ownGpuIpc);
        selector = mode.addTo(
                selector,
                (next, word) -> next.environmentMode(Flags.constant("--env-mode", EnvironmentMode.class, word)));
        for (String name : keptVariables.values()) {
            selector = selector.keepVariable(name.strip());
        }
        for (Map.Entry<String, String> variable : setVariables.pairs().entrySet()) {
            selector = selector.setVariable(variable.getKey(), variable.getValue());
        }
        for (String rule : disabledRules.values()) {
            selector = selector.disableRule(rule.strip());
        }
        return selector;
    }
}
