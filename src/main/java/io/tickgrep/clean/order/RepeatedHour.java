package io.tickgrep.clean.order;

import io.tickgrep.data.table.Column;
import io.tickgrep.data.table.Spelling;
import io.tickgrep.data.table.Stretch;
import io.tickgrep.data.table.Table;
import io.tickgrep.data.table.Tag;
import io.tickgrep.fault.Refusal;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.zone.ZoneOffsetTransition;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The hour that comes twice when the clocks go back. Only the order of a file's rows tells the two apart. */
public final class RepeatedHour {
    private static final long SECOND = TimeUnit.SECONDS.toNanos(1);
    private static final long HOUR = TimeUnit.HOURS.toNanos(1);
    /** A shorter step back is a late print. */
    private static final long LEAST_FALL = TimeUnit.MINUTES.toNanos(1);

    private RepeatedHour() {}

    /** One zone for each rule that markets keep. They are loaded only for a file that needs them. */
    private static final class Markets {
        static final List<ZoneId> ZONES = Stream.of(
                        "America/New_York",
                        "America/Sao_Paulo",
                        "America/Santiago",
                        "Europe/London",
                        "Europe/Berlin",
                        "Europe/Athens",
                        "Asia/Jerusalem",
                        "Australia/Sydney",
                        "Pacific/Auckland")
                .map(ZoneId::of)
                .toList();
    }

    /** Whether the clocks of some market show this time, which has no zone, twice. */
    public static boolean isOneSomewhere(long localTime) {
        LocalDateTime time = LocalDateTime.ofEpochSecond(Math.floorDiv(localTime, SECOND), 0, ZoneOffset.UTC);
        return (time.getHour() < 4 || time.getHour() == 23)
                && Markets.ZONES.stream()
                        .anyMatch(zone -> zone.getRules().getValidOffsets(time).size() > 1);
    }

    /** Refuses a file that is in order but for such an hour, which sorting would shuffle. */
    static void refuseWithoutZone(Table table, Column times, Stretch file, int direction) {
        for (int row = file.start() + 1; row < file.end(); row++) {
            long before = times.value(row - 1);
            long time = times.value(row);
            if (direction * (before - time) >= LEAST_FALL
                    && Math.floorDiv(before, HOUR) == Math.floorDiv(time, HOUR)
                    && times.tag(row) == Tag.LOCAL_TIME
                    && isOneSomewhere(time)) {
                throw new Refusal("cannot put " + table.mention() + " in order: "
                        + Spelling.of(Tag.LOCAL_TIME, time) + " follows " + Spelling.of(Tag.LOCAL_TIME, before)
                        + ", as where the clocks go back. Give the zone of the times with --zone, such as"
                        + " America/New_York or Europe/London; or UTC, if the rows are only out of order.");
            }
        }
    }

    /** Moves the rows of each second occurrence to their true instants, and returns how many they were. */
    static int separate(Column times, Stretch file, int direction, ZoneId zone) {
        int moved = 0;
        int origin = direction > 0 ? file.start() : file.end() - 1;
        int step = 0;
        while (step < file.size()) {
            int row = origin + direction * step;
            if (times.tag(row) != Tag.INSTANT) {
                step++;
                continue;
            }
            ZoneOffsetTransition change = nextSetBack(zone, times.value(row));
            if (change == null) {
                return moved;
            }
            long end = change.toEpochSecond() * SECOND;
            long length = -change.getDuration().toNanos();
            int first = stepsUntil(times, origin, direction, new Stretch(step, file.size()), end - length);
            step = stepsUntil(times, origin, direction, new Stretch(first, file.size()), end);
            moved += moveSecond(times, origin + direction * first, step - first, direction, length);
        }
        return moved;
    }

    /** The first of these steps from the origin whose row is not before the time. */
    private static int stepsUntil(Column times, int origin, int direction, Stretch steps, long time) {
        int step = steps.start();
        while (step < steps.end() && times.value(origin + direction * step) < time) {
            step++;
        }
        return step;
    }

    /** The second occurrence starts at the longest step back; with hourly bars, at the second of the two. */
    private static int moveSecond(Column times, int first, int count, int direction, long length) {
        boolean isHourly = count == 2
                && times.value(first) == times.value(first + direction)
                && times.value(first) % (HOUR / 2) == 0;
        int second = isHourly ? 1 : count;
        long longest = LEAST_FALL - 1;
        for (int step = 1; step < count; step++) {
            long fall = times.value(first + direction * (step - 1)) - times.value(first + direction * step);
            if (fall > longest && fall < length) {
                longest = fall;
                second = step;
            }
        }
        for (int step = second; step < count; step++) {
            int row = first + direction * step;
            times.replace(row, Tag.INSTANT, times.value(row) + length);
        }
        return count - second;
    }

    private static @Nullable ZoneOffsetTransition nextSetBack(ZoneId zone, long time) {
        ZoneOffsetTransition change = zone.getRules().nextTransition(Instant.EPOCH.plusNanos(time));
        while (change != null && !change.isOverlap()) {
            change = zone.getRules().nextTransition(change.getInstant());
        }
        return change == null || change.toEpochSecond() > Long.MAX_VALUE / SECOND ? null : change;
    }
}
