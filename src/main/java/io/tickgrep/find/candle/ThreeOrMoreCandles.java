package io.tickgrep.find.candle;

import static io.tickgrep.find.candle.Candle.ANY;
import static io.tickgrep.find.candle.Candle.BLACK;
import static io.tickgrep.find.candle.Candle.BODY_INSIDE;
import static io.tickgrep.find.candle.Candle.CLEAR_ABOVE;
import static io.tickgrep.find.candle.Candle.CLEAR_BELOW;
import static io.tickgrep.find.candle.Candle.CLOSES_HIGHER;
import static io.tickgrep.find.candle.Candle.CLOSES_LOWER;
import static io.tickgrep.find.candle.Candle.DOJI;
import static io.tickgrep.find.candle.Candle.FOLLOWS_ON;
import static io.tickgrep.find.candle.Candle.GAP_DOWN;
import static io.tickgrep.find.candle.Candle.GAP_UP;
import static io.tickgrep.find.candle.Candle.HAS_LOWER;
import static io.tickgrep.find.candle.Candle.HAS_UPPER;
import static io.tickgrep.find.candle.Candle.INSIDE;
import static io.tickgrep.find.candle.Candle.LONG;
import static io.tickgrep.find.candle.Candle.LONG_LOWER;
import static io.tickgrep.find.candle.Candle.LONG_UPPER;
import static io.tickgrep.find.candle.Candle.NOT_LONG;
import static io.tickgrep.find.candle.Candle.NO_LOWER;
import static io.tickgrep.find.candle.Candle.NO_UPPER;
import static io.tickgrep.find.candle.Candle.OPENS_IN_BODY;
import static io.tickgrep.find.candle.Candle.SHORT;
import static io.tickgrep.find.candle.Candle.SMALL_UPPER;
import static io.tickgrep.find.candle.Candle.STEPS_DOWN;
import static io.tickgrep.find.candle.Candle.WHITE;
import static io.tickgrep.find.candle.Rows.bearish;
import static io.tickgrep.find.candle.Rows.bothWays;
import static io.tickgrep.find.candle.Rows.bullish;
import static io.tickgrep.find.candle.Rows.continuing;
import static io.tickgrep.find.candle.Rows.mirror;
import static io.tickgrep.find.candle.Shape.shape;
import static io.tickgrep.find.candle.Trend.FALL;
import static io.tickgrep.find.candle.Trend.RISE;

import java.util.List;

/** The candlesticks of three candles, then of four and five. Each row gives the traits of its candles, oldest first. */
final class ThreeOrMoreCandles {

    private static final int SOLDIER = WHITE | FOLLOWS_ON | CLOSES_HIGHER;
    private static final int CROW = BLACK | NO_LOWER | CLOSES_LOWER;
    private static final int SHAVEN = NO_UPPER | NO_LOWER;

