package io.tickgrep.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** A symbol whose ticks are spread over the partitions of a topic. */
class KafkaOrderIT {
    private static Broker broker;

    @TempDir
    Path folder;

    @BeforeAll
    static void start(@TempDir Path home) throws Exception {
        broker = new Broker(home);
    }

    @AfterAll
    static void stop() {
        broker.close();
    }

    @Test
    void aDelayOrdersASymbolThatIsSpreadOverPartitions() throws Exception {
        Tape tape = Tape.of(Tape.lines(2), folder, "--bars=1m");
        List<String> options = inSmallFetches("spread", "--max-delay=1s");
        broker.send("spread", tape.lines(), (number, line) -> number % 3);
        broker.send("spread", List.of("LAST,2030-01-01T00:00:00Z,1"), (number, line) -> 0);
        try (LiveRun run = LiveRun.of(Tape.EVERY_PATTERN, "--bars=1m", options)) {
            assertThat(run.awaitRows(tape.matches().size())).containsExactlyInAnyOrderElementsOf(tape.matches());
            assertThat(run.interrupt().messages()).doesNotContain("late");
        }
    }

    @Test
    void whatCameDuringAPauseIsPutInOrder() throws Exception {
        Walks walks = Walks.of(1, 1, 20_000);
        List<String> lines = walks.lines();
        List<String> options = inSmallFetches("paused", "--max-delay=3s");
        broker.send("paused", lines.subList(0, 100), (number, line) -> number % 3);
        try (LiveRun run = LiveRun.of(options)) {
            run.awaitRows(1);
            Thread.sleep(300);
            run.signal("STOP");
            broker.send("paused", lines.subList(100, lines.size()), (number, line) -> number % 3);
            Thread.sleep(3000);
            run.signal("CONT");
            run.await(() -> run.rows().size() >= walks.vShapes().size()
                    || !run.messages().isEmpty());

            assertThat(run.messages()).isEmpty();
            assertThat(Walks.firstSevenColumns(run.rows())).isEqualTo(walks.vShapes());
        }
    }

    @Test
    @Timeout(value = 10, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void aBacklogIsPutInOrderThoughTheReaderStalls() throws Exception {
        Walks walks = Walks.of(1, 1, 200_000);
        List<String> options = inSmallFetches("stalled", "--max-delay=1s");
        broker.send("stalled", walks.lines(), (number, line) -> number % 3);
        Process process = LiveRun.command(List.of(), "--follow", "--format=csv", options)
                .redirectErrorStream(true)
                .start();
        try (BufferedReader printed = process.inputReader(StandardCharsets.UTF_8)) {
            assertThat(printed.readLine()).startsWith("symbol,");
            // Longer than a gap in a partition is waited for.
            Thread.sleep(45_000);

            for (String match : walks.vShapes()) {
                assertThat(printed.readLine()).startsWith(match);
            }
        } finally {
            process.destroyForcibly();
        }
    }

    /** Makes a topic. Each of its partitions comes in many fetches, and runs ahead of the others by turns. */
    private List<String> inSmallFetches(String topic, String delay) throws Exception {
        Path config = Files.writeString(folder.resolve("kafka.properties"), "max.partition.fetch.bytes=1");
        return Outcome.words(delay, "--columns", Tape.HEADER, "--kafka-config", config, broker.create(topic, 4));
    }
}
