package io.tickgrep.clean.order;

import io.tickgrep.clean.order.OrderRules.Dates;
import io.tickgrep.data.table.Column;
import io.tickgrep.data.table.Stretch;
import io.tickgrep.data.table.Table;
import io.tickgrep.data.table.Tag;
import io.tickgrep.fault.Refusal;
import java.time.DayOfWeek;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Gives its calendar date to a night session that an exchange dated to the trading day after it. */
final class NightSessions {
    private static final long HOUR = TimeUnit.HOURS.toNanos(1);
    private static final long DAY = 24 * HOUR;
    private static final long DAWN = 6 * HOUR;
    private static final long EVENING = 16 * HOUR;
    private static final long NINE_AT_NIGHT = 21 * HOUR;
    /** Monday's session starts on Sunday in Chicago, by 18:00, and on Friday in China and Moscow, after that. */
    private static final long FRIDAY_NIGHT = 18 * HOUR + HOUR / 2;

    private final Table table;
    private final Column times;
    private final @Nullable ZoneId zone;

    NightSessions(Table table, Column times, @Nullable ZoneId zone) {
        this.table = table;
        this.times = times;
        this.zone = zone;
    }

    /** The files are each oldest first. Returns how many rows were moved. */
    int redate(List<Stretch> files, Dates dates) {
        int eveningsLeading = 0;
        boolean opensAtNine = false;
        for (Stretch file : files) {
            for (int row = file.start() + 1; row < file.end(); row++) {
                long before = local(row - 1);
                long time = local(row);
                boolean isSameDate = Math.floorDiv(before, DAY) == Math.floorDiv(time, DAY);
                if (isSameDate && isEvening(before) && !isEvening(time) && before - time > HOUR) {
                    eveningsLeading++;
                    opensAtNine |= opensAtNine(file, row - 1);
                } else if (before - time > HOUR || (isSameDate && !isEvening(before) && isNight(time, before))) {
                    // The rows are shuffled, or an evening follows its own day as on any calendar.
                    return 0;
                }
            }
        }
        // One evening out of place may be no more than that, such as a file of late trading that was put first.
        boolean eveningLeads = eveningsLeading > (dates == Dates.TRADING_DAYS || opensAtNine ? 0 : 1);
        if (!eveningLeads
                && dates == Dates.TRADING_DAYS
                && files.size() > 1
                && files.stream().anyMatch(this::isNightAlone)) {
            throw new Refusal("cannot put " + table.mention() + " in order: a file holds a night session alone, and"
                    + " exchanges differ on which day they date that to. If the files are in time order, pass"
                    + " --time-column none; or name a column of calendar dates with --time-column.");
        }
        return eveningLeads ? files.stream().mapToInt(this::redate).sum() : 0;
    }

    /** Whether the evening that ends at this row starts as China's night sessions do. */
    private boolean opensAtNine(Stretch file, int lastRow) {
        int row = lastRow;
        while (row > file.start() && local(row - 1) <= local(row) && local(row) - local(row - 1) < 3 * HOUR) {
            row--;
        }
        return Math.abs(Math.floorMod(local(row), DAY) - NINE_AT_NIGHT) <= HOUR / 10;
    }

    private boolean isNightAlone(Stretch file) {
        long first = local(file.start());
        return isEvening(first) && local(file.end() - 1) - first < DAY / 2 - HOUR;
    }

    private int redate(Stretch file) {
        int moved = 0;
        long date = Long.MIN_VALUE;
        boolean isNight = false;
        int daysBack = 0;
        for (int row = file.start(); row < file.end(); row++) {
            long time = local(row);
            if (Math.floorDiv(time, DAY) != date) {
                date = Math.floorDiv(time, DAY);
                isNight = isEvening(time);
                boolean isMonday = LocalDate.ofEpochDay(date).getDayOfWeek() == DayOfWeek.MONDAY;
                daysBack = isMonday && Math.floorMod(time, DAY) > FRIDAY_NIGHT ? 3 : 1;
            }
            isNight &= isEvening(time) || Math.floorMod(time, DAY) < DAWN;
            int days = isEvening(time) ? daysBack : daysBack - 1;
            if (isNight && days > 0 && Tag.isTime(times.tag(row))) {
                times.replace(row, times.tag(row), times.value(row) - days * DAY);
                moved++;
            }
        }
        return moved;
    }

    private static boolean isEvening(long time) {
        return Math.floorMod(time, DAY) >= EVENING;
    }

    /** A day session may run on into the evening, but a night session starts after a pause. */
    private static boolean isNight(long time, long before) {
        return Math.floorMod(time, DAY) > FRIDAY_NIGHT && time - before > 3 * HOUR;
    }

    private long local(int row) {
        long time = times.value(row);
        if (zone == null) {
            return time;
        }
        int offset = zone.getRules().getOffset(Instant.EPOCH.plusNanos(time)).getTotalSeconds();
        return time + TimeUnit.SECONDS.toNanos(offset);
    }
}
