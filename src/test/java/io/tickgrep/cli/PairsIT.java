package io.tickgrep.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.io.EndianUtils;
import org.apache.parquet.format.Util;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A finder together with a later step. */
class PairsIT extends OnMiniCluster {
    @TempDir
    Path folder;

    private Path days(int... prices) throws IOException {
        return Walks.write(
                folder.resolve("days.csv"),
                IntStream.range(0, prices.length)
                        .mapToObj(day -> "A," + LocalDate.of(2020, 1, 1).plusDays(day) + "," + prices[day])
                        .toList());
    }

    @Test
    void whatMovesAgainstTheExampleIsNotAmongTheMostSimilar() throws IOException {
        Path falling = days(90, 85, 70, 68, 60, 55, 50, 45, 40, 22, 21, 10, 9, 2, 1);
        assertThat(Outcome.of("--like=1,2,3,4,5", "--length=5", "--format=csv", falling)
                        .rows())
                .isEmpty();
        assertThat(Outcome.of("--like=5,4,3,2,1", "--length=5", "--format=csv", falling)
                        .rows())
                .isNotEmpty();
    }

    @Test
    void parquetColumnsWithNoValueKeepTheirTypes() throws IOException {
        Path prices = days(1, 2, 3);
        String shown = "--show=rsi(14) AS rsi, close > sma(9) AS up, prev(ts, 9) AS earlier";
        assertThat(parquetTypes("--pattern=any", shown, "--trades", "--hold=1", "--if=close > 5", prices))
                .contains("rsi DOUBLE", "up BOOLEAN", "earlier INT64", "outcome BYTE_ARRAY", "bars_held INT64", "r DOUBLE");
        String query = "--query=SELECT * FROM t MATCH_RECOGNIZE (ORDER BY ts MEASURES A.price AS top"
                + " PATTERN (A) DEFINE A AS price > 5)";
        assertThat(parquetTypes(query, "--show=rsi(14) AS rsi", prices)).containsExactly("top DOUBLE", "rsi DOUBLE");
    }

    private List<String> parquetTypes(Object... arguments) throws IOException {
        Path file = folder.resolve("found.parquet");
        Outcome.of(List.of(arguments), "--output", file).succeeded();
        byte[] bytes = Files.readAllBytes(file);
        int length = EndianUtils.readSwappedInteger(bytes, bytes.length - 8);
        return Util.readFileMetaData(new ByteArrayInputStream(bytes, bytes.length - 8 - length, length))
                .getSchema()
                .stream()
                .skip(1)
                .map(column -> column.getName() + " " + column.getType())
                .toList();
    }

    @Test
    void aFeedCountsEventsAsEvents() throws Exception {
        try (LiveRun run = LiveRun.of("--pattern=shapes", "--events", "-")) {
            run.send(Files.readAllLines(days(1, 2, 3)));
            assertThat(run.finish().succeeded().messages()).contains("1 symbol, 0 events");
        }
    }
}
