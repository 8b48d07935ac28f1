package io.tickgrep.clean.order;

import io.tickgrep.data.table.Column;
import io.tickgrep.data.table.Decimals;
import io.tickgrep.data.table.Table;
import io.tickgrep.data.table.Tag;
import it.unimi.dsi.fastutil.longs.Long2IntMap;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.concurrent.TimeUnit;

/** Finds the trades that a later row cancels. Ids start again on each day and venue, so the prices must agree too. */
final class CancelledTrades {
    /** A day with its extended hours. */
    private static final long LONGEST_DELAY = TimeUnit.HOURS.toNanos(16);

    private CancelledTrades() {}

    /** Clears the price of each in an ordered table, and returns how many there were. */
    static int clear(Table table, OrderRules rules) {
        Column notices = table.column(rules.noticeColumn());
        if (notices.holdsOnly(Tag.NULL)) {
            return 0;
        }
        Column times = table.column(Overlaps.TIME);
        Column prices = table.column(Overlaps.PRICE);
        Column ids = table.column(rules.tradeIdColumn());
        Long2IntMap noticeOfId = new Long2IntOpenHashMap();
        int cleared = 0;
        for (int row = table.size() - 1; row >= 0; row--) {
            if (notices.tag(row) != Tag.NULL) {
                noticeOfId.put(ids.value(row), row);
            } else if (Tag.isDecimal(prices.tag(row)) && ids.tag(row) != Tag.NULL) {
                int notice = noticeOfId.getOrDefault(ids.value(row), -1);
                if (notice >= 0
                        && times.value(notice) - times.value(row) <= LONGEST_DELAY
                        && agree(notices, notice, prices, row)) {
                    prices.replace(row, Tag.NULL, 0);
                    cleared++;
                }
            }
        }
        return cleared;
    }

    private static boolean agree(Column notices, int notice, Column prices, int trade) {
        long stated = notices.value(notice);
        return stated == 0
                || Decimals.compare(stated, notices.tag(notice), prices.value(trade), prices.tag(trade)) == 0;
    }
}
