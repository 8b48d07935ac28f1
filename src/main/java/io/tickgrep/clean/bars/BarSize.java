package io.tickgrep.clean.bars;

import io.tickgrep.Tick;
import io.tickgrep.data.table.Tag;
import java.io.Serializable;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.zone.ZoneOffsetTransition;

/**
 * How ticks are grouped into bars.
 *
 * @param length under a day, or whole days
 * @param zone whose midnights the bars are aligned to, for times that are instants
 */
public record BarSize(Duration length, ZoneId zone) implements Serializable {
    private static final long SECOND = 1_000_000_000L;
    private static final long DAY = 86_400 * SECOND;

    /** Bars of several days count from a Monday, so that weeks start on one. */
    private static final long FIRST_DAY = LocalDate.of(2000, 1, 3).toEpochDay();

    /**
     * The place of one bar.
     *
     * @param stamp its start, as a tick's time with the tag {@code timeTag}
     * @param end no tick before this time is in a later bar. It is the bar's end, or a change of the clocks.
     */
    public record Slot(long stamp, byte timeTag, long end) {}

    public Slot slotOf(Tick tick) {
        ZoneId clock = tick.timeTag() == Tag.INSTANT ? zone : ZoneOffset.UTC;
        ZoneOffset offset = clock.getRules().getOffset(tick.time());
        long shift = offset.getTotalSeconds() * SECOND;
        long local = tick.epochNanoseconds() + shift;
        long day = Math.floorDiv(local, DAY);
        long days = length.toDays();
        long start = days > 0
                ? (day - Math.floorMod(day - FIRST_DAY, days)) * DAY
                : local - (local - day * DAY) % length.toNanos();
        long end = (days > 0 ? start + length.toNanos() : Math.min(start + length.toNanos(), (day + 1) * DAY)) - shift;
        ZoneOffsetTransition change = clock.getRules().nextTransition(tick.time());
        if (change != null && change.toEpochSecond() < Math.floorDiv(end, SECOND)) {
            end = change.toEpochSecond() * SECOND;
        }
        if (days > 0 || tick.timeTag() == Tag.DATE) {
            return new Slot(start, Tag.DATE, end);
        }
        LocalDateTime startOnClock = LocalDateTime.ofInstant(Instant.EPOCH.plusNanos(start), ZoneOffset.UTC);
        Instant stamp = ZonedDateTime.ofLocal(startOnClock, clock, offset).toInstant();
        return new Slot(stamp.getEpochSecond() * SECOND + stamp.getNano(), tick.timeTag(), end);
    }
}
