package io.tickgrep.read.parquet;

import io.tickgrep.data.table.Spelling;
import io.tickgrep.data.table.Tag;
import io.tickgrep.read.file.ParsedCells;
import io.tickgrep.read.file.SharedText;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.zone.ZoneOffsetTransition;
import java.time.zone.ZoneRules;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** One column's cell in a row of its latest batch or a later one. A number or a time is spelled only on demand. */
final class ColumnCursor {
    private static final int DATE_LENGTH = "1970-01-01T".length();
    private static final long SECOND = TimeUnit.SECONDS.toNanos(1);

    /** Null for a column that has one text in every row. */
    private final @Nullable Batches decoder;

    private final ZoneRules zone;
    private Batch batch = new Batch(1);
    private long batchStart;
    private long batchEnd;
    private int index;

    private final byte[] bytes = new byte[Spelling.MAX_BYTES];
    private final char[] spelled = new char[Spelling.MAX_BYTES];
    private int spelledLength;
    private long spelledRow = -1;

    private ZoneOffset offset = ZoneOffset.UTC;

    /** The seconds between which the offset holds. */
    private long offsetFrom;

    private long offsetTo;

    ColumnCursor(Batches decoder, ZoneId zone) {
        this.decoder = decoder;
        this.zone = zone.getRules();
    }

    ColumnCursor(String constant) {
        decoder = null;
        zone = ZoneOffset.UTC.getRules();
        batch.setText(0, constant);
    }

    ColumnCursor at(long row) {
        if (decoder != null && row >= batchEnd) {
            batch = decoder.batchWith(row);
            batchEnd = decoder.nextRow();
            batchStart = batchEnd - batch.count;
        }
        index = decoder == null ? 0 : (int) (row - batchStart);
        return this;
    }

    /** The cells from this one to the end of its batch. */
    ParsedCells rest() {
        return new ParsedCells(batch.tags, batch.values, batch.texts, index, decoder == null ? 0 : 1);
    }

    byte tag() {
        return batch.tags[index];
    }

    long value() {
        return batch.values[index];
    }

    @Nullable
    SharedText shared() {
        return tag() == Tag.TEXT ? batch.texts[index] : null;
    }

    int offset() {
        long second = Math.floorDiv(value(), SECOND);
        if (second < offsetFrom || second >= offsetTo) {
            Instant instant = Instant.ofEpochSecond(second);
            ZoneOffsetTransition before = zone.previousTransition(instant.plusSeconds(1));
            ZoneOffsetTransition after = zone.nextTransition(instant);
            offset = zone.getOffset(instant);
            offsetFrom = before == null ? Long.MIN_VALUE : before.toEpochSecond();
            offsetTo = after == null ? Long.MAX_VALUE : after.toEpochSecond();
        }
        return offset.getTotalSeconds();
    }

    char[] characters() {
        if (tag() == Tag.TEXT) {
            return batch.texts[index].characters;
        }
        spell();
        return spelled;
    }

    int length() {
        if (tag() == Tag.TEXT) {
            return batch.texts[index].characters.length;
        }
        spell();
        return spelledLength;
    }

    private void spell() {
        if (spelledRow == batchStart + index) {
            return;
        }
        spelledRow = batchStart + index;
        byte tag = tag();
        boolean isClock = tag == ValueType.TIME_OF_DAY;
        boolean isInstant = tag == Tag.INSTANT;
        long value = isInstant ? value() + offset() * SECOND : value();
        int start = isClock ? DATE_LENGTH : 0;
        spelledLength = Spelling.write(isClock || isInstant ? Tag.LOCAL_TIME : tag, value, bytes, 0) - start;
        for (int place = 0; place < spelledLength; place++) {
            spelled[place] = (char) bytes[start + place];
        }
        if (isInstant) {
            String suffix = offset.getId();
            suffix.getChars(0, suffix.length(), spelled, spelledLength);
            spelledLength += suffix.length();
        }
    }
}
