package io.tickgrep;

import io.tickgrep.data.table.Spelling;
import io.tickgrep.data.table.Tag;
import java.io.Serializable;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import org.jspecify.annotations.Nullable;

/**
 * One price of one symbol at one time: a trade, a quote or a bar. It is a Flink POJO. Make one with {@link #of}.
 *
 * @param epochNanoseconds the time, since 1970; in a file with no times, the tick's number from 1
 * @param timeTag how the time is spelled: as a date, a time with no zone, an instant or a number
 * @param close the price
 * @param bar null unless the tick is a bar
 * @param volume null where it is not known
 * @param position its place in its symbol's series, from 0, which a search sets
 * @param segment a number that changes at each break, such as a split. No match spans two segments.
 * @param history whether the tick is only context: a match that it decides is not reported
 * @param offsetSeconds how far ahead of UTC its time was written. Bars go by that clock, unless they are given a zone.
 */
public record Tick(
        String symbol,
        long epochNanoseconds,
        byte timeTag,
        Decimal close,
        @Nullable Bar bar,
        @Nullable Decimal volume,
        long position,
        int segment,
        boolean history,
        int offsetSeconds)
        implements Serializable {

    /** A tick whose time was written in UTC, or with no zone. */
    public Tick(
            String symbol,
            long epochNanoseconds,
            byte timeTag,
            Decimal close,
            @Nullable Bar bar,
            @Nullable Decimal volume,
            long position,
            int segment,
            boolean history) {
        this(symbol, epochNanoseconds, timeTag, close, bar, volume, position, segment, history, 0);
    }

    /** The time must be in the years 1678 to 2261, and the price have at most 18 significant digits. */
    public static Tick of(String symbol, Instant time, BigDecimal price) {
        try {
            long nanoseconds = ChronoUnit.NANOS.between(Instant.EPOCH, time);
            return new Tick(symbol, nanoseconds, Tag.INSTANT, Decimal.of(price), null, null, 0, 0, false);
        } catch (ArithmeticException outOfRange) {
            throw new IllegalArgumentException(time + " is not in the years 1678 to 2261.", outOfRange);
        }
    }

    /** A bar, whose high and low are used by the chart shapes. */
    public static Tick of(
            String symbol, Instant time, BigDecimal open, BigDecimal high, BigDecimal low, BigDecimal close) {
        if (low.compareTo(close) > 0 || high.compareTo(close) < 0) {
            throw new IllegalArgumentException(
                    "the close " + close + " is not from the low " + low + " to the high " + high + ".");
        }
        Tick tick = of(symbol, time, close);
        Bar bar = new Bar(Decimal.of(open), Decimal.of(high), Decimal.of(low));
        return new Tick(symbol, tick.epochNanoseconds, tick.timeTag, tick.close, bar, null, 0, 0, false);
    }

    /** A date counts as its midnight, and a time with no zone as UTC. */
    public Instant time() {
        return Instant.EPOCH.plusNanos(epochNanoseconds);
    }

    /** When its price was known. A bar that a search made is stamped with its start, and known at its last tick. */
    public Instant knownTime() {
        return bar == null || bar.lastTick() == null
                ? time()
                : Instant.EPOCH.plusNanos(bar.lastTick().epochNanoseconds());
    }

    /** With the places that it was given. */
    public BigDecimal price() {
        return close.exact();
    }

    /** The bar's high, or else the price. */
    public Decimal high() {
        return bar == null ? close : bar.high();
    }

    /** The bar's low, or else the price. */
    public Decimal low() {
        return bar == null ? close : bar.low();
    }

    /** Whether a later tick comes at most this long after this one. */
    public boolean isWithin(Duration time, Tick later) {
        // Unsigned, as two times can be further apart than a signed long holds.
        return Long.compareUnsigned(later.epochNanoseconds - epochNanoseconds, time.toNanos()) <= 0;
    }

    /** One price of this tick, such as its high, with no bar or volume. */
    public Tick withPrice(Decimal price) {
        return bar == null && volume == null && price.equals(close)
                ? this
                : new Tick(
                        symbol,
                        epochNanoseconds,
                        timeTag,
                        price,
                        null,
                        null,
                        position,
                        segment,
                        history,
                        offsetSeconds);
    }

    /** This tick with a volume, which bars add up. */
    public Tick withVolume(BigDecimal traded) {
        return new Tick(
                symbol,
                epochNanoseconds,
                timeTag,
                close,
                bar,
                Decimal.of(traded),
                position,
                segment,
                history,
                offsetSeconds);
    }

    /** This tick in another segment. Count a symbol's splits and rolls here, and no match will span one. */
    public Tick withSegment(int number) {
        return new Tick(
                symbol, epochNanoseconds, timeTag, close, bar, volume, position, number, history, offsetSeconds);
    }

    /** This tick at another place in its series. */
    public Tick withPosition(long place) {
        return place == position
                ? this
                : new Tick(
                        symbol, epochNanoseconds, timeTag, close, bar, volume, place, segment, history, offsetSeconds);
    }

    /** This tick as context only. */
    public Tick asHistory() {
        return withHistory(true);
    }

    /** This tick as context only, or not. */
    public Tick withHistory(boolean isHistory) {
        return new Tick(
                symbol, epochNanoseconds, timeTag, close, bar, volume, position, segment, isHistory, offsetSeconds);
    }

    @Override
    public String toString() {
        return symbol + " " + Spelling.of(timeTag, epochNanoseconds) + " " + close;
    }
}
