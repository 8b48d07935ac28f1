package io.tickgrep.clean.order;

import io.tickgrep.data.table.Row;
import io.tickgrep.data.table.Tag;
import io.tickgrep.wire.Block;
import io.tickgrep.wire.RowEncoder;
import io.tickgrep.wire.RowKey;
import it.unimi.dsi.fastutil.objects.Object2ObjectOpenHashMap;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Sorts the rows of one split into a block per key, in bounded memory. A block is its key's cells, then its rows. */
public final class BlockPacker {
    /** The same on every machine, so that a split that is read again gives the same blocks. */
    private static final long MOST_BYTES_HELD = 12 << 20;

    private static final int MOST_FULL_BLOCKS = 8;
    private static final int BYTES_PER_OPEN_BLOCK = 400;

    private final Grouping grouping;
    private final int timeCell;
    private final Consumer<Block> blocks;
    private final Map<String, OpenBlock> byKey = new HashMap<>();
    /** Spares the usual row, whose key is one symbol, from having its key spelled. Sparse, as collisions are slow. */
    private final Map<String, OpenBlock> bySymbol = new Object2ObjectOpenHashMap<>(16, 0.125f);

    /** The one that was met last for the first time. In a file of one symbol after another, it is that of nearly every row. */
    private @Nullable String lastSymbol;

    private @Nullable OpenBlock lastBlock;
    private long nextOrder;
    private long bytesHeld;

    public BlockPacker(Grouping grouping, int split, Consumer<Block> blocks) {
        this.grouping = grouping;
        timeCell = grouping.timeCell();
        this.blocks = blocks;
        nextOrder = (long) split << Integer.SIZE;
    }

    static BlockPacker startingAt(long order, Grouping grouping, Consumer<Block> blocks) {
        BlockPacker packer = new BlockPacker(grouping, 0, blocks);
        packer.nextOrder = order;
        return packer;
    }

    public void add(Row row, int file) {
        OpenBlock block = blockFor(row);
        RowEncoder encoder = block.encoder;
        long time = row.value(timeCell);
        byte timeTag = row.tag(timeCell);
        if (block.file != file || encoder.size() >= Block.FULL_BYTES) {
            begin(row, file, block);
        }
        block.hasTimes = timeTag != Tag.POSITION;
        block.earliest = Math.min(block.earliest, timeTag == Tag.NULL || Tag.hasText(timeTag) ? Periods.NO_TIME : time);
        block.latest = Math.max(block.latest, time);
        block.rows++;
        bytesHeld -= encoder.size();
        encoder.write(row, grouping.keyWidth(), grouping.rowWidth());
        bytesHeld += encoder.size();
        if (bytesHeld > MOST_BYTES_HELD) {
            flush();
        }
    }

    /** Begins a new block or a new file, if the row calls for one. */
    private void begin(Row row, int file, OpenBlock block) {
        RowEncoder encoder = block.encoder;
        // A block ends between two times if it can, as a long symbol is cut into Periods only there.
        if (encoder.size() >= (row.value(timeCell) == block.latest ? MOST_FULL_BLOCKS : 1) * Block.FULL_BYTES) {
            send(block);
        }
        int sizeBefore = encoder.size();
        if (sizeBefore == 0) {
            encoder.write(row, 0, grouping.keyWidth());
        }
        if (sizeBefore == 0 || block.file != file) {
            encoder.startFile(file);
            block.file = file;
        }
        bytesHeld += encoder.size() - sizeBefore;
    }

    public void flush() {
        byKey.values().forEach(this::send);
        byKey.clear();
        bySymbol.clear();
        lastSymbol = null;
        bytesHeld = 0;
    }

    @SuppressWarnings("ReferenceEquality")
    private OpenBlock blockFor(Row row) {
        if (grouping.keyWidth() != 1 || row.tag(0) != Tag.TEXT) {
            return blockForKey(row);
        }
        String symbol = row.text(0);
        // Readers hand out one String for each symbol.
        OpenBlock block = symbol == lastSymbol ? lastBlock : bySymbol.get(symbol);
        if (block == null) {
            block = blockForKey(row);
            bySymbol.put(symbol, block);
            lastSymbol = symbol;
            lastBlock = block;
        }
        return block;
    }

    private OpenBlock blockForKey(Row row) {
        return byKey.computeIfAbsent(RowKey.of(row, grouping.keyWidth()), key -> {
            bytesHeld += BYTES_PER_OPEN_BLOCK + 4L * key.length();
            return new OpenBlock(key, new RowEncoder(grouping.rowWidth()));
        });
    }

    /** The encoder keeps its buffer, so what was sent still counts as held. */
    private void send(OpenBlock block) {
        if (block.encoder.size() > 0) {
            byte[] bytes = block.encoder.take();
            blocks.accept(
                    block.hasTimes && !grouping.order().isEmpty()
                            ? new Block(block.key, nextOrder++, block.rows, bytes, block.earliest, block.latest)
                            : new Block(block.key, nextOrder++, block.rows, bytes));
            block.rows = 0;
            block.earliest = Long.MAX_VALUE;
            block.latest = Long.MIN_VALUE;
        }
    }

    private static final class OpenBlock {
        final String key;
        final RowEncoder encoder;
        int file = -1;
        int rows;
        boolean hasTimes;
        long earliest = Long.MAX_VALUE;
        long latest = Long.MIN_VALUE;

        OpenBlock(String key, RowEncoder encoder) {
            this.key = key;
            this.encoder = encoder;
        }
    }
}
