package org.mpiselect.runtime.platform.jvm;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.PlatformManagedObject;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** The stacks of this JVM's virtual threads. Only a dump to a file lists them, and only from Java 21 on. */
public final class VirtualThreadDump {
    private static final Pattern HEADER = Pattern.compile("#\\d+ \".*\" virtual\\b.*");

    private VirtualThreadDump() {}

    public static boolean isCarrier(Thread thread) {
        return thread.getClass().getName().equals("jdk.internal.misc.CarrierThread");
    }

    /**
     * Returns the frames of each virtual thread, innermost first.
     *
     * @throws IOException if this JVM cannot make the dump
     */
    public static List<List<String>> take() throws IOException {
        Path folder = Files.createTempDirectory("mpi-select-threads");
        Path file = folder.toAbsolutePath().resolve("dump");
        try {
            dump(file);
            List<List<String>> threads = new ArrayList<>();
            for (String thread : Files.readString(file).split("\n\n")) {
                if (thread.strip().lines().limit(1).anyMatch(HEADER.asMatchPredicate())) {
                    threads.add(thread.strip()
                            .lines()
                            .skip(1)
                            .map(line -> line.strip().replaceFirst("^at ", ""))
                            .filter(line -> !line.startsWith("- "))
                            .toList());
                }
            }
            return threads;
        } finally {
            Files.deleteIfExists(file);
            Files.delete(folder);
        }
    }

    private static void dump(Path file) throws IOException {
        try {
            Class<? extends PlatformManagedObject> bean =
                    Class.forName("com.sun.management.HotSpotDiagnosticMXBean").asSubclass(PlatformManagedObject.class);
            Class<?> format = Class.forName(bean.getName() + "$ThreadDumpFormat");
            bean.getMethod("dumpThreads", String.class, format)
                    .invoke(
                            ManagementFactory.getPlatformMXBean(bean),
                            file.toString(),
                            format.getField("TEXT_PLAIN").get(null));
        } catch (ReflectiveOperationException e) {
            throw new IOException("This JVM cannot list its virtual threads.", e);
        }
    }
}