    static final List<Candlestick> ALL = List.of(
            bullish("morning-star", FALL, star(NOT_LONG | GAP_DOWN, ANY)),
            mirror("evening-star", star(NOT_LONG | GAP_DOWN, ANY)),
            bullish("morning-doji-star", FALL, star(DOJI | GAP_DOWN, ANY)),
            mirror("evening-doji-star", star(DOJI | GAP_DOWN, ANY)),
            bothWays("abandoned-baby", FALL, star(DOJI | CLEAR_BELOW, CLEAR_ABOVE)),
            bothWays(
                    "tristar",
                    FALL,
                    shape(DOJI, GAP_DOWN, ANY)
                            .where((one, two, three) ->
                                    Math.max(two.body, three.body) <= one.usual.tiny() && three.bottom > two.bottom)),
            bothWays(
                    "three-inside",
                    FALL,
                    shape(BLACK | LONG, NOT_LONG | OPENS_IN_BODY, WHITE)
                            .where((one, two, three) -> one.hasInBody(two.close) && three.close > one.open)),
            bothWays(
                    "three-outside",
                    FALL,
                    shape(BLACK, WHITE, CLOSES_HIGHER)
                            .after(1)
                            .where((one, two, three) -> two.open < one.close && two.close > one.open)),
            bullish(
                    "three-white-soldiers",
                    FALL,
                    shape(WHITE | NO_UPPER, SOLDIER | NO_UPPER, SOLDIER | NO_UPPER | LONG)
                            .where((one, two, three) ->
                                    two.body > one.body - one.usual.far() && three.body > two.body - two.usual.far())),
            bearish(
                    "advance-block",
                    RISE,
                    shape(WHITE | LONG | SMALL_UPPER, SOLDIER, SOLDIER).where(ThreeOrMoreCandles::weakens)),
            bearish("stalled", RISE, shape(WHITE | LONG, SOLDIER | LONG | NO_UPPER, WHITE | SHORT | CLOSES_HIGHER)),
            bearish(
                    "three-black-crows",
                    RISE,
                    shape(WHITE, BLACK | NO_LOWER, CROW | OPENS_IN_BODY, CROW | OPENS_IN_BODY)
                            .firstIsContext()
                            .where((before, one) -> one.close < before.high)),
            bearish(
                    "identical-three-crows",
                    RISE,
                    shape(BLACK | NO_LOWER, CROW, CROW)
                            .where((one, two, three) ->
                                    one.isSame(two.open, one.close) && two.isSame(three.open, two.close))),
            bearish(
                    "two-crows",
                    RISE,
                    shape(WHITE | LONG, BLACK | GAP_UP, BLACK | OPENS_IN_BODY)
                            .where((one, two, three) -> one.hasInBody(three.close))),
            bearish(
                    "upside-gap-two-crows",
                    RISE,
                    shape(WHITE | LONG, BLACK | NOT_LONG | GAP_UP, BLACK | CLOSES_LOWER)
                            .where((one, two, three) -> three.open > two.open && three.close > one.close)),
            bullish(
                    "three-stars-in-the-south",
                    FALL,
                    shape(BLACK | LONG | LONG_LOWER, BLACK | HAS_LOWER, BLACK | SHORT | SHAVEN | INSIDE)
                            .where((one, two) -> two.body < one.body
                                    && two.open > one.close
                                    && two.open <= one.high
                                    && two.low < one.close
                                    && two.low >= one.low)),
            bullish(
                    "unique-three-river",
                    FALL,
                    shape(BLACK | LONG, BLACK | CLOSES_HIGHER | BODY_INSIDE, WHITE | SHORT)
                            .where((one, two, three) -> two.low < one.low && three.open > two.low)),
            bullish(
                    "stick-sandwich",
                    FALL,
                    shape(BLACK, WHITE, BLACK)
                            .after(5)
                            .where((one, two, three) -> two.low > one.close && one.isSame(three.close, one.close))),
            bothWays(
                    "tasuki-gap",
                    RISE,
                    shape(ANY, WHITE | GAP_UP, BLACK | OPENS_IN_BODY)
                            .after(5)
                            .where((one, two, three) -> three.close < two.open
                                    && three.close > one.top
                                    && Math.abs(two.body - three.body) < two.usual.near())),
            bothWays(
                    "gap-three-methods",
                    RISE,
                    shape(WHITE, WHITE | GAP_UP, BLACK | OPENS_IN_BODY)
                            .after(0)
                            .where((one, two, three) -> one.hasInBody(three.close))),
            continuing(
                    "side-by-side-white-lines",
                    shape(ANY, WHITE | GAP_UP, WHITE)
                            .after(5)
                            .where((one, two, three) -> three.bottom > one.top && areTwins(two, three)),
                    shape(ANY, WHITE | GAP_DOWN, WHITE)
                            .after(5)
                            .where((one, two, three) -> three.top < one.bottom && areTwins(two, three))),
            bothWays(
                    "hikkake",
                    Trend.ANY,
                    shape(ANY, INSIDE, STEPS_DOWN).after(3).confirmed()),
            bothWays(
                    "modified-hikkake",
                    FALL,
                    shape(ANY, INSIDE, INSIDE, STEPS_DOWN)
                            .after(7)
                            .confirmed()
                            .where((one, two) -> two.close <= two.low + two.usual.near())),
            bothWays(
                    "three-line-strike",
                    RISE,
                    shape(WHITE, WHITE | CLOSES_HIGHER, WHITE | CLOSES_HIGHER, BLACK)
                            .after(5)
                            .where((one, two, three, four) -> one.hasNearBody(two.open)
                                    && two.hasNearBody(three.open)
                                    && four.open > three.close
                                    && four.close < one.open)),
            bullish(
                    "concealing-baby-swallow",
                    FALL,
                    shape(BLACK | SHAVEN, BLACK | SHAVEN, BLACK | GAP_DOWN | HAS_UPPER, BLACK)
                            .where((one, two, three, four) ->
                                    three.high > two.close && four.high > three.high && four.low < three.low)),
            bothWays(
                    "breakaway",
                    FALL,
                    shape(BLACK | LONG, BLACK | GAP_DOWN, STEPS_DOWN, BLACK | STEPS_DOWN, WHITE)
                            .where((one, two, three, four, five) -> five.close > two.open && five.close < one.close)),
            bullish(
                    "ladder-bottom",
                    FALL,
                    shape(BLACK, BLACK | CLOSES_LOWER, BLACK | CLOSES_LOWER, BLACK | HAS_UPPER, WHITE)
                            .where((one, two, three, four, five) -> two.open < one.open
                                    && three.open < two.open
                                    && five.open > four.open
                                    && five.close > four.high)),
            bothWays(
                    "three-methods",
                    RISE,
                    shape(
                                    WHITE | LONG,
                                    BLACK | SHORT,
                                    BLACK | SHORT | CLOSES_LOWER,
                                    BLACK | SHORT | CLOSES_LOWER,
                                    WHITE | LONG)
                            .where((one, two, three, four, five) -> reachesInto(two, one)
                                    && reachesInto(three, one)
                                    && reachesInto(four, one)
                                    && five.open > four.close
                                    && five.close > one.close)),
            bullish(
                    "mat-hold",
                    RISE,
                    shape(WHITE | LONG, BLACK | SHORT | GAP_UP, SHORT, SHORT, WHITE)
                            .where((one, two, three, four, five) -> restsOn(three, one)
                                    && restsOn(four, one)
                                    && three.top < two.top
                                    && four.top < three.top
                                    && five.open > four.close
                                    && five.close > Math.max(two.high, Math.max(three.high, four.high)))));

