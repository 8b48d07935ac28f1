package io.tickgrep.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.tickgrep.Patterns;
import io.tickgrep.Tick;
import io.tickgrep.TickGrep;
import io.tickgrep.find.candle.RandomBars;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CandlesticksIT {
    private static final List<Tick> BARS = RandomBars.of("ACME", 1_500, 3);

    @TempDir
    Path folder;

    @Test
    void aFileAFeedAndTheLibraryAgree() throws Exception {
        List<String> lines = Stream.concat(
                        Stream.of("symbol,time,open,high,low,close"),
                        BARS.stream()
                                .map(bar -> String.join(
                                        ",",
                                        Outcome.words(
                                                bar.symbol(),
                                                bar.time(),
                                                bar.bar().open(),
                                                bar.high(),
                                                bar.low(),
                                                bar.close()))))
                .toList();
        List<String> rows = Outcome.of(
                        "--pattern=candlesticks", "--format=csv", Files.write(folder.resolve("bars.csv"), lines))
                .rows();
        assertThat(rows).hasSizeGreaterThan(1_000).isSortedAccordingTo(Comparator.comparing(row -> row.split(",")[4]));

        try (LiveRun run = LiveRun.here("--pattern=candlesticks", "-")) {
            run.send(lines);
            assertThat(run.finish().rows()).containsExactlyInAnyOrderElementsOf(rows);
        }
        assertThat(inLibrary(BARS))
                .containsExactlyInAnyOrderElementsOf(rows.stream()
                        .map(row -> row.substring(0, row.indexOf(",confirmed")))
                        .toList());
    }

    @Test
    void rowsWithOnePriceAreRefusedUntilTheyAreGathered() throws IOException {
        Path file = Walks.write(
                folder.resolve("ticks.csv"), BARS.stream().map(Tape::line).toList());

        Outcome.of("--pattern=hammer", file).assertRefused(2, "hammer needs the open, high and low", "--bars");
        assertThat(Outcome.of("--pattern=doji", "--bars=5m", "--format=csv", file)
                        .rows())
                .isNotEmpty()
                .allMatch(row -> row.startsWith("ACME,doji,neutral,confirmed,"));
    }

    @Test
    void theLibraryRefusesTicksWithOnePrice() {
        List<Tick> prices = BARS.stream().map(bar -> bar.withPrice(bar.close())).toList();

        assertThatThrownBy(() -> inLibrary(prices)).hasStackTraceContaining("Patterns.bars");
    }

    private static List<String> inLibrary(List<Tick> ticks) throws Exception {
        return TickGrep.find(
                        StreamExecutionEnvironment.createLocalEnvironment(1).fromData(ticks), Patterns.candlesticks())
                .map(match -> match.symbol() + "," + match.pattern() + "," + match.direction())
                .executeAndCollect(100_000);
    }
}
