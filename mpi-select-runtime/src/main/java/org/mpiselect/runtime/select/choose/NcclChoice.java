package org.mpiselect.runtime.select.choose;

import java.nio.file.Path;
import java.util.List;
import org.mpiselect.MpiSelectionException;
import org.mpiselect.runtime.platform.FileAccess;
import org.mpiselect.runtime.platform.Host;
import org.mpiselect.runtime.select.discover.NcclDiscovery;
import org.mpiselect.runtime.select.identify.NcclFile;
import org.mpiselect.runtime.select.identify.UnusableLibraryException;
import org.mpiselect.runtime.select.settings.Setting;
import org.mpiselect.runtime.select.settings.SettingValue;
import org.mpiselect.runtime.select.settings.Settings;
import org.mpiselect.runtime.select.settings.SettingsLayer;

/** Chooses the NCCL library, without loading any. */
public final class NcclChoice {
    private NcclChoice() {}

    /** Returns the one that is loaded or that the setting names, or else the first usable one that is installed. */
    public static Path of(Host host, Path mpiPrefix) {
        SettingValue setting = Settings.of(SettingsLayer.EMPTY, host).value(Setting.NCCL);
        List<Path> loaded = NcclDiscovery.loaded(host);
        if (setting != null) {
            return named(setting, loaded, host);
        }
        if (!loaded.isEmpty()) {
            return firstUsable(
                    loaded, host, "The NCCL in this process cannot be used.", "Upgrade whatever has loaded it.");
        }
        return firstUsable(
                NcclDiscovery.search(host, mpiPrefix),
                host,
                "No usable libnccl.so.2 was found through " + NcclDiscovery.PLACES + ".",
                "Install NCCL, or name its file or prefix in MPI_SELECT_NCCL.");
    }

    private static Path named(SettingValue setting, List<Path> loaded, Host host) {
        Path named = firstUsable(
                FileAccess.path(setting.text()).isEmpty()
                        ? List.of()
                        : NcclDiscovery.at(host.in(setting.base()).resolve(setting.text())),
                host,
                "There is no usable NCCL at " + setting.quoted() + ".",
                "Give the path of libnccl.so.2 or of its prefix, or remove the setting.");
        // The calls would go to whichever the loader saw first.
        if (!loaded.isEmpty() && !loaded.contains(named)) {
            throw new MpiSelectionException("The NCCL at " + setting.quoted() + " cannot be used, since "
                    + loaded.get(0) + " is already loaded in this process. Name that one, or remove the setting.");
        }
        return named;
    }

    private static Path firstUsable(List<Path> candidates, Host host, String problem, String cure) {
        StringBuilder reasons = new StringBuilder();
        for (Path candidate : candidates) {
            try {
                NcclFile.requireUsable(candidate, host);
                return candidate;
            } catch (UnusableLibraryException e) {
                reasons.append(' ').append(candidate).append(": ").append(e.getMessage());
            }
        }
        throw new MpiSelectionException(problem + reasons + " " + cure);
    }
}
