package org.mpiselect.binding;

import java.io.File;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The places for temporary files. In a container {@code /tmp} may be read-only, full or closed to execution. */
public final class TemporaryFolders {
    private TemporaryFolders() {}

    /** Returns the absolute paths to try, best first, given {@code java.io.tmpdir} and the variables. */
    public static List<String> places(String property, Map<String, String> environment) {
        Set<String> places = new LinkedHashSet<>();
        if (!property.equals("/tmp") && !property.isEmpty()) {
            places.add(new File(property).getAbsolutePath());
        }
        for (String place : List.of("TMPDIR", "/tmp", "/var/tmp", "/dev/shm", "XDG_RUNTIME_DIR", "HOME", "PWD")) {
            String path = place.startsWith("/") ? place : environment.getOrDefault(place, "");
            if (!path.isEmpty()) {
                places.add(new File(path).getAbsolutePath());
            }
        }
        return List.copyOf(places);
    }

    /** Returns the places of this process. */
    public static List<String> places() {
        return places(System.getProperty("java.io.tmpdir", "/tmp"), System.getenv());
    }

    /** Tells whether files can be made in a folder. */
    public static boolean isWritable(File folder) {
        return folder.isDirectory() && folder.canWrite() && folder.canExecute();
    }
}
