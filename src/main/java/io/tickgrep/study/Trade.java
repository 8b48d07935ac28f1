package io.tickgrep.study;

import io.tickgrep.Tick;
import io.tickgrep.data.table.Percent;
import io.tickgrep.data.table.Row;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The trade on one match, which a {@link Trader} fills in as the ticks come. */
public final class Trade {
    static final List<String> COLUMNS =
            List.of("entry_time", "entry_price", "exit_time", "exit_price", "outcome", "bars_held", "net_pct", "r");

    private static final int PLACES = 4;

    /** How a trade ended. */
    enum Outcome {
        TARGET,
        STOP,
        TIME,
        BREAK,
        OPEN,
        SKIPPED;

        private final String spelling = name().toLowerCase(Locale.ROOT);
    }

    /** A price that was paid or got during a tick. */
    public record Fill(Tick tick, BigDecimal price) {}

    /** 1 if it is bought, and -1 if it is sold short. */
    final int side;

    Outcome outcome = Outcome.OPEN;

    @Nullable
    Fill entry;

    @Nullable
    Fill exit;

    @Nullable
    BigDecimal stop;

    @Nullable
    BigDecimal target;

    long barsHeld;
    /** For one unit, after costs. */
    BigDecimal net = BigDecimal.ZERO;

    Trade(int side) {
        this.side = side;
    }

    /** The entry and the exit, or neither for a match that was not traded. */
    public List<Fill> fills() {
        return entry == null || exit == null ? List.of() : List.of(entry, exit);
    }

    public String side() {
        return side > 0 ? "long" : "short";
    }

    public String outcome() {
        return outcome.spelling;
    }

    /** The distance from the entry to the stop, or null without either. */
    @Nullable
    BigDecimal risk() {
        return entry == null || stop == null ? null : entry.price.subtract(stop).abs();
    }

    /** The cells are empty before. */
    void writeTo(Row result, int column) {
        write(entry, result, column);
        write(exit, result, column + 2);
        result.setText(column + 4, outcome.spelling);
        if (entry != null && exit != null) {
            result.setInteger(column + 5, barsHeld);
            Percent.write(net, entry.price, result, column + 6);
            BigDecimal risk = risk();
            if (risk != null) {
                result.setDecimal(column + 7, net.divide(risk, PLACES, RoundingMode.HALF_UP));
            }
        }
    }

    private static void write(@Nullable Fill fill, Row result, int column) {
        if (fill != null) {
            result.set(column, fill.tick.timeTag(), fill.tick.epochNanoseconds());
            result.setDecimal(column + 1, fill.price);
        }
    }
}
