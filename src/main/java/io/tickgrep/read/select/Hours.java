package io.tickgrep.read.select;

import io.tickgrep.read.value.Clock;
import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

/** A part of each day, both ends included, in nanoseconds since midnight. It spans midnight if it ends first. */
public record Hours(long start, long end) implements Serializable {
    private static final long DAY = TimeUnit.DAYS.toNanos(1);

    /** As in 09:30-16:00. */
    public static Optional<Hours> parse(String text) {
        List<Long> ends = Arrays.stream(text.split("[-\u2013]", -1))
                .map(part -> part.strip().replaceFirst("^\\d\\d?$", "$0:00").toCharArray())
                .map(Hours::sinceMidnight)
                .toList();
        return ends.size() == 2 && !ends.contains(-1L)
                ? Optional.of(new Hours(ends.get(0), ends.get(1)))
                : Optional.empty();
    }

    private static long sinceMidnight(char[] text) {
        Clock clock = new Clock();
        return text.length > 0 && clock.parse(text, 0, text.length, 4) && !clock.hasZone() ? clock.sinceMidnight() : -1;
    }

    boolean includes(long time) {
        long clock = Math.floorMod(time, DAY);
        return start <= end ? clock >= start && clock <= end : clock >= start || clock <= end;
    }
}
