package io.tickgrep.run.live;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;

/** Which symbols wait for the clock, and for what time. Flink's timers would need a clock that never goes back. */
final class DueSymbols {
    private final Map<String, Due> bySymbol = new HashMap<>();
    private final TreeSet<Due> byTime =
            new TreeSet<>(Comparator.comparingLong(Due::time).thenComparing(Due::symbol));

    private record Due(long time, String symbol) {}

    /** {@link Long#MAX_VALUE} is never. A symbol keeps an earlier time that it has, and is then set again. */
    void set(String symbol, long time) {
        Due before = time == Long.MAX_VALUE ? null : bySymbol.get(symbol);
        if (time < (before == null ? Long.MAX_VALUE : before.time)) {
            if (before != null) {
                byTime.remove(before);
            }
            Due due = new Due(time, symbol);
            bySymbol.put(symbol, due);
            byTime.add(due);
        }
    }

    /** Removes the symbols that are due by then. */
    List<String> take(long time) {
        List<String> symbols = new ArrayList<>();
        while (!byTime.isEmpty() && byTime.first().time <= time) {
            Due due = byTime.first();
            byTime.remove(due);
            bySymbol.remove(due.symbol);
            symbols.add(due.symbol);
        }
        return symbols;
    }
}
