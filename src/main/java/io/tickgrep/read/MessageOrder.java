package io.tickgrep.read;

import io.tickgrep.data.table.Row;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Some feeds list the trades of one message from the newest down. */
final class MessageOrder {
    private static final int SYMBOL = 0;
    private static final int TIME = 1;

    /** A list that is newest first may have a few trades out of place. */
    private static final int MOSTLY = 2;

    private MessageOrder() {}

    /**
     * Turns the ticks round if they mostly go back, symbol by symbol. A file's rows are put in order later, but a
     * feed's are not, so there a message that goes both ways is sorted too.
     *
     * @param tradeId its slot, or -1
     */
    static void putOldestFirst(List<Row> ticks, int tradeId, boolean isFeed) {
        if (neverGoBack(ticks, tradeId)) {
            return;
        }
        boolean hasIds = tradeId >= 0 && ticks.stream().allMatch(tick -> tick.tag(tradeId) == 0);
        Comparator<Row> byTime = Comparator.comparingLong(tick -> tick.value(TIME));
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
    private static boolean neverGoBack(List<Row> ticks, int tradeId) {
        for (int index = 1; index < ticks.size(); index++) {
            Row tick = ticks.get(index);
            Row before = ticks.get(index - 1);
            if (tick.value(TIME) < before.value(TIME)
                    || (tradeId >= 0 && tick.value(tradeId) < before.value(tradeId))) {
                return false;
            }
        }
        return true;
    }
}
