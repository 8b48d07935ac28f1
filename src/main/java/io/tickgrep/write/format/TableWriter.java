package io.tickgrep.write.format;

import io.tickgrep.data.table.Row;
import io.tickgrep.data.table.Spelling;
import io.tickgrep.data.table.Tag;
import io.tickgrep.fault.SafeText;
import io.tickgrep.wire.Block;
import io.tickgrep.wire.RowDecoder;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Aligned columns for people. The first page sets the widths, so that the rest can stream; a later row may widen them. */
final class TableWriter implements ResultWriter {
    private static final int ROWS_PER_PAGE = 1000;
    private static final int GAP = 2;
    /** A longer cell sticks out, rather than pad every other row. */
    private static final int WIDEST = 60;

    private final OutputStream out;
    private final int[] widths;
    private final boolean[] numeric;
    private final List<String[]> waiting = new ArrayList<>();
    private final StringBuilder text = new StringBuilder();
    private final NoiseTrimmer trimmer;
    private final @Nullable ZoneId zone;
    private long rows;
    private boolean hasZonedTimes;

    TableWriter(OutputStream out, List<String> columns, @Nullable ZoneId zone) {
        this.out = out;
        this.zone = zone;
        trimmer = new NoiseTrimmer(columns);
        widths = new int[columns.size()];
        numeric = new boolean[columns.size()];
        waiting.add(columns.stream().map(SafeText::escape).toArray(String[]::new));
    }

    @Override
    public void write(Block block) throws IOException {
        RowDecoder.forEachRow(block, widths.length, this::add);
        if (!text.isEmpty()) {
            out.write(ByteOutput.encode(text.toString()));
            text.setLength(0);
        }
    }

    private void add(Row row) {
        rows++;
        String[] cells = new String[row.width()];
        for (int column = 0; column < cells.length; column++) {
            byte tag = row.tag(column);
            cells[column] = spell(row, column);
            numeric[column] |= rows <= ROWS_PER_PAGE && (Tag.isDecimal(tag) || tag == Tag.WIDE_DECIMAL);
        }
        trimmer.add(row, cells);
        waiting.add(cells);
        if (rows % ROWS_PER_PAGE == 0) {
            layOutWaiting();
        }
    }

    private String spell(Row row, int column) {
        byte tag = row.tag(column);
        if (tag != Tag.INSTANT || zone == null) {
            return tag == Tag.TEXT ? SafeText.escape(row.text(column)) : row.spell(column);
        }
        hasZonedTimes = true;
        ZoneOffset offset = zone.getRules().getOffset(Instant.EPOCH.plusNanos(row.value(column)));
        // The offset tells apart the two hours that look alike when the clocks go back.
        return Spelling.of(Tag.LOCAL_TIME, row.value(column) + TimeUnit.SECONDS.toNanos(offset.getTotalSeconds()))
                + offset;
    }

    @Override
    public List<String> describe() {
        return hasZonedTimes ? List.of("The table's times are in " + zone + ".") : List.of();
    }

    /** With no rows there is no header either, as with grep. */
    @Override
    public void finish() throws IOException {
        if (rows > 0) {
            layOutWaiting();
        }
        out.write(ByteOutput.encode(text.toString()));
        text.setLength(0);
        out.flush();
    }

    private void measure(String[] cells) {
        for (int column = 0; column < cells.length; column++) {
            widths[column] = Math.max(widths[column], Math.min(WIDEST, displayWidth(cells[column])));
        }
    }

    private void layOutWaiting() {
        trimmer.trimPage();
        if (rows <= ROWS_PER_PAGE) {
            waiting.forEach(this::measure);
        }
        for (String[] cells : waiting) {
            measure(cells);
            // Spaces are added only before a cell, so no line ends in them.
            int spaces = 0;
            for (int column = 0; column < cells.length; column++) {
                int padding = Math.max(0, widths[column] - displayWidth(cells[column]));
                int before = numeric[column] ? padding : 0;
                spaces += before;
                if (!cells[column].isEmpty()) {
                    text.append(" ".repeat(spaces)).append(cells[column]);
                    spaces = 0;
                }
                spaces += padding - before + GAP;
            }
            text.append('\n');
        }
        waiting.clear();
    }

    /** Chinese, Japanese and Korean characters take two places on a terminal. */
    private static int displayWidth(String text) {
        int width = text.length();
        for (int index = 0; index < text.length(); index++) {
            char character = text.charAt(index);
            if ((character >= 0x2e80 && character <= 0xd7a3) || (character >= 0xff01 && character <= 0xff60)) {
                width++;
            }
        }
        return width;
    }
}