    /** A long fall, a star, and a long rise that wins back over three tenths of the fall. */
    private static Shape star(int star, int rise) {
        return shape(BLACK | LONG, star, WHITE | LONG | rise)
                .where((one, two, three) -> three.close > one.tenthsBack(3));
    }

    /** A body is far smaller than the one before, or they shrink while the upper shadows grow. */
    private static boolean weakens(Candle one, Candle two, Candle three) {
        boolean hasTallShadow = two.upper() > two.usual.shadow() || three.upper() > three.usual.shadow();
        return (two.body < one.body - one.usual.far() && three.body < two.body + two.usual.near())
                || three.body < two.body - two.usual.far()
                || (three.body < two.body && (three.has(LONG_UPPER) || (two.body < one.body && hasTallShadow)));
    }

    private static boolean areTwins(Candle one, Candle two) {
        return one.isSame(two.open, one.open) && Math.abs(two.body - one.body) <= one.usual.near();
    }

    private static boolean reachesInto(Candle small, Candle large) {
        return small.bottom < large.high && small.top > large.low;
    }

    /** The small body ends in the upper half of the large white one. */
    private static boolean restsOn(Candle small, Candle large) {
        return small.bottom < large.close && small.bottom > large.tenthsBack(5);
    }

    private ThreeOrMoreCandles() {}
}
