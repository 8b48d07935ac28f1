package io.tickgrep.clean.order;

import io.tickgrep.data.table.Row;
import io.tickgrep.data.table.Table;
import io.tickgrep.fault.Cancellation;
import io.tickgrep.fault.Counts;
import io.tickgrep.fault.Refusal;
import io.tickgrep.wire.Block;
import io.tickgrep.wire.RowDecoder;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.Queue;

/** Takes the blocks of one key, in any order, and makes their ordered table. */
public final class TableBuilder {
    private static final int BYTES_PER_CELL = 9;
    private static final int BYTES_PER_SAMPLE = 1 << 20;
    private static final int CELLS_AT_ONCE = 1 << 10;

    private final Grouping grouping;
    private final long mostBytes;
    private final long mostRows;
    private final Queue<Block> blocks = new PriorityQueue<>(Comparator.comparingLong(Block::order));

    private final byte[] tags;
    private final long[] values;
    private long rows;
    private Ordering.Changes changes = Ordering.Changes.NONE;
    private long packedBytes;
    private long sampledBytes;
    private long sampledTextBytes;

    /** A table that would take more than the given bytes is refused before it has taken them. */
    public TableBuilder(Grouping grouping, long mostBytes) {
        this.grouping = grouping;
        this.mostBytes = mostBytes;
        tags = new byte[Math.max(CELLS_AT_ONCE, grouping.tableWidth())];
        values = new long[tags.length];
        mostRows = Math.min(2_000_000_000, mostBytes / BYTES_PER_CELL / grouping.tableWidth());
    }

    public void add(Block block) {
        blocks.add(block);
        rows += block.rows();
        packedBytes += block.bytes().length;
        if (rows > mostRows) {
            throw new Refusal(emptyTable().mention() + " has more than " + Counts.of(mostRows, "row")
                    + ", which is too many for the memory. " + Refusal.MORE_MEMORY);
        }
        if (packedBytes > mostBytes) {
            throw tooMuchText(emptyTable());
        }
        if (packedBytes % BYTES_PER_SAMPLE < block.bytes().length) {
            sampledBytes += block.bytes().length;
            sampledTextBytes += textBytes(block);
        }
    }

    /** About what the table will take, and no more than it may. Its text is judged by a sample of the blocks. */
    public long bytes() {
        double textBytes = (double) packedBytes * sampledTextBytes / Math.max(1, sampledBytes);
        return Math.min(mostBytes, cellBytes() + (long) textBytes);
    }

    private long cellBytes() {
        return rows * BYTES_PER_CELL * grouping.tableWidth();
    }

    private long textBytes(Block block) {
        Table sample = emptyTable();
        if (block.rows() > 0) {
            RowDecoder decoder = new RowDecoder(block.bytes());
            decoder.read(new Row(grouping.keyWidth()));
            Row row = new Row(grouping.tableWidth());
            while (decoder.hasNext()) {
                decoder.read(row);
                sample.add(row);
            }
        }
        return sample.textBytes();
    }

    private static Refusal tooMuchText(Table table) {
        return new Refusal(table.mention() + " has too much text for the memory. Use fewer columns of text. "
                + Refusal.MORE_MEMORY);
    }

    /** Lets go of each block as it is unpacked, and leaves this builder ready for the next key. */
    public Table build() {
        return fill(emptyTable());
    }

    /** As {@link #build}, into an empty table of this key. */
    public Table fill(Table table) {
        long roomForText = mostBytes - cellBytes();
        table.expect(rows);
        rows = 0;
        packedBytes = 0;
        sampledBytes = 0;
        sampledTextBytes = 0;
        IntList fileStarts = new IntArrayList();
        int file = -1;
        while (!blocks.isEmpty()) {
            RowDecoder decoder = new RowDecoder(blocks.remove().bytes());
            decoder.read(new Row(grouping.keyWidth()));
            Row row = new Row(grouping.tableWidth());
            while (decoder.hasNext()) {
                decoder.read(row);
                if (decoder.file() != file) {
                    file = decoder.file();
                    fileStarts.add(table.size());
                }
                table.add(row);
                if (table.textBytes() == 0) {
                    addNumbers(decoder, row, table);
                }
            }
            Cancellation.check();
            if (table.textBytes() > roomForText) {
                throw tooMuchText(table);
            }
        }
        changes = changes.plus(new Ordering(table, grouping).apply(fileStarts));
        return table;
    }

    /** Takes some more rows at once, and leaves the last in the row. */
    private void addNumbers(RowDecoder decoder, Row row, Table table) {
        int width = row.width();
        for (int column = 0; column < width; column++) {
            values[column] = row.value(column);
        }
        table.add(tags, values, width, decoder.readNumbers(width, tags, values));
        table.copyTo(table.size() - 1, row);
    }

    /** What it took to put the tables in order that were made since the last call. */
    public Ordering.Changes takeChanges() {
        Ordering.Changes taken = changes;
        changes = Ordering.Changes.NONE;
        return taken;
    }

    private Table emptyTable() {
        Row key = new Row(grouping.keyWidth());
        new RowDecoder(blocks.element().bytes()).read(key);
        return new Table(key, grouping.tableWidth());
    }
}
