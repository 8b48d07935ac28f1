package io.tickgrep.benchmark;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.apache.flink.util.FileUtils;

/**
 * A whole process, timed.
 *
 * @param busyCores its processor time over its length
 * @param peakMegabytes the most resident memory; 0 where the system does not say
 * @param lastStepSeconds from when tickgrep's last task began until the end; 0 where the system does not say
 */
record Measurement(double seconds, double busyCores, long peakMegabytes, double lastStepSeconds) {
    static final Path LOG = Contender.FOLDER.resolve("last-run.log");

    /** The median run. The output of the last one is left in place. */
    static Measurement of(Contender contender) throws IOException, InterruptedException {
        List<Measurement> runs = new ArrayList<>();
        for (int run = 0; run < contender.repeats(); run++) {
            runs.add(once(contender));
        }
        runs.sort(Comparator.comparingDouble(Measurement::seconds));
        return runs.get(runs.size() / 2);
    }

    static Measurement once(Contender contender) throws IOException, InterruptedException {
        return once(contender, false);
    }

    /** Watching for the last step takes a little of the machine. */
    static Measurement once(Contender contender, boolean watchesLastStep) throws IOException, InterruptedException {
        FileUtils.deleteFileOrDirectory(Contender.OUTPUT.toFile());
        Files.createDirectories(Contender.FOLDER);
        ProcessBuilder command = new ProcessBuilder(contender.command())
                .redirectErrorStream(true)
                .redirectOutput(LOG.toFile());
        command.environment().put("JAVA_HOME", System.getProperty("java.home"));
        command.environment().put("JAVA_OPTS", contender.javaFlags());
        command.environment().put("XDG_CACHE_HOME", Contender.FOLDER.toString());
        long start = System.nanoTime();
        Process process = command.start();
        long peak = 0;
        Duration busy = Duration.ZERO;
        long lastStep = 0;
        for (long asked = start; !process.waitFor(50, TimeUnit.MILLISECONDS); asked = System.nanoTime()) {
            // It may have begun just after the look before.
            lastStep = lastStep == 0 && watchesLastStep && isInLastStep(process) ? asked : lastStep;
            peak = Math.max(peak, peakMegabytes(process));
            busy = process.info().totalCpuDuration().orElse(busy);
        }
        long end = System.nanoTime();
        double nanoseconds = end - start;
        if (process.exitValue() != 0) {
            throw new IOException(contender.name() + " failed:\n" + Files.readString(LOG));
        }
        return new Measurement(
                nanoseconds / 1e9, busy.toNanos() / nanoseconds, peak, lastStep == 0 ? 0 : (end - lastStep) / 1e9);
    }

    /** Flink names a thread for its task. */
    private static boolean isInLastStep(Process process) {
        try (Stream<Path> threads = Files.list(Path.of("/proc/" + process.pid() + "/task"))) {
            return threads.anyMatch(thread ->
                    Uncheck.get(() -> Files.readString(thread.resolve("comm"))).startsWith("order results"));
        } catch (IOException | UncheckedIOException endedOrNotLinux) {
            return false;
        }
    }

    private static long peakMegabytes(Process process) {
        try {
            return Files.readAllLines(Path.of("/proc/" + process.pid() + "/status")).stream()
                    .filter(line -> line.startsWith("VmHWM:"))
                    .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")) / 1024)
                    .sum();
        } catch (IOException endedOrNotLinux) {
            return 0;
        }
    }
}
