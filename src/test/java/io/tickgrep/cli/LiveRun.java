package io.tickgrep.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.apache.flink.api.common.time.Deadline;

/** A run of tickgrep that follows a feed, and what it has printed so far. */
final class LiveRun implements AutoCloseable {
    static final Duration PATIENCE = Duration.ofMinutes(3);

    private final Path results = Files.createTempFile("results", ".txt");
    private final Path messages = Files.createTempFile("messages", ".txt");
    private final Process process;

    LiveRun(ProcessBuilder command) throws IOException {
        process = command.redirectOutput(results.toFile())
                .redirectError(messages.toFile())
                .start();
    }

    private LiveRun(List<String> words) throws IOException {
        process = new ThreadProcess(words, results, messages);
    }

    /** A process with --follow, and in CSV. */
    static LiveRun of(Object... arguments) throws IOException {
        return new LiveRun(command(List.of(), "--follow", "--format=csv", Outcome.words(arguments)));
    }

    /** The same in this process, at a fraction of the cost. It takes no signals, and its feed is no topic. */
    static LiveRun here(Object... arguments) throws IOException {
        return new LiveRun(Outcome.words("--follow", "--format=csv", Outcome.words(arguments)));
    }

    static ProcessBuilder command(List<String> javaFlags, Object... arguments) {
        return Jvm.java(Jvm.tickgrepsClasses(), javaFlags, Main.class.getName(), Outcome.words(arguments));
    }

    void send(List<String> lines) throws IOException {
        process.getOutputStream().write((String.join("\n", lines) + "\n").getBytes(StandardCharsets.UTF_8));
        process.getOutputStream().flush();
    }

    void send(String... lines) throws IOException {
        send(List.of(lines));
    }

    /** The whole lines of results, without the header or what Flink's client says. */
    List<String> rows() {
        String text = read(results);
        return text.substring(0, text.lastIndexOf('\n') + 1)
                .lines()
                .filter(line -> line.contains(",") && !line.startsWith("symbol,"))
                .toList();
    }

    String messages() {
        return read(messages);
    }

    void await(BooleanSupplier condition) throws InterruptedException {
        Deadline deadline = Deadline.fromNow(PATIENCE);
        for (boolean wasAlive = true; !condition.getAsBoolean(); Thread.sleep(50)) {
            assertThat(wasAlive && deadline.hasTimeLeft())
                    .as("%s%n%s", messages(), read(results))
                    .isTrue();
            wasAlive = process.isAlive();
        }
    }

    List<String> awaitRows(int count) throws InterruptedException {
        await(() -> rows().size() >= count);
        return rows();
    }

    /** Waits for a checkpoint that was begun after this call. */
    void awaitCheckpoint(Path folder) throws InterruptedException {
        long before = latestCheckpoint(folder);
        await(() -> latestCheckpoint(folder) > before + 1);
    }

    private static long latestCheckpoint(Path folder) {
        return Stream.of(Objects.requireNonNullElse(folder.toFile().list(), new String[0]))
                .filter(name -> Files.exists(folder.resolve(name).resolve("_metadata")))
                .mapToLong(name -> Long.parseLong(name.substring("chk-".length())))
                .max()
                .orElse(0);
    }

    /** Closes its standard input, and waits for it to end. */
    Outcome finish() throws IOException, InterruptedException {
        process.getOutputStream().close();
        return outcome();
    }

    /** As Ctrl-C does. Unlike the process, its handle leaves standard input open. */
    Outcome interrupt() throws InterruptedException {
        process.toHandle().destroy();
        return outcome();
    }

    Outcome outcome() throws InterruptedException {
        await(() -> !process.isAlive());
        return new Outcome(process.exitValue(), read(results), messages());
    }

    /** STOP is what Ctrl-Z does, and CONT goes on. */
    void signal(String name) throws IOException, InterruptedException {
        assertThat(new ProcessBuilder("sh", "-c", "kill -" + name + " " + process.pid())
                        .start()
                        .waitFor())
                .isZero();
    }

    void kill() {
        process.destroyForcibly().onExit().join();
    }

    private static String read(Path file) {
        return new String(Uncheck.get(() -> Files.readAllBytes(file)), StandardCharsets.UTF_8);
    }

    @Override
    public void close() throws IOException {
        kill();
        Files.delete(results);
        Files.delete(messages);
    }
}
