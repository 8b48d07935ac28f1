package io.tickgrep.read;

import io.tickgrep.data.table.Row;
import io.tickgrep.data.table.Tag;
import io.tickgrep.read.file.Cells;
import io.tickgrep.read.file.ParsedCells;
import io.tickgrep.read.file.RecordBatch;
import io.tickgrep.read.value.Clock;
import io.tickgrep.read.value.Missing;
import io.tickgrep.read.value.TimeParser;
import io.tickgrep.read.value.TimeStyle;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;

/** Reads times, from one cell or from a date and a time of day. */
final class TimeReader implements CellReader {
    private static final long SECOND = TimeUnit.SECONDS.toNanos(1);
    private static final Pattern AMBIGUOUS_ZONE = Pattern.compile("\\b[BCI]ST\\b");

    private final CellPlan.Time plan;
    private final TimeParser parser;
    private final Clock clock = new Clock();
    private final CellPlan.@Nullable Clock joined;
    private final char @Nullable [] fixedDate;
    private final int unit;

    /** Those of the latest batch. */
    private final int[] offsets = new int[RecordBatch.MOST_RECORDS];

    TimeReader(CellPlan.Time plan) {
        this.plan = plan;
        parser = TimeParser.of(plan.style(), plan.zone());
        CellPlan.Joined parts = plan.joined();
        String date = parts == null ? null : parts.date();
        joined = parts == null ? null : parts.clock();
        unit = parts == null ? 0 : parts.unit();
        fixedDate = date == null ? null : date.toCharArray();
    }

    @Override
    public void readAll(RecordBatch records, RowBatch rows, int slot) {
        boolean isOneCell = joined == null && plan.subsecond() == null;
        boolean isCalendar = plan.style().isCalendar();
        boolean isAsWritten = isOneCell && isCalendar && plan.zone() == null && !plan.isDaily();
        ParsedCells column = records.column(plan.place());
        for (int index = 0; index < rows.size(); index++) {
            byte tag = column.tag(index);
            long value = column.value(index);
            if (isAsWritten && tag == Tag.LOCAL_TIME && TimeParser.isInRange(value)) {
                rows.row(index).set(slot, tag, value);
                offsets[index] = 0;
                continue;
            }
            int offset = tag == Tag.INSTANT ? records.record(index).offset(plan.place()) : 0;
            if (isOneCell && Tag.isTime(tag) == isCalendar && parser.take(tag, value, offset) && addMidnight()) {
                set(rows.row(index), slot, 0);
            } else {
                rows.readAlone(records, index, slot);
            }
            offsets[index] = parser.offset();
        }
    }

    private void set(Row row, int slot, long subsecond) {
        long day = plan.isDaily() ? parser.wholeDay(plan.zone()) : TimeParser.NO_DAY;
        if (day == TimeParser.NO_DAY) {
            row.set(slot, parser.tag(), parser.nanoseconds() + subsecond);
        } else {
            row.set(slot, Tag.DATE, TimeUnit.DAYS.toNanos(day));
        }
    }

    @Override
    public boolean read(Cells cells, Row row, int slot) {
        if (parse(cells)) {
            set(row, slot, subsecond(cells));
        } else if (Missing.matches(
                cells.characters(plan.place()), cells.start(plan.place()), cells.end(plan.place()))) {
            row.setNull(slot);
        } else if (plan.isStrict()) {
            return false;
        } else {
            row.setText(slot, text(cells));
        }
        return true;
    }

    /** The time just read, on the clock of --zone if there is one, and otherwise as it was written. */
    long local(byte tag, long time) {
        if (tag != Tag.INSTANT) {
            return time;
        }
        ZoneId zone = plan.zone();
        if (zone == null) {
            return time + parser.writtenNanoseconds() - parser.nanoseconds();
        }
        ZoneOffset offset = zone.getRules().getOffset(Instant.EPOCH.plusNanos(time));
        return time + TimeUnit.SECONDS.toNanos(offset.getTotalSeconds());
    }

    /** Reads the offsets of the times that this has just read, in seconds. */
    CellReader offsets() {
        return new CellReader() {
            @Override
            public boolean read(Cells cells, Row row, int slot) {
                row.setInteger(slot, parser.offset());
                return true;
            }

            @Override
            public void readAll(RecordBatch records, RowBatch rows, int slot) {
                for (int index = 0; index < rows.size(); index++) {
                    rows.row(index).setInteger(slot, offsets[index]);
                }
            }
        };
    }

    /** Nothing is added to a time that has a fraction of its own. */
    private long subsecond(Cells cells) {
        CellPlan.Subsecond part = plan.subsecond();
        if (part == null || parser.nanoseconds() % SECOND != 0) {
            return 0;
        }
        long nanoseconds = Math.round(NumberUtils.toDouble(cells.text(part.place())) * part.nanosecondsEach());
        return nanoseconds > 0 && nanoseconds < SECOND ? nanoseconds : 0;
    }

    private boolean parseDate(Cells cells) {
        if (fixedDate != null) {
            return parser.parse(fixedDate, 0, fixedDate.length);
        }
        int place = plan.place();
        byte tag = cells.tag(place);
        return (tag != Tag.TEXT && parser.take(tag, cells.value(place), tag == Tag.INSTANT ? cells.offset(place) : 0))
                || parser.parse(cells.characters(place), cells.start(place), cells.end(place));
    }

    /** Among times of day, a bare date is a midnight whose zeros were left out. */
    private boolean addMidnight() {
        return parser.tag() != Tag.DATE || plan.isDaily() || parser.addClock(Clock.midnight());
    }

    private boolean parse(Cells cells) {
        boolean isRead = parseDate(cells);
        if (joined == null) {
            return isRead && addMidnight();
        }
        if (!isRead) {
            char[] both = text(cells).toCharArray();
            return plan.style().kind() == TimeStyle.Kind.PATTERN && parser.parse(both, 0, both.length);
        }
        if (cells.isBlank(joined.place())) {
            return plan.isDaily();
        }
        char[] text = cells.characters(joined.place());
        int start = cells.start(joined.place());
        int end = cells.end(joined.place());
        return (unit == 0 ? clock.parse(text, start, end, joined.width()) : clock.parseCount(text, start, end, unit))
                && parser.addClock(clock);
    }

    private String text(Cells cells) {
        return joined == null || fixedDate != null
                ? cells.text(plan.place())
                : cells.text(plan.place()) + " " + cells.text(joined.place());
    }

    @Override
    public String explain(Cells cells) {
        if (joined != null && parseDate(cells)) {
            return CellReader.mismatch(
                    joined.name(),
                    cells.text(joined.place()),
                    "a time of day such as 09:59:43 (--time-format day-s, day-ms, day-us or day-ns reads a count since midnight)");
        }
        String expected = plan.style().describe() + ", in the years 1678 to 2261";
        String hint = cells.isBlank(plan.place()) ? "" : " (--time-format names another format)";
        Matcher letters = AMBIGUOUS_ZONE.matcher(cells.text(plan.place()));
        if (letters.find()) {
            hint = ". " + letters.group() + " has several meanings: write it as '" + letters.group()
                    + "' in a --time-format, and give the zone with --zone";
        }
        return CellReader.mismatch(plan.name(), cells.text(plan.place()), expected + hint);
    }
}
