package io.tickgrep.read;

import static org.assertj.core.api.Assertions.assertThat;

import io.tickgrep.clean.TickParts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Lines are read in batches up to the first quote, and one by one after it. Both ways must give the same. */
class RowBatchTest {
    private static final List<String> ODD_CELLS = List.of(
            "",
            " ",
            "NaN",
            "x",
            "#",
            "007",
            "0",
            "0.5",
            "-1.5",
            "1.",
            ".5",
            "1.2.3",
            " 12 ",
            "1e3",
            "12-3",
            "1234-",
            "123456789012345678",
            "1234567890123456789",
            "'GE",
            "'GE'",
            "BRK B",
            "ABCDEFGH",
            "ABCDEFGHI",
            "平安",
            "é",
            "Total",
            "1700000000",
            "1700000000123.5",
            "20240102",
            "2024-01-02",
            "2024-02-30",
            "2024-01-02 09:30",
            "1600-01-02 09:30:00",
            "2024-01-02 09:30:60",
            "2024-01-02 09:30:5",
            "2024-01-02 09:30:05.",
            "2024-01-02 09:30:05Z",
            "2024-01-02 09:30:05.1234567891",
            "2024-01-02 09:30:05+01:00",
            "2024-01-02 09:30:05x",
            "2024-01-02 00:00:00");

    private static final List<String> ODD_LINES =
            List.of("", "# a note", "symbol,time,price,volume", "A", "A,1,2,3,4,5");

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '@', textBlock = """
            , @ 2024-01-02 09:3%d:%02d      @ %d.%02d @ --zero=keep
            , @ 2024-01-02T09:3%d:%02d.25Z  @ %d.%d   @ --zone=Asia/Tokyo
            , @ 2024-01-02 09:3%d:%02d.125  @ %d%d    @ --zone=America/New_York
            , @ 2024-01-02 09:3%d:%02d-05:00 @ %d.%d  @ --zero=keep
            , @ 2024-0%d-02                 @ %d.%03d @ --zero=keep
            , @ 2024-0%d-02                 @ %d.%03d @ --time-format=yyyy-dd-MM
            ; @ 0%d/02/2024 09:30:%02d      @ %d,%d   @ --time-format=dd/MM/yyyy HH:mm:ss
            ; @ 2024-01-02 09:3%d:%02d      @ %d.%03d @ --decimal-mark=comma
            | @ 1700000%d%02d               @ %d.%d   @ --zero=keep
            - @ 1700000%d%02d000            @ %d.%d   @ --delimiter=-
            """)
    void givesTheRowsAndTheSummaryOfReadingOneByOne(char separator, String time, String price, String option)
            throws IOException {
        Random random = new Random(time.hashCode());
        List<String> lines = new ArrayList<>(List.of("symbol,time,price,volume".replace(',', separator)));
        for (int line = 0; line < 4000; line++) {
            String[] cells = {
                List.of("A", "GE", "BTC/USD", "600519").get(random.nextInt(4)),
                time.formatted(1 + line / 500, random.nextInt(60)),
                price.formatted(1 + random.nextInt(500), random.nextInt(100)),
                Integer.toString(random.nextInt(1000))
            };
            boolean mayBeOdd = line > 1500;
            if (mayBeOdd && random.nextInt(4) == 0) {
                cells[random.nextInt(cells.length)] = ODD_CELLS.get(random.nextInt(ODD_CELLS.size()));
            }
            lines.add(String.join(String.valueOf(separator), cells) + (line % 3 == 0 ? "\r" : ""));
            if (mayBeOdd && random.nextInt(60) == 0) {
                lines.add(ODD_LINES.get(random.nextInt(ODD_LINES.size())).replace(',', separator));
            }
        }

        Reading inBatches = read(lines, option);
        lines.set(1, '"' + lines.get(1).replaceFirst("\\" + separator, "\"" + separator));

        assertThat(inBatches.rows()).hasSizeGreaterThan(3000);
        assertThat(inBatches).isEqualTo(read(lines, option));
    }

    private Reading read(List<String> lines, String option) throws IOException {
        Path file = Files.write(folder.resolve("ticks.csv"), lines);
        ReadPlan plan = Reading.open(file, "--skip-bad-rows", option).planTicks(1, TickParts.ALL);
        return Reading.of(plan, plan.grouping().rowWidth());
    }
}
