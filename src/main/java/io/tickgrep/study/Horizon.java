package io.tickgrep.study;

import io.tickgrep.clean.bars.TimeSpan;
import io.tickgrep.fault.Counts;
import java.io.Serializable;
import org.apache.commons.lang3.time.DurationFormatUtils;

/**
 * How far ahead a return looks, or how long a trade is held.
 *
 * @param label as results name it, such as {@code 20} or {@code 30m}
 * @param length in nanoseconds if timed, and otherwise in ticks
 * @param months 0 unless it goes by the calendar, and the length is only the mean
 * @param noun what the ticks are called: "tick" or "bar"
 */
public record Horizon(String label, long length, boolean timed, int months, String noun) implements Serializable {
    public static Horizon ofTime(String label, TimeSpan time) {
        return new Horizon(label, time.meanLength(), true, time.months(), "tick");
    }

    public static Horizon ofTicks(long ticks) {
        return new Horizon(Long.toString(ticks), ticks, false, 0, "tick");
    }

    Horizon counting(String ticksNoun) {
        return new Horizon(label, length, timed, months, ticksNoun);
    }

    /** One of the same kind that ends sooner. */
    Horizon cutTo(long shorter) {
        String spelled = DurationFormatUtils.formatDurationWords(shorter / 1_000_000, true, true);
        return shorter == length ? this : new Horizon(timed ? spelled : "", shorter, timed, 0, noun);
    }

    /** For one that is timed. */
    boolean hasPassed(long from, long time) {
        return months == 0
                ? time - from >= length
                : time > from && TimeSpan.ofMonths(months).compareElapsed(from, time) >= 0;
    }

    /** For a sentence: "20 ticks" or "30m". */
    public String describe() {
        return timed ? label : Counts.of(length, noun);
    }
}
