package io.tickgrep.find.choose;

import io.tickgrep.Bar;
import io.tickgrep.Tick;
import io.tickgrep.clean.bars.Session;
import io.tickgrep.clean.bars.TimeSpan;
import io.tickgrep.data.table.Tag;
import io.tickgrep.read.select.Bound;
import java.io.Serializable;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The time in which a match must have become known: --since and --last. Earlier ticks are history.
 *
 * @param countsDays whether the prices are daily or longer, so that the hour of a day's last trade does not matter
 */
public record Recent(@Nullable Bound since, @Nullable TimeSpan last, Session session, boolean countsDays)
        implements Serializable {
    public static final Recent ALL = new Recent(null, null, Session.allDay(null), false);

    public boolean isAll() {
        return since == null && last == null;
    }

    /** The options that were given. */
    public String options() {
        return since == null ? "--last" : last == null ? "--since" : "--since and --last";
    }

    /** For an input that has a row for each day, or is made into such bars. */
    Recent inDays(boolean isDaily) {
        return new Recent(since, last, session, countsDays || isDaily);
    }

    /** Tests a tick of an input whose latest time is given. The very start of --last is not in it, so 1d is one day. */
    public Predicate<Tick> upTo(long latest) {
        long start = last == null ? Long.MIN_VALUE : Math.min(last.before(latest), latest - 1);
        if (last == null || !countsDays) {
            return tick -> tick.epochNanoseconds() > start && isSince(tick);
        }
        return tick -> (tick.epochNanoseconds() > start || start == latest - 1)
                && isAfterDay(tick, start, latest)
                && isSince(tick);
    }

    private boolean isAfterDay(Tick tick, long start, long latest) {
        long day = session.dayOf(tick.epochNanoseconds(), tick);
        return day > session.dayOf(start, tick) || day == session.dayOf(latest, tick);
    }

    /** A bar that a search made counts at its last tick. */
    public boolean isSince(Tick tick) {
        if (since == null) {
            return true;
        }
        Bar.LastTick known = tick.bar() == null ? null : tick.bar().lastTick();
        long time = known == null ? tick.epochNanoseconds() : known.epochNanoseconds();
        byte tag = known == null ? tick.timeTag() : known.timeTag();
        long shift = tag == Tag.INSTANT ? session.offsetAt(time, tick.offsetSeconds()) : 0;
        return since.compareWith(time + shift, time, tag == Tag.INSTANT) <= 0;
    }
}
