package org.mpiselect.runtime.select.identify;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.mpiselect.MpiSelectionException;
import org.mpiselect.binding.OwnLibrary;
import org.mpiselect.binding.SignalSwitches;
import org.mpiselect.runtime.platform.Host;
import org.mpiselect.runtime.platform.jvm.ClassPaths;
import org.mpiselect.runtime.platform.jvm.HelperJvm;
import org.mpiselect.runtime.platform.jvm.Jvm;
import org.mpiselect.runtime.select.discover.Dependencies;

/** Runs {@link ProbeMain} on one library, with a deadline and a limit on its output. */
public final class Probe {
    /** A real report is under 16 KiB. */
    private static final int OUTPUT_LIMIT = 1 << 20;

    private static final int SHOWN_CHARACTERS = 300;
    private static final int EXIT_SECONDS = 10;
    private static final int KILLED_BY_SIGNAL = 128;

    /** A preloaded MPI would answer in the candidate's place. */
    private static final List<String> NOT_INHERITED = List.of("LD_PRELOAD", "LD_DEBUG");

    private static final List<String> JVM_OPTIONS = List.of(
            "--enable-native-access=ALL-UNNAMED",
            "-Xmx32m",
            "-XX:+IgnoreUnrecognizedVMOptions",
            "-XX:+ErrorFileToStdout",
            "-XX:-CreateCoredumpOnCrash",
            "-XX:CompressedClassSpaceSize=32m",
            "-XX:ReservedCodeCacheSize=16m");

    private Probe() {}

    static ProbeResult run(Path library, List<Path> preloads, Host host, int seconds) throws UnusableLibraryException {
        Process child = start(library, preloads, host, seconds);
        FutureTask<byte[]> reading = new FutureTask<>(new Reading(child));
        Thread reader = new Thread(reading, "mpi-select probe");
        reader.setDaemon(true);
        reader.start();
        try {
            byte[] output = reading.get(seconds, TimeUnit.SECONDS);
            if (output.length > OUTPUT_LIMIT) {
                throw new UnusableLibraryException("It printed more than the limit of 1 MiB when it was loaded.");
            }
            return read(new String(output, StandardCharsets.UTF_8), child, library, host);
        } catch (TimeoutException e) {
            throw new UnusableLibraryException("It hangs when it is loaded: no answer came within " + seconds
                    + " s. If its file system is just slow, raise MPI_SELECT_PROBE_TIMEOUT.");
        } catch (ExecutionException e) {
            throw new UnusableLibraryException("Its probe could not be read: " + e.getCause() + ".");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new MpiSelectionException("Interrupted while examining " + library + ".", e);
        } finally {
            child.destroyForcibly();
        }
    }

    /** Returns the builder of a small JVM that can call native code. */
    public static ProcessBuilder builder(Host host, Class<?> mainClass, List<String> arguments) {
        List<String> words = new ArrayList<>(JVM_OPTIONS);
        if (!OwnLibrary.isAllowed()) {
            words.add("-D" + OwnLibrary.FORBIDDEN + "=true");
        }
        for (Map.Entry<String, String> property : host.properties().entrySet()) {
            String name = property.getKey();
            if (name.startsWith("jna.") || name.equals("java.io.tmpdir") || name.equals("mpiselect.backend")) {
                words.add("-D" + name + "=" + property.getValue());
            }
        }
        words.addAll(List.of("-cp", ClassPaths.join(ClassPaths.ofLibrary()), mainClass.getName()));
        words.addAll(arguments);
        ProcessBuilder builder = HelperJvm.builder(Jvm.executable(), host, words);
        builder.environment().keySet().removeAll(NOT_INHERITED);
        return builder;
    }

    private static Process start(Path library, List<Path> preloads, Host host, int seconds) {
        List<String> arguments = new ArrayList<>(List.of(library.toString(), Integer.toString(seconds)));
        for (Path preload : preloads) {
            arguments.add(preload.toString());
        }
        ProcessBuilder builder = builder(host, ProbeMain.class, arguments);
        Map<String, String> environment = builder.environment();
        environment.keySet().removeAll(SignalSwitches.UNSET);
        environment.putAll(SignalSwitches.SET);
        environment.put("LD_LIBRARY_PATH", ProbeCache.loaderPath(host));
        // UCX's memory hooks take 0.4 s to install, and nothing is sent here.
        environment.put("UCX_MEM_EVENTS", "no");
        try {
            return builder.start();
        } catch (IOException e) {
            throw new MpiSelectionException(
                    "Cannot start " + Jvm.executable() + " to examine " + library + ": " + e.getMessage()
                            + ". The Java runtime must include its launcher, and be allowed to start a process.",
                    e);
        }
    }

    private static ProbeResult read(String output, Process child, Path library, Host host)
            throws UnusableLibraryException, InterruptedException {
        int start = output.lastIndexOf(ProbeMain.REPORT);
        String report = start < 0 ? "" : output.substring(start + ProbeMain.REPORT.length());
        String detail = report.substring(report.indexOf('\n') + 1);
        if (report.startsWith(ProbeMain.NO_BACKEND)) {
            throw new MpiSelectionException(detail.strip());
        }
        if (report.startsWith(ProbeMain.REFUSED)) {
            String cause = detail.strip().replace("Cannot load " + library + ": ", "");
            throw new UnusableLibraryException(
                    "It cannot be loaded: " + cause + "." + Dependencies.blame(library, host));
        }
        Optional<ProbeResult> result =
                report.startsWith(ProbeMain.LOADED) ? ProbeResult.decode(detail) : Optional.empty();
        if (result.isPresent()) {
            return result.get();
        }
        throw new UnusableLibraryException(death(output, child) + Dependencies.blame(library, host));
    }

    private static String death(String output, Process child) throws InterruptedException {
        int status = child.waitFor(EXIT_SECONDS, TimeUnit.SECONDS) ? child.exitValue() : -1;
        Matcher signal = Pattern.compile("(?m)^# +(SIG[A-Z]+) ").matcher(output);
        if (signal.find()) {
            return "It crashes when it is loaded, with " + signal.group(1) + ".";
        }
        String said = output.substring(0, Math.min(output.length(), SHOWN_CHARACTERS))
                .strip()
                .replace('\n', ' ');
        return (status > KILLED_BY_SIGNAL ? "It crashes when it is loaded" : "Loading it ends the process")
                + " (status " + status + (said.isEmpty() ? "" : ": " + said) + ").";
    }

    private record Reading(Process child) implements Callable<byte[]> {
        @Override
        public byte[] call() throws IOException {
            child.getOutputStream().close();
            return child.getInputStream().readNBytes(OUTPUT_LIMIT + 1);
        }
    }
}
