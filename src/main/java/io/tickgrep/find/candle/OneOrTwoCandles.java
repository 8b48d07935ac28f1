package io.tickgrep.find.candle;

import static io.tickgrep.find.candle.Candle.ANY;
import static io.tickgrep.find.candle.Candle.BLACK;
import static io.tickgrep.find.candle.Candle.BODY_INSIDE;
import static io.tickgrep.find.candle.Candle.CLEAR_ABOVE;
import static io.tickgrep.find.candle.Candle.CLEAR_BELOW;
import static io.tickgrep.find.candle.Candle.CLOSES_HIGHER;
import static io.tickgrep.find.candle.Candle.DOJI;
import static io.tickgrep.find.candle.Candle.GAP_DOWN;
import static io.tickgrep.find.candle.Candle.GAP_UP;
import static io.tickgrep.find.candle.Candle.HAS_LOWER;
import static io.tickgrep.find.candle.Candle.HAS_UPPER;
import static io.tickgrep.find.candle.Candle.LONG;
import static io.tickgrep.find.candle.Candle.LONG_LOWER;
import static io.tickgrep.find.candle.Candle.LONG_UPPER;
import static io.tickgrep.find.candle.Candle.MARUBOZU;
import static io.tickgrep.find.candle.Candle.NOT_LONG;
import static io.tickgrep.find.candle.Candle.NO_LOWER;
import static io.tickgrep.find.candle.Candle.NO_UPPER;
import static io.tickgrep.find.candle.Candle.OPENS_IN_BODY;
import static io.tickgrep.find.candle.Candle.OPENS_UNDER_LOW;
import static io.tickgrep.find.candle.Candle.SAME_CLOSE;
import static io.tickgrep.find.candle.Candle.SHORT;
import static io.tickgrep.find.candle.Candle.SMALL_LOWER;
import static io.tickgrep.find.candle.Candle.SMALL_UPPER;
import static io.tickgrep.find.candle.Candle.WHITE;
import static io.tickgrep.find.candle.Rows.bearish;
import static io.tickgrep.find.candle.Rows.bothWays;
import static io.tickgrep.find.candle.Rows.bullish;
import static io.tickgrep.find.candle.Rows.mirror;
import static io.tickgrep.find.candle.Rows.neutral;
import static io.tickgrep.find.candle.Shape.shape;
import static io.tickgrep.find.candle.Trend.FALL;
import static io.tickgrep.find.candle.Trend.RISE;

import java.util.List;

/** The candlesticks of one candle, then of two. Each row gives the traits of its candles, oldest first. */
final class OneOrTwoCandles {

    private static final Shape HAMMER =
            shape(ANY, SHORT | LONG_LOWER | NO_UPPER).firstIsContext();
    private static final Shape KICK = shape(BLACK | MARUBOZU, WHITE | MARUBOZU | CLEAR_ABOVE);
    private static final Shape NECK = shape(BLACK | LONG, WHITE | OPENS_UNDER_LOW);

    static final List<Candlestick> ALL = List.of(
            neutral("doji", shape(DOJI)),
            neutral("long-legged-doji", shape(DOJI).where(one -> one.has(LONG_UPPER) || one.has(LONG_LOWER))),
            neutral(
                    "rickshaw-man",
                    shape(DOJI | LONG_UPPER | LONG_LOWER).where(one -> one.hasNearBody((one.high + one.low) / 2))),
            neutral("spinning-top", shape(SHORT | LONG_UPPER | LONG_LOWER)),
            neutral("high-wave", shape(SHORT).where(one -> one.upper() > 2 * one.body && one.lower() > 2 * one.body)),
            neutral("short-line", shape(SHORT | SMALL_UPPER | SMALL_LOWER)),
            bothWays("long-line", Trend.ANY, shape(WHITE | LONG | SMALL_UPPER | SMALL_LOWER)),
            bothWays("marubozu", Trend.ANY, shape(WHITE | MARUBOZU)),
            bothWays("closing-marubozu", Trend.ANY, shape(WHITE | LONG | NO_UPPER)),
            bothWays("belt-hold", FALL, shape(WHITE | LONG | NO_LOWER)),
            bullish("dragonfly-doji", FALL, shape(DOJI | NO_UPPER | HAS_LOWER)),
            bearish("gravestone-doji", RISE, shape(DOJI | HAS_UPPER | NO_LOWER)),
            bullish("takuri", FALL, shape(DOJI | NO_UPPER).where(one -> one.lower() > 2 * one.body)),
            bullish("hammer", FALL, HAMMER.where((before, one) -> one.bottom <= before.low + before.usual.near())),
            bearish(
                    "hanging-man",
                    RISE,
                    HAMMER.where((before, one) -> one.bottom >= before.high - before.usual.near())),
            bullish(
                    "inverted-hammer",
                    FALL,
                    shape(ANY, SHORT | LONG_UPPER | NO_LOWER | GAP_DOWN).firstIsContext()),
            bearish(
                    "shooting-star",
                    RISE,
                    shape(ANY, SHORT | LONG_UPPER | NO_LOWER | GAP_UP).firstIsContext()),
            bothWays(
                    "engulfing",
                    FALL,
                    shape(BLACK, WHITE)
                            .after(1)
                            .where((one, two) ->
                                    two.open <= one.close && two.close >= one.open && two.body > one.body)),
            bothWays("harami", FALL, shape(BLACK | LONG, NOT_LONG | BODY_INSIDE)),
            bothWays("harami-cross", FALL, shape(BLACK | LONG, DOJI | BODY_INSIDE)),
            bothWays("doji-star", FALL, shape(BLACK | LONG, DOJI | GAP_DOWN)),
            bothWays("counterattack", FALL, shape(BLACK | LONG, WHITE | LONG | SAME_CLOSE)),
            bullish(
                    "piercing",
                    FALL,
                    NECK.where((one, two) -> two.has(LONG) && two.close > one.tenthsBack(5) && two.close < one.open)),
            mirror("dark-cloud-cover", NECK.where((one, two) -> two.close > one.tenthsBack(5) && two.close < one.open)),
            bearish("on-neck", FALL, NECK.where((one, two) -> one.isSame(two.close, one.low))),
            bearish("in-neck", FALL, NECK.where((one, two) -> two.has(SAME_CLOSE) && two.close >= one.close)),
            bearish(
                    "thrusting",
                    FALL,
                    NECK.where(
                            (one, two) -> two.close > one.close + one.usual.same() && two.close <= one.tenthsBack(5))),
            bullish("homing-pigeon", FALL, shape(BLACK | LONG, BLACK | NOT_LONG | OPENS_IN_BODY | CLOSES_HIGHER)),
            bullish("matching-low", FALL, shape(BLACK, BLACK | SAME_CLOSE).after(5)),
            bothWays(
                    "separating-lines",
                    RISE,
                    shape(BLACK, WHITE | LONG | NO_LOWER).where((one, two) -> one.isSame(two.open, one.open))),
            bothWays("kicking", Trend.ANY, KICK),
            bothWays(
                    "kicking-by-length",
                    Trend.ANY,
                    KICK.where((one, two) -> two.body > one.body),
                    shape(WHITE | MARUBOZU, BLACK | MARUBOZU | CLEAR_BELOW).where((one, two) -> two.body <= one.body)));

    private OneOrTwoCandles() {}
}
