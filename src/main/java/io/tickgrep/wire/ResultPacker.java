package io.tickgrep.wire;

import io.tickgrep.data.table.Row;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Packs what one subtask finds into blocks as it goes, and counts it. */
public final class ResultPacker {
    /** Of rows that wait to be put in order. It bounds the memory, and is more than most symbols have. */
    private static final int MOST_WAITING = 50_000;

    /** Where rows can be sent on the way, a short queue stays in the processor's cache. */
    private static final int FEW_WAITING = 500;

    private record Waiting(long start, Row row) {}

    private final List<Waiting> waiting = new ArrayList<>();
    private long longest = Long.MAX_VALUE;
    private int sortsAt = MOST_WAITING;

    /** The series' own key, once it has had too many rows to hold. Each is then a block, for Flink to sort. */
    private @Nullable String overflowed;

    private final RowEncoder encoder;
    private final Consumer<Block> blocks;
    private String key = "";
    private long nextOrder;
    private int rowsHeld;

    private long resultRows;

    public ResultPacker(int resultWidth, Consumer<Block> blocks) {
        encoder = new RowEncoder(resultWidth);
        this.blocks = blocks;
    }

    /** The rows that follow are sorted under this key, in the order in which they come. */
    public void begin(String key) {
        send();
        this.key = key;
    }

    public void row(Row result) {
        encoder.write(result, 0, result.width());
        rowsHeld++;
        if (encoder.size() >= Block.FULL_BYTES) {
            send();
        }
    }

    /** Promises that no row starts more than so many positions before one that came earlier. */
    public void limitLength(long positions) {
        longest = positions;
        sortsAt = positions == Long.MAX_VALUE ? MOST_WAITING : FEW_WAITING;
    }

    /** For a series whose rows are to be sorted by their starts. Doing that here is far quicker than a block for each. */
    public void row(Row result, long start) {
        if (overflowed != null) {
            begin(overflowed + HexFormat.of().toHexDigits(start));
            row(result);
            return;
        }
        waiting.add(new Waiting(start, result.copy(result.width())));
        if (waiting.size() >= sortsAt && longest < Long.MAX_VALUE) {
            release(start - longest);
            sortsAt = 2 * waiting.size() + FEW_WAITING;
        } else if (waiting.size() >= sortsAt) {
            overflowed = key;
            waiting.forEach(each -> row(each.row, each.start));
            waiting.clear();
        }
    }

    private void release(long latestStart) {
        waiting.sort(Comparator.comparingLong(Waiting::start));
        int count = 0;
        for (; count < waiting.size() && waiting.get(count).start <= latestStart; count++) {
            row(waiting.get(count).row);
        }
        waiting.subList(0, count).clear();
    }

    /** Ends a symbol or a partition, so that the order of its blocks does not hang on which came before. */
    public void end() {
        release(Long.MAX_VALUE);
        overflowed = null;
        send();
        nextOrder = 0;
    }

    /** Those that have been sent. */
    public long rows() {
        return resultRows;
    }

    private void send() {
        if (rowsHeld > 0) {
            blocks.accept(new Block(key, nextOrder++, rowsHeld, encoder.take()));
            resultRows += rowsHeld;
            rowsHeld = 0;
        }
    }
}
