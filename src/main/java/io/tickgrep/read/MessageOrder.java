package io.tickgrep.read;

import io.tickgrep.data.table.Row;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Some feeds list the trades of one message from the newest down.
 *
 * @param time its slot in a row
 * @param tradeId its slot, or -1
 */
record MessageOrder(int time, int tradeId) {
    private static final int SYMBOL = 0;

    /** A list that is newest first may have a few trades out of place. */
    private static final int MOSTLY = 2;

    /**
     * Turns the ticks round if they mostly go back, symbol by symbol. A file's rows are put in order later, but a
     * feed's are not, so there a message that goes both ways is sorted too.
     */
    void putOldestFirst(List<Row> ticks, boolean isFeed) {
        if (neverGoBack(ticks)) {
            return;
        }
        boolean hasIds = tradeId >= 0 && ticks.stream().allMatch(tick -> tick.tag(tradeId) == 0);
        Comparator<Row> byTime = Comparator.comparingLong(tick -> tick.value(time));
        Comparator<Row> byId = Comparator.comparingLong(tick -> hasIds ? tick.value(tradeId) : 0);
        Steps times = Steps.of(ticks, byTime);
        Steps steps = times.falls + times.rises > 0 ? times : Steps.of(ticks, byId);
        if (steps.falls > MOSTLY * steps.rises) {
            Collections.reverse(ticks);
        }
        if (steps.falls > 0 && (steps.rises == 0 || (isFeed && times.falls > 0))) {
            ticks.sort(byTime.thenComparing(byId));
        }
    }

    /** From each tick to the next of its symbol. */
    private record Steps(int rises, int falls) {
        static Steps of(List<Row> ticks, Comparator<Row> order) {
            Map<String, Row> latest = new HashMap<>();
            int rises = 0;
            int falls = 0;
            for (Row tick : ticks) {
                Row before = latest.put(tick.text(SYMBOL), tick);
                int step = before == null ? 0 : order.compare(tick, before);
                rises += step > 0 ? 1 : 0;
                falls += step < 0 ? 1 : 0;
            }
            return new Steps(rises, falls);
        }
    }

    /** A quick test that settles most messages. */
    private boolean neverGoBack(List<Row> ticks) {
        for (int index = 1; index < ticks.size(); index++) {
            Row tick = ticks.get(index);
            Row before = ticks.get(index - 1);
            if (tick.value(time) < before.value(time)
                    || (tradeId >= 0 && tick.value(tradeId) < before.value(tradeId))) {
                return false;
            }
        }
        return true;
    }
}
