package io.tickgrep.find.pattern;

import io.tickgrep.Tick;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Each chart shape as a textbook draws it, and prices that follow such a sketch. */
public final class Sketches {
    /** Corners, each as the ticks since the one before and a price. All end in a breakout. */
    static final Map<String, String> SHAPES = new TreeMap<>();

    /** The ticks before a planted shape. */
    static final int LEAD_IN = 100;

    static {
        String doubleBottom = "0:120 20:100 10:110 10:100.5 14:114";
        String tripleBottom = "0:120 20:100 9:109 9:100.5 9:109.5 9:100 14:114";
        String shoulders = "0:122 16:104 7:110 11:98 11:110 7:104 11:115";
        String flag = "0:99 12:98 8:116 4:111 3:114.5 4:109.5 7:120";
        String pennant = "0:99 12:98 8:116 4:109 4:114.5 3:111 6:120";
        String ascending = "0:92 12:110 10:100 10:110 7:103 7:110 5:105.5 9:116";
        mirrored("double-bottom", "double-top", doubleBottom);
        mirrored("triple-bottom", "triple-top", tripleBottom);
        mirrored("inverse-head-and-shoulders", "head-and-shoulders", shoulders);
        mirrored("bull-flag", "bear-flag", flag);
        mirrored("bull-pennant", "bear-pennant", pennant);
        mirrored("ascending-triangle", "descending-triangle", ascending);
        mirrored("rising-wedge", "falling-wedge", "0:88 12:106 8:96 12:109 7:102.5 8:111 5:107 4:111 12:98");
        SHAPES.put("rectangle", "0:92 14:110 8:100 8:110 8:100 8:110 8:100 14:116");
        SHAPES.put("symmetrical-triangle", "0:92 14:113 11:98 10:110.5 8:100.5 7:108.5 5:102.3 10:115");
        SHAPES.put("broadening", "0:96 10:107 5:102 7:109 8:99.5 10:112 11:96 20:122");
        SHAPES.put("cup-and-handle", "0:96 16:115 5:108 6:103 7:100.5 6:100 6:100.5 7:103 6:108 5:115 7:110 10:120");
    }

    private Sketches() {}

    private static void mirrored(String name, String mirror, String corners) {
        SHAPES.put(name, corners);
        SHAPES.put(
                mirror,
                Stream.of(corners.split(" "))
                        .map(corner -> corner.split(":")[0] + ":" + (210 - Double.parseDouble(corner.split(":")[1])))
                        .collect(Collectors.joining(" ")));
    }

    /** Straight legs that take {@code stretch} times their ticks, with noise of this deviation on each price. */
    static List<BigDecimal> prices(String corners, double stretch, double noise, Random random) {
        List<BigDecimal> prices = new ArrayList<>();
        double from = 0;
        for (String corner : corners.split(" ")) {
            int ticks = Math.max(1, (int) Math.round(stretch * Integer.parseInt(corner.split(":")[0])));
            double to = Double.parseDouble(corner.split(":")[1]);
            for (int tick = 1; tick <= ticks; tick++) {
                double price = from + (to - from) * tick / ticks + noise * random.nextGaussian();
                prices.add(cents(price));
            }
            from = to;
        }
        return prices;
    }

    /** One sketch after another, a tick a minute. The last is left forming. */
    public static List<Tick> everyShape(String symbol, long seed) {
        Random random = new Random(seed);
        List<Tick> ticks = new ArrayList<>();
        for (String corners : SHAPES.values()) {
            for (BigDecimal price : prices("0:105 30:105 20:" + corners.substring(2), 1.5, 0.15, random)) {
                ticks.add(Tick.of(symbol, Instant.ofEpochSecond(1_700_000_000 + 60L * ticks.size()), price));
            }
        }
        return ticks.subList(0, ticks.size() - 12);
    }

    /** The shape after a random walk, as single prices or as bars with wicks. */
    static List<Tick> planted(String shape, double stretch, double noise, boolean asBars, Random random) {
        List<BigDecimal> prices = new ArrayList<>(prices(SHAPES.get(shape), stretch, noise, random));
        for (int tick = 0; tick < LEAD_IN; tick++) {
            prices.add(0, prices.get(0).add(cents(noise * random.nextGaussian())));
        }
        return asBars ? bars(prices, noise, random) : Trial.ticks(prices);
    }

    /** Each bar opens at the close before it. */
    static List<Tick> bars(List<BigDecimal> closes, double wick, Random random) {
        List<Tick> bars = new ArrayList<>();
        BigDecimal open = closes.get(0);
        for (BigDecimal close : closes) {
            BigDecimal high = open.max(close).add(cents(wick * random.nextDouble()));
            BigDecimal low = open.min(close).subtract(cents(wick * random.nextDouble()));
            bars.add(Tick.of("ACME", Instant.ofEpochSecond(bars.size()), open, high, low, close)
                    .withPosition(bars.size()));
            open = close;
        }
        return bars;
    }

    private static BigDecimal cents(double price) {
        return BigDecimal.valueOf(Math.round(100 * price), 2);
    }
}
