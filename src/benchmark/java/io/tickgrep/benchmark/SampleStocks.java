package io.tickgrep.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;

/** Writes data/stocks: two years of daily bars of made-up companies. They are random walks, so no shape has an edge. */
final class SampleStocks {
    private static final List<String> SYMBOLS =
            List.of("ASPEN", "ELM", "HAZEL", "LARCH", "OLIVE", "PINE", "POPLAR", "SPRUCE", "WILLOW", "YEW");
    private static final int STEPS_A_DAY = 13;

    private SampleStocks() {}

    public static void main(String[] arguments) throws IOException {
        Random random = new Random(9);
        Path folder = Files.createDirectories(Path.of("data", "stocks"));
        for (String symbol : SYMBOLS) {
            Files.writeString(folder.resolve(symbol + ".csv"), String.join("\n", bars(random)) + "\n");
        }
    }

    private static List<String> bars(Random random) {
        List<String> lines = new ArrayList<>(List.of("Date,Open,High,Low,Close,Volume"));
        double price = 20 + 150 * random.nextDouble();
        for (LocalDate day = LocalDate.of(2024, 1, 2); day.getYear() < 2026; day = day.plusDays(1)) {
            if (day.getDayOfWeek().compareTo(DayOfWeek.FRIDAY) > 0) {
                continue;
            }
            double open = price * Math.exp(0.004 * random.nextGaussian());
            double high = open;
            double low = open;
            price = open;
            for (int step = 0; step < STEPS_A_DAY; step++) {
                price *= Math.exp(0.004 * random.nextGaussian());
                high = Math.max(high, price);
                low = Math.min(low, price);
            }
            long volume = 200 * Math.round(4e5 * (high - low) / open * (0.7 + 0.6 * random.nextDouble()));
            lines.add(String.format(Locale.ROOT, "%s,%.2f,%.2f,%.2f,%.2f,%d", day, open, high, low, price, volume));
        }
        return lines;
    }
}
