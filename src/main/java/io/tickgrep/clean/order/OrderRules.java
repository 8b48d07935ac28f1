package io.tickgrep.clean.order;

import java.io.Serializable;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/**
 * What the input shows of its rows' order, besides their times.
 *
 * @param tradeIdColumn the table's column of trade ids, or -1
 * @param noticeColumn its column of the prices of cancelled trades, or -1
 * @param zone the zone that was given to times with none, which took a repeated hour for its first occurrence
 */
public record OrderRules(
        int tradeIdColumn, int noticeColumn, @Nullable ZoneId zone, Dates dates, Copies copies)
        implements Serializable {
    public static final OrderRules NONE = new OrderRules(-1, -1, null, Dates.CALENDAR, Copies.KEPT);

    /** Whether a row that an overlapping download repeats loses its price, which is in column 1. */
    public enum Copies {
        KEPT,
        OF_BARS,
        /** Files that overlap and are no copies must also be one market. Bars that differ are found as repeats. */
        OF_TRADES
    }

    /** What day the times name. An exchange's trading day starts on the evening before. */
    public enum Dates {
        CALENDAR,
        /** Times have no zone, and their dates are trading days if the order of the rows plainly shows it. */
        MAYBE_TRADING_DAYS,
        /** The column is called a trading day, so that a night session is in doubt until the order shows its date. */
        TRADING_DAYS
    }
}
