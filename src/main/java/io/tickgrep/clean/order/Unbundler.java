package io.tickgrep.clean.order;

import io.tickgrep.data.table.Row;
import io.tickgrep.wire.Block;
import io.tickgrep.wire.RowDecoder;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Takes the blocks of one bucket in their order, and gives blocks that each have one key. See {@link Bundles}. */
public final class Unbundler {
    private final Grouping grouping;
    private final Consumer<Block> blocks;

    /** Null until a bundle has come. All rows go through it from then on, which keeps them in order. */
    private @Nullable BlockPacker packer;

    public Unbundler(Grouping grouping, Consumer<Block> blocks) {
        this.grouping = grouping;
        this.blocks = blocks;
    }

    public void add(Block block) {
        boolean isBundle = Bundles.isBundle(block);
        if (packer == null && !isBundle) {
            blocks.accept(block);
            return;
        }
        if (packer == null) {
            packer = BlockPacker.startingAt(block.order(), grouping, blocks);
        }
        RowDecoder decoder = new RowDecoder(block.bytes());
        Row row = new Row(grouping.rowWidth());
        int first = isBundle ? 0 : grouping.keyWidth();
        decoder.read(row, 0, first);
        while (decoder.hasNext()) {
            decoder.read(row, first, row.width());
            packer.add(row, decoder.file());
        }
    }

    /** Ends the bucket. */
    public void finish() {
        if (packer != null) {
            packer.flush();
            packer = null;
        }
    }
}
