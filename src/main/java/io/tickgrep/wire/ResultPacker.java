package io.tickgrep.wire;

import io.tickgrep.data.table.Row;
import java.util.function.Consumer;

/** Packs what one subtask finds into blocks as it goes, and counts it. */
public final class ResultPacker {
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

    /** Ends a symbol or a partition, so that the order of its blocks does not hang on which came before. */
    public void end() {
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
