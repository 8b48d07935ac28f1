package io.tickgrep.study;

import io.tickgrep.Tick;
import io.tickgrep.data.table.Row;
import io.tickgrep.fault.BadUsage;
import io.tickgrep.fault.Counts;
import io.tickgrep.find.choose.Choice;
import io.tickgrep.sql.plan.TimeParts;
import io.tickgrep.sql.value.Value;
import io.tickgrep.sql.value.WallClock;
import io.tickgrep.wire.RowKey;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * Numbers the stretches of time that --by sets apart. A match is compared only with ticks of its own era, or else every
 * pattern would have an edge in a rising year. Without --by, or where it reads no date, all is one era.
 */
public final class Eras {
    private static final int MOST = 10_000;

    private final WallClock clock;
    private final TimeParts parts;
    private final Value[] latest;
    private final Map<String, Integer> numbers = new HashMap<>();
    private int number;

    /** Each thread needs its own. */
    public Eras(Choice choice) {
        clock = new WallClock(choice.recent().session().zone());
        parts = new TimeParts(choice.texts(), choice.time(), clock);
        latest = new Value[parts.count()];
        Arrays.setAll(latest, part -> new Value());
    }

    int of(Tick tick) {
        if (latest.length == 0) {
            return 0;
        }
        clock.follow(tick.offsetSeconds());
        boolean changed = numbers.isEmpty();
        for (int part = 0; part < latest.length; part++) {
            Value value = parts.evaluate(part, tick.timeTag(), tick.epochNanoseconds());
            changed |= value.tag() != latest[part].tag() || (!value.isNull() && value.compare(latest[part]) != 0);
            latest[part].set(value);
        }
        if (changed) {
            Row cells = new Row(latest.length);
            for (int part = 0; part < latest.length; part++) {
                latest[part].copyTo(cells, part);
            }
            number = numbers.computeIfAbsent(RowKey.of(cells, cells.width()), key -> numbers.size());
        }
        if (numbers.size() > MOST) {
            throw new BadUsage("--by cuts time into more than the limit of " + Counts.of(MOST, "period")
                    + ". Use longer ones, such as year(ts).");
        }
        return number;
    }
}
