package org.mpiselect.runtime;

import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.mpiselect.runtime.platform.Host;
import org.mpiselect.runtime.select.choose.InheritedChoice;
import org.mpiselect.runtime.select.settings.Setting;
import org.mpiselect.runtime.select.settings.Settings;
import org.mpiselect.runtime.select.settings.SettingsLayer;

/** The setting {@code own-native-code}. A buffer may need native code before any library is selected. */
final class OwnCodeSetting implements BooleanSupplier {
    private @Nullable Settings settings;

    /** Without settings, it reads them when it is first asked. */
    OwnCodeSetting(@Nullable Settings settings) {
        this.settings = settings;
    }

    @Override
    public boolean getAsBoolean() {
        if (settings == null) {
            settings = InheritedChoice.settings(SettingsLayer.EMPTY, Host.current());
        }
        return settings.flag(Setting.OWN_NATIVE_CODE).orElse(true);
    }
}
