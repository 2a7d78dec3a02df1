package org.mpiselect.runtime.launch;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.mpiselect.runtime.launch.job.JobRequest;
import org.mpiselect.runtime.platform.FileAccess;
import org.mpiselect.runtime.platform.Host;
import org.mpiselect.runtime.platform.jvm.ClassArchive;
import org.mpiselect.runtime.platform.jvm.Jvm;

/** Chooses the class-data archive of a local job's ranks. */
final class RankArchive {
    /** With one of these the user has an archive of their own, or the JVM could not use ours. */
    private static final Pattern EXCLUDING =
            Pattern.compile("-(Xshare|Xbootclasspath|Xrun|javaagent|agent|Djava\\.system\\.class|Djdk\\.util\\.jar"
                    + "|-(patch-module|upgrade-module-path|limit-modules|module-path)|p$"
                    + "|XX:[+-]?(\\w*Shared|AOT|ArchiveClasses|DumpLoadedClassList))");

    /** An archive fits only the JVMs that agree in these. */
    private static final Pattern DECIDING = Pattern.compile(
            "-(Xm[sx]|-enable-preview|XX:[+-]?(MaxHeapSize|MaxRAM|UseZGC|ZGenerational"
                    + "|UseCompressed|UseCompactObjectHeaders|ObjectAlignmentInBytes|CompactStrings|UnlockExperimental))");

    /** A heap near 32 GiB has wider references. */
    private static final long NARROW_HEAP_KIB = 30L << 20;

    /** From this release on, most messages about archives have the tag {@code aot}. */
    private static final int LOGS_AOT = 25;

    private RankArchive() {}

    /**
     * Returns the options that use the archive or that list classes for it, spelled for the rank's script.
     *
     * @param given the options of the user and the site
     */
    static List<String> options(
            JobRequest job, JobFolders folders, Path java, List<Path> classPath, List<String> given) {
        Host host = job.choice().host();
        Optional<Path> folder = ClassArchive.folder(host);
        if (folder.isEmpty()
                || !job.isLocal()
                || job.settings().debugRank != null
                || given.stream().anyMatch(option -> EXCLUDING.matcher(option).lookingAt())) {
            return List.of();
        }
        // A JVM archives nothing from a folder, nor from what follows one.
        List<Path> jars = classPath.stream().takeWhile(Files::isRegularFile).toList();
        List<String> options = deciding(job, given);
        UUID name =
                UUID.nameUUIDFromBytes(List.of(java, jars, options).toString().getBytes(StandardCharsets.UTF_8));
        ClassArchive archive = new ClassArchive(folder.get().resolve("ranks-" + name), java, jars, options);
        if (archive.isCurrent()) {
            String quiet = "-Xlog:cds*=off" + (Jvm.feature(java) >= LOGS_AOT ? ",aot*=off" : "");
            return List.of(RankScript.word("-XX:SharedArchiveFile=" + archive.file()), RankScript.word(quiet));
        }
        if (!archive.prepare()) {
            return List.of();
        }
        Path list = folders.local().resolve("loaded-classes");
        folders.afterSuccess(() -> archive.writeInBackground(list, host));
        return List.of(RankScript.onlyFor(0, "-XX:DumpLoadedClassList=" + list));
    }

    private static List<String> deciding(JobRequest job, List<String> given) {
        List<String> options = new ArrayList<>(List.of(JvmDefaults.NATIVE_ACCESS));
        double percent = 75.0 / job.placement().ranks();
        Matcher memory = Pattern.compile("MemTotal: *(\\d{1,18})")
                .matcher(FileAccess.text(Path.of("/proc/meminfo")).orElse(""));
        if (memory.find() && Long.parseLong(memory.group(1)) * percent / 100 > NARROW_HEAP_KIB) {
            options.add("-XX:MaxRAMPercentage=" + percent);
        }
        given.stream().filter(option -> DECIDING.matcher(option).lookingAt()).forEach(options::add);
        return options;
    }
}
