package io.tickgrep.find.columns;

import io.tickgrep.Bar;
import io.tickgrep.Breakout;
import io.tickgrep.Decimal;
import io.tickgrep.Direction;
import io.tickgrep.Match;
import io.tickgrep.ShapeEvent;
import io.tickgrep.Tick;
import io.tickgrep.data.table.Decimals;
import io.tickgrep.data.table.FieldType;
import io.tickgrep.data.table.Percent;
import io.tickgrep.data.table.Row;
import io.tickgrep.data.table.Spelling;
import io.tickgrep.data.table.Tag;
import java.math.BigDecimal;
import java.util.Locale;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A column of a match besides its key points. Its name is this one in lower case. */
public enum Measure {
    SYMBOL,
    TIME,
    PRICE,
    PATTERN,
    DIRECTION,
    STATUS,
    START_TIME,
    END_TIME,
    START_PRICE,
    END_PRICE,
    SIMILARITY,
    FALLS,
    RISES,
    LOW_TICKS,
    DROP_PCT,
    RISE_PCT,
    RECOVERY_PCT,
    CONFIRMED_TIME,
    CONFIRMED_PRICE,
    TRIGGER_PRICE,
    TARGET_PRICE,
    STOP_PRICE,
    DISTANCE_PCT,
    EVENT,
    EVENT_TIME,
    EVENT_PRICE,
    OUTCOME,
    LAST_PRICE,
    POINTS,
    KNOWN_TIME;

    private static final byte SIMILARITY_PLACES = 6;

    String column() {
        return name().toLowerCase(Locale.ROOT);
    }

    FieldType type(FieldType time) {
        return switch (this) {
            case SYMBOL, PATTERN, DIRECTION, STATUS, EVENT, OUTCOME, POINTS -> FieldType.TEXT;
            default -> column().endsWith("time") ? time : FieldType.NUMBER;
        };
    }

    void write(Match match, Row result, int column) {
        Tick known = match.decidedBy();
        switch (this) {
            case SYMBOL -> result.setText(column, match.symbol());
            case PATTERN -> result.setText(column, match.pattern());
            case DIRECTION -> result.setText(column, match.direction().toString());
            case STATUS -> result.setText(column, match.isForming() ? "forming" : "confirmed");
            case START_TIME -> writeTime(match.start(), result, column);
            case END_TIME -> writeTime(end(match), result, column);
            case START_PRICE -> writePrice(match.start(), result, column);
            case END_PRICE -> writePrice(end(match), result, column);
            case SIMILARITY ->
                result.set(
                        column,
                        SIMILARITY_PLACES,
                        Math.round(Objects.requireNonNull(match.likeness()).similarity()
                                * Decimals.powerOfTen(SIMILARITY_PLACES)));
            case FALLS, RISES, LOW_TICKS -> result.setInteger(column, match.steps());
            case DROP_PCT -> Percent.write(price(match, 0), price(match, 1), price(match, 0), result, column);
            case RISE_PCT -> Percent.write(price(match, 1), price(match, 0), price(match, 0), result, column);
            case RECOVERY_PCT -> Percent.write(distance(match, 2), distance(match, 0), result, column);
            case TIME, CONFIRMED_TIME -> writeTime(match.isForming() ? null : known, result, column);
            case PRICE, CONFIRMED_PRICE -> writePrice(match.isForming() ? null : known, result, column);
            case TRIGGER_PRICE -> writeLevel(match, Breakout::trigger, result, column);
            case TARGET_PRICE -> writeLevel(match, Breakout::target, result, column);
            case STOP_PRICE -> writeLevel(match, Breakout::stop, result, column);
            case DISTANCE_PCT -> writeDistance(match, result, column);
            case EVENT -> result.setText(column, event(match).kind().toString());
            case EVENT_TIME -> writeTime(event(match).tick(), result, column);
            case EVENT_PRICE -> result.setDecimal(column, event(match).price());
            // Only the end of the symbol's ticks tells these; see Outcomes.
            case OUTCOME, LAST_PRICE -> result.setNull(column);
            case POINTS -> result.set(column, Tag.JSON, points(match));
            case KNOWN_TIME -> writeKnownTime(match, result, column);
        }
    }

    private static ShapeEvent event(Match match) {
        return Objects.requireNonNull(match.event());
    }

    private static void writeKnownTime(Match match, Row result, int column) {
        ShapeEvent event = match.event();
        if (event == null) {
            writeKnownTime(match.isForming() ? null : match.decidedBy(), result, column);
        } else if (event.kind() == ShapeEvent.Kind.CROSSED) {
            writeTime(event.tick(), result, column);
        } else {
            writeKnownTime(event.tick(), result, column);
        }
    }

    /** Writes the time of a bar's last tick. */
    public static void writeKnownTime(@Nullable Tick tick, Row result, int column) {
        Bar bar = tick == null ? null : tick.bar();
        Bar.LastTick last = bar == null ? null : bar.lastTick();
        if (last == null) {
            result.setNull(column);
        } else {
            result.set(column, last.timeTag(), last.epochNanoseconds());
        }
    }

    public static void writeTime(@Nullable Tick tick, Row result, int column) {
        if (tick == null) {
            result.setNull(column);
        } else {
            result.set(column, tick.timeTag(), tick.epochNanoseconds());
        }
    }

    static void writePrice(@Nullable Tick tick, Row result, int column) {
        if (tick == null) {
            result.setNull(column);
        } else {
            result.set(column, tick.close().scale(), tick.close().digits());
        }
    }

    private static Tick end(Match match) {
        return match.points().get(match.points().size() - 1);
    }

    private static Decimal price(Match match, int point) {
        return match.points().get(point).close();
    }

    /** From the turn of a V. */
    private static BigDecimal distance(Match match, int point) {
        return price(match, point).exact().subtract(price(match, 1).exact()).abs();
    }

    private static void writeLevel(Match match, Function<Breakout, BigDecimal> level, Row result, int column) {
        Breakout breakout = match.breakout();
        if (breakout == null) {
            result.setNull(column);
        } else {
            result.setDecimal(column, level.apply(breakout));
        }
    }

    private static void writeDistance(Match match, Row result, int column) {
        Breakout breakout = match.breakout();
        ShapeEvent event = match.event();
        if (breakout == null || !breakout.forming() || (event != null && event.kind() != ShapeEvent.Kind.FORMING)) {
            result.setNull(column);
        } else {
            BigDecimal last = match.decidedBy().price();
            BigDecimal rise = breakout.trigger().subtract(last);
            BigDecimal distance = match.direction() == Direction.BULLISH ? rise : rise.negate();
            Percent.write(distance.max(BigDecimal.ZERO), last, result, column);
        }
    }

    /** The names are our own, so they need no escaping. */
    private static String points(Match match) {
        StringJoiner points = new StringJoiner(",", "[", "]");
        for (String name : match.names()) {
            Tick point = match.point(name);
            String time = Spelling.of(point.timeTag(), point.epochNanoseconds());
            points.add("{\"name\":\"" + name + "\",\"time\":" + (Tag.isTime(point.timeTag()) ? '"' + time + '"' : time)
                    + ",\"price\":" + point.close() + "}");
        }
        return points.toString();
    }
}
