package io.tickgrep.input;

import io.tickgrep.table.Row;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Some feeds list the trades of one message from the newest down. */
final class MessageOrder {
    private static final int SYMBOL = 0;
    private static final int TIME = 1;

    private MessageOrder() {}

    /** Turns the ticks round if some symbol's go back and none go forward. The trade id is a slot, or -1. */
    static void putOldestFirst(List<Row> ticks, int tradeId) {
        if (neverGoBack(ticks, tradeId)) {
            return;
        }
        boolean hasIds = tradeId >= 0 && ticks.stream().allMatch(tick -> tick.tag(tradeId) == 0);
        Comparator<Row> byTime = Comparator.comparingLong(tick -> tick.value(TIME));
        Comparator<Row> byId = Comparator.comparingLong(tick -> hasIds ? tick.value(tradeId) : 0);
        Map<String, Row> latest = new HashMap<>();
        boolean timeFalls = false;
        boolean idFalls = false;
        boolean idRises = false;
        for (Row tick : ticks) {
            Row before = latest.put(tick.text(SYMBOL), tick);
            if (before != null) {
                if (byTime.compare(tick, before) > 0) {
                    return;
                }
                timeFalls |= byTime.compare(tick, before) < 0;
                idFalls |= byId.compare(tick, before) < 0;
                idRises |= byId.compare(tick, before) > 0;
            }
        }
        if (timeFalls || (idFalls && !idRises)) {
            Collections.reverse(ticks);
            ticks.sort(byTime.thenComparing(byId));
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
