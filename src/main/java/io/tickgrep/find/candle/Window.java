package io.tickgrep.find.candle;

import io.tickgrep.Bar;
import io.tickgrep.Decimal;
import io.tickgrep.Tick;
import java.util.Arrays;
import java.util.List;

/**
 * A symbol's latest bars, oldest first, as candles and upside down. Prices are counted in the smallest decimal place
 * among them. That makes them whole numbers, on which doubles are exact, so rounding decides no tie.
 */
final class Window {
    /** Enough for the trend before a modified hikkake, its four candles and the wait for its confirmation. */
    static final int MOST = Usual.BARS + 4 + Shape.BARS_TO_CONFIRM;

    private final Tick[] ticks = new Tick[MOST];
    private final Candle[] upright = new Candle[MOST];
    private final Candle[] upsideDown = new Candle[MOST];
    private final int[] places = new int[MOST];
    private int size;
    private int scale;

    void add(Tick tick) {
        if (size == MOST) {
            size--;
            System.arraycopy(ticks, 1, ticks, 0, size);
            System.arraycopy(upright, 1, upright, 0, size);
            System.arraycopy(upsideDown, 1, upsideDown, 0, size);
            System.arraycopy(places, 1, places, 0, size);
        }
        ticks[size] = tick;
        places[size++] = Math.max(
                Math.max(open(tick).scale(), tick.close().scale()),
                Math.max(tick.high().scale(), tick.low().scale()));
        int most = 0;
        for (int count : places) {
            most = Math.max(most, count);
        }
        int from = most == scale ? size - 1 : 0;
        scale = most;
        for (int place = from; place < size; place++) {
            measure(place);
        }
    }

    int size() {
        return size;
    }

    Tick tick(int place) {
        return ticks[place];
    }

    List<Tick> ticks(int from, int to) {
        return List.of(Arrays.copyOfRange(ticks, from, to));
    }

    Candle[] candles(boolean isMirrored) {
        return isMirrored ? upsideDown : upright;
    }

    private void measure(int place) {
        Tick tick = ticks[place];
        double open = whole(open(tick));
        double close = whole(tick.close());
        upright[place] = new Candle(
                open,
                whole(tick.high()),
                whole(tick.low()),
                close,
                close >= open,
                Usual.before(upright, place),
                place == 0 ? null : upright[place - 1]);
        upsideDown[place] = upright[place].upsideDown(place == 0 ? null : upsideDown[place - 1]);
    }

    private double whole(Decimal price) {
        double digits = (double) price.digits();
        return price.scale() == scale ? digits : digits * Math.pow(10, scale - price.scale());
    }

    private static Decimal open(Tick tick) {
        Bar bar = tick.bar();
        return bar == null ? tick.close() : bar.open();
    }
}
