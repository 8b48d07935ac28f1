package io.tickgrep.find.candle;

import io.tickgrep.Direction;
import java.util.List;
import java.util.stream.Stream;

/** A named candlestick pattern. At most one of its forms ends at any bar. */
public record Candlestick(String name, List<Form> forms) {
    public static final List<Candlestick> ALL = Stream.of(OneOrTwoCandles.ALL, ThreeOrMoreCandles.ALL)
            .flatMap(List::stream)
            .toList();

    /** One way in which it appears, and the trend that the textbook wants before that. */
    public record Form(Direction direction, Trend trend, Shape shape, boolean isMirrored) {

        boolean endsAt(Window window, int last) {
            return shape.endsAt(window.candles(isMirrored), last);
        }
    }
}
