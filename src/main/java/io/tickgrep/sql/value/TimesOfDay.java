package io.tickgrep.sql.value;

import io.tickgrep.data.table.Spelling;
import io.tickgrep.data.table.Tag;
import io.tickgrep.fault.SafeText;
import java.time.DateTimeException;
import java.time.LocalTime;
import org.apache.commons.lang3.StringUtils;

/** A time of day is held as the text that results show, such as 09:30:00, which also sorts rightly. */
public final class TimesOfDay {
    private static final int DATE_LENGTH = "1970-01-01T".length();

    private TimesOfDay() {}

    /** The time of day that a clock shows, given its nanoseconds since 1970. */
    public static Value of(long local, Value result) {
        return result.setText(
                Spelling.of(Tag.LOCAL_TIME, Math.floorMod(local, Times.DAY)).substring(DATE_LENGTH));
    }

    /** Reads 9:30, 09:30:00.5 or, as some vendors write it, 093000. */
    public static Value parse(Value text, Value result) {
        String written = text.text().strip();
        String iso = written.indexOf(':') == 1 ? "0" + written : written;
        if (iso.length() == "HHmmss".length() && StringUtils.isNumeric(iso)) {
            iso = iso.substring(0, 2) + ":" + iso.substring(2, 4) + ":" + iso.substring(4);
        }
        try {
            return of(LocalTime.parse(iso).toNanoOfDay(), result);
        } catch (DateTimeException malformed) {
            throw new RowFault(SafeText.quote(written) + " is not a time of day such as '09:30:00'");
        }
    }
}
