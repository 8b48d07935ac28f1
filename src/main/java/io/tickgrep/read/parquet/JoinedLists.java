package io.tickgrep.read.parquet;

import java.time.ZoneId;
import java.util.StringJoiner;

/** Gives each row's list as one text with commas, as a vendor's CSV file has it. */
final class JoinedLists implements Batches {
    private final ColumnDecoder decoder;
    private final ColumnCursor items;
    private final Batch batch = new Batch(1);
    private long nextItem;
    private long nextRow;

    JoinedLists(ColumnDecoder decoder, ZoneId zone) {
        this.decoder = decoder;
        items = new ColumnCursor(decoder, zone);
        nextItem = decoder.nextRow();
        nextRow = nextItem;
        batch.count = 1;
    }

    @Override
    public Batch batchWith(long row) {
        for (; nextRow <= row; nextRow++) {
            StringJoiner list = new StringJoiner(",");
            do {
                items.at(nextItem++);
                if (items.length() > 0) {
                    list.add(new String(items.characters(), 0, items.length()));
                }
            } while (decoder.continuesList(nextItem));
            batch.setText(0, list.toString());
        }
        return batch;
    }

    @Override
    public long nextRow() {
        return nextRow;
    }
}
