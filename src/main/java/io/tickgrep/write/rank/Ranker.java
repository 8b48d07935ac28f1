package io.tickgrep.write.rank;

import io.tickgrep.data.table.Ranking;
import io.tickgrep.data.table.Row;
import io.tickgrep.data.table.SortKey;
import io.tickgrep.data.table.Tag;
import io.tickgrep.wire.Block;
import io.tickgrep.wire.RowDecoder;
import io.tickgrep.wire.RowEncoder;
import io.tickgrep.wire.RowKey;
import io.tickgrep.write.rank.SortedRuns.Entry;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Gives each result row a key that sorts as a {@link Ranking} asks, and sends the rows on as {@link SortedRuns}. Under a
 * limit it lets go of those that enough others have beaten.
 */
public final class Ranker {
    /** Past this the rows held go on as a run. */
    private static final long MOST_BYTES_HELD = 8 << 20;

    private static final int BYTES_PER_ROW = 120;
    private static final char LAST_ASCII = 0x7f;

    private final Ranking ranking;
    private final int width;
    private final Consumer<Block> ranked;
    private final RowEncoder encoder;
    private final List<Entry> held = new ArrayList<>();
    private final StringBuilder cell = new StringBuilder();
    /** No row after this key is within the limit. */
    private @Nullable String firstBeaten;

    private long bytesHeld;
    private int rowInBlock;

    public Ranker(Ranking ranking, int width, Consumer<Block> ranked) {
        this.ranking = ranking;
        this.width = width;
        this.ranked = ranked;
        encoder = new RowEncoder(width);
    }

    public void add(Block results) {
        rowInBlock = 0;
        StringBuilder place = new StringBuilder();
        appendAscii(results.place(), false, place);
        RowDecoder.forEachRow(
                results,
                width,
                row -> offer(
                        sortKey(row)
                                .append(place)
                                .append(HexFormat.of().toHexDigits(rowInBlock++))
                                .toString(),
                        row));
    }

    public void finish() {
        sortAndCut();
        SortedRuns.send(held, ranked);
        held.clear();
        bytesHeld = 0;
    }

    private void offer(String key, Row row) {
        if (firstBeaten != null && key.compareTo(firstBeaten) > 0) {
            return;
        }
        encoder.write(row, 0, width);
        Entry entry = new Entry(key, encoder.take());
        held.add(entry);
        bytesHeld += size(entry);
        if (held.size() / 2 > ranking.offset() + ranking.limit()) {
            sortAndCut();
        }
        if (bytesHeld > MOST_BYTES_HELD) {
            finish();
        }
    }

    private void sortAndCut() {
        held.sort(Comparator.comparing(Entry::key));
        while (held.size() > ranking.offset() + ranking.limit()) {
            Entry beaten = held.remove(held.size() - 1);
            bytesHeld -= size(beaten);
            firstBeaten = beaten.key();
        }
    }

    private static long size(Entry row) {
        return (long) BYTES_PER_ROW + row.key().length() + row.cells().length;
    }

    private StringBuilder sortKey(Row row) {
        StringBuilder key = new StringBuilder();
        for (SortKey sort : ranking.keys()) {
            if (row.tag(sort.column()) == Tag.NULL) {
                // Outside the letters that a cell's spelling starts with, either way up.
                key.append(sort.nullsFirst() ? '\1' : LAST_ASCII);
            } else {
                cell.setLength(0);
                RowKey.append(cell, row, sort.column());
                appendAscii(cell, sort.descending(), key);
            }
        }
        return key;
    }

    /** Keeps the order of texts, or turns it over, in characters that each take Flink one byte to hold and compare. */
    private static void appendAscii(CharSequence text, boolean descending, StringBuilder key) {
        int flip = descending ? LAST_ASCII : 0;
        for (int index = 0; index < text.length(); index++) {
            char character = text.charAt(index);
            if (character < LAST_ASCII - 4) {
                key.append((char) (character ^ flip));
            } else {
                key.append((char) ((LAST_ASCII - 4 + (character >> 14)) ^ flip))
                        .append((char) (((character >> 7) & LAST_ASCII) ^ flip))
                        .append((char) ((character & LAST_ASCII) ^ flip));
            }
        }
    }
}
