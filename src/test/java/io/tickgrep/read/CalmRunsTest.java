package io.tickgrep.read;

import static org.assertj.core.api.Assertions.assertThat;

import io.tickgrep.clean.TickParts;
import io.tickgrep.clean.bars.BarSize;
import io.tickgrep.clean.bars.Session;
import io.tickgrep.clean.bars.TimeSpan;
import io.tickgrep.read.options.ReadArguments;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Taking calm trades together changes no bar and no line of the summary, whatever lies between them. */
class CalmRunsTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "1, --zero=skip",
        "2, --max-jump=1%",
        "3, --zone=America/New_York",
        "4, --zero=keep",
        "5, --duplicates=keep",
        "6, --symbol=A"
    })
    void barsAreThoseOfEveryTick(long seed, String option) throws IOException {
        ReadPlan plan = ReadArguments.open(
                        option,
                        Files.write(folder.resolve("trades.csv"), trades(new Random(seed)))
                                .toString())
                .planTicks(1, TickParts.ALL);
        Session hours = seed % 2 == 0
                ? Session.allDay(null)
                : Session.between(
                        Duration.ofMinutes(61).toNanos(),
                        Duration.ofHours(23).toNanos(),
                        ZoneId.of("America/New_York"));
        for (Duration length : List.of(Duration.ofSeconds(20), Duration.ofMinutes(7), Duration.ofDays(1))) {
            BarSize size = new BarSize(TimeSpan.of(length), hours);
            int[] joined = {0};
            int[] all = {0};

            assertThat(Cleaning.bars(plan, size, true, joined)).isEqualTo(Cleaning.bars(plan, size, false, all));
            assertThat(joined[0]).isLessThan(all[0] * 3 / 4);
        }
    }

    /** With ties, repeats, zeros, spikes, gaps, missing volumes, changing places and a change of the clocks. */
    private static List<String> trades(Random random) {
        List<String> lines = new ArrayList<>(List.of("time,trade_id,price,size"));
        ZonedDateTime time = ZonedDateTime.of(2024, 11, 2, 22, 30, 0, 0, ZoneId.of("America/New_York"));
        long cents = 10_000;
        for (int id = 1; id < 20_000; id++) {
            time = time.plusSeconds(random.nextInt(2000) == 0 ? 5000 : random.nextInt(3));
            cents = Math.max(
                    500, cents + random.nextInt(7) - 3 + (random.nextInt(500) == 0 ? random.nextInt(8001) - 4000 : 0));
            BigDecimal price = random.nextInt(300) == 0
                    ? BigDecimal.ZERO
                    : BigDecimal.valueOf(cents, 2).stripTrailingZeros();
            String size = random.nextInt(50) == 0
                    ? ""
                    : BigDecimal.valueOf(random.nextInt(900), random.nextInt(9) / 8)
                            .toPlainString();
            lines.add(time.format(DateTimeFormatter.ISO_OFFSET_DATE_TIME) + "," + id + "," + price.toPlainString() + ","
                    + size);
            if (random.nextInt(100) == 0) {
                lines.add(lines.get(lines.size() - 1));
            }
        }
        return lines;
    }
}
