package io.tickgrep.find.candle;

import io.tickgrep.Tick;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Bars on a coarse grid, with many gaps, ties and shaven ends, so that even the rarest candlesticks come up. */
public final class RandomBars {
    private RandomBars() {}

    public static List<Tick> of(String symbol, int count, long seed) {
        Random random = new Random(seed);
        List<Tick> ticks = new ArrayList<>();
        long close = 1_000_000;
        int way = 1;
        for (int index = 0; index < count; index++) {
            way = random.nextInt(5) < 2 ? -way : way;
            long open = close + size(random) * (random.nextInt(3) == 0 ? way : -way) / 2;
            close = open + way * size(random);
            ticks.add(Tick.of(
                    symbol,
                    Instant.ofEpochSecond(1_700_000_040 + 60L * index),
                    price(open),
                    price(Math.max(open, close) + (random.nextBoolean() ? 0 : size(random))),
                    price(Math.min(open, close) - (random.nextBoolean() ? 0 : size(random))),
                    price(close)));
        }
        return ticks;
    }

    private static int size(Random random) {
        return random.nextInt(random.nextBoolean() ? 8 : 30);
    }

    /** With no trailing zeros, so the places vary. */
    private static BigDecimal price(long cents) {
        return BigDecimal.valueOf(cents, 2).stripTrailingZeros();
    }
}
