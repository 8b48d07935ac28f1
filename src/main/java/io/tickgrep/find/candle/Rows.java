package io.tickgrep.find.candle;

import io.tickgrep.Direction;
import io.tickgrep.find.candle.Candlestick.Form;
import java.util.List;
import java.util.stream.Stream;

/** The kinds of row in the tables of candlesticks. */
final class Rows {
    private Rows() {}

    static Candlestick neutral(String name, Shape shape) {
        return new Candlestick(name, List.of(new Form(Direction.NEUTRAL, Trend.ANY, shape, false)));
    }

    static Candlestick bullish(String name, Trend trend, Shape shape) {
        return new Candlestick(name, List.of(new Form(Direction.BULLISH, trend, shape, false)));
    }

    static Candlestick bearish(String name, Trend trend, Shape shape) {
        return new Candlestick(name, List.of(new Form(Direction.BEARISH, trend, shape, false)));
    }

    /** The bearish one that is a bullish reversal upside down. */
    static Candlestick mirror(String name, Shape bullish) {
        return new Candlestick(name, List.of(new Form(Direction.BEARISH, Trend.RISE, bullish, true)));
    }

    /** The trend and the shapes are the bullish ones. Upside down they are bearish, under the same name. */
    static Candlestick bothWays(String name, Trend trend, Shape... shapes) {
        return new Candlestick(
                name,
                Stream.of(shapes)
                        .flatMap(shape -> Stream.of(
                                new Form(Direction.BULLISH, trend, shape, false),
                                new Form(Direction.BEARISH, trend.opposite(), shape, true)))
                        .toList());
    }

    /** One that carries on a trend, and whose bearish shape is no mirror of its bullish one. */
    static Candlestick continuing(String name, Shape bullish, Shape bearish) {
        return new Candlestick(
                name,
                List.of(
                        new Form(Direction.BULLISH, Trend.RISE, bullish, false),
                        new Form(Direction.BEARISH, Trend.FALL, bearish, false)));
    }
}
