package io.tickgrep.clean.order;

import io.tickgrep.data.table.Row;
import io.tickgrep.wire.Block;
import io.tickgrep.wire.RowEncoder;
import io.tickgrep.wire.RowKey;
import it.unimi.dsi.fastutil.HashCommon;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Packs the rows of a split for the shuffle. Where so many keys take turns that each block would have only a few rows, it
 * packs them by bucket instead, as Flink's cost is for each record. The shuffle always goes by bucket, so all rows of a key
 * meet, whichever way they came.
 */
public final class Bundles {
    private static final int BUCKETS = 1024;
    private static final int FEWEST_ROWS_IN_A_BLOCK = 8;
    private static final int BLOCKS_JUDGED = 10_000;
    private static final long MOST_BYTES_HELD = 12 << 20;

    /** No {@link RowKey} begins with it. */
    private static final char MARK = '#';

    private static final List<String> NAMES = IntStream.range(0, BUCKETS)
            .mapToObj(bucket -> MARK + Integer.toString(bucket, Character.MAX_RADIX))
            .toList();

    private final Grouping grouping;
    private final Consumer<Block> blocks;
    private final BlockPacker packer;
    private final @Nullable Bundle[] bundles = new Bundle[BUCKETS];
    private long nextOrder;
    private long blocksSent;
    private long rowsSent;
    private long bytesHeld;
    private boolean isBundling;

    /** Each of its rows has its key's cells. */
    private static final class Bundle {
        final RowEncoder encoder;
        int rows;
        int file = -1;
        long latest = Long.MIN_VALUE;

        Bundle(int width) {
            encoder = new RowEncoder(width);
        }
    }

    public Bundles(Grouping grouping, int split, Consumer<Block> blocks) {
        this.grouping = grouping;
        this.blocks = blocks;
        packer = new BlockPacker(grouping, split, this::sendOwn);
    }

    /** What the shuffle goes by, for any block. */
    public static String bucketOf(Block block) {
        return isBundle(block) ? block.key() : NAMES.get(bucketOf(block.key()));
    }

    private static int bucketOf(String key) {
        return HashCommon.mix(key.hashCode()) & (BUCKETS - 1);
    }

    static boolean isBundle(Block block) {
        return !block.key().isEmpty() && block.key().charAt(0) == MARK;
    }

    private void sendOwn(Block block) {
        blocksSent++;
        rowsSent += block.rows();
        nextOrder = block.order() + 1;
        blocks.accept(block);
    }

    public void add(Row row, int file) {
        if (isBundling) {
            bundle(row, file);
            return;
        }
        packer.add(row, file);
        if (blocksSent > BLOCKS_JUDGED && rowsSent < FEWEST_ROWS_IN_A_BLOCK * blocksSent) {
            packer.flush();
            isBundling = true;
        }
    }

    private void bundle(Row row, int file) {
        int bucket = bucketOf(RowKey.of(row, grouping.keyWidth()));
        Bundle known = bundles[bucket];
        Bundle bundle = known == null ? new Bundle(row.width()) : known;
        bundles[bucket] = bundle;
        bytesHeld -= bundle.encoder.size();
        if (bundle.file != file) {
            bundle.encoder.startFile(file);
            bundle.file = file;
        }
        bundle.encoder.write(row, 0, row.width());
        bundle.rows++;
        bundle.latest = Math.max(bundle.latest, row.value(grouping.timeCell()));
        bytesHeld += bundle.encoder.size();
        if (bundle.encoder.size() >= Block.FULL_BYTES) {
            send(bucket);
        } else if (bytesHeld > MOST_BYTES_HELD) {
            flush();
        }
    }

    public void flush() {
        packer.flush();
        IntStream.range(0, BUCKETS).forEach(this::send);
    }

    private void send(int bucket) {
        Bundle bundle = bundles[bucket];
        if (bundle != null) {
            bundles[bucket] = null;
            bytesHeld -= bundle.encoder.size();
            blocks.accept(new Block(
                    NAMES.get(bucket), nextOrder++, bundle.rows, bundle.encoder.take(), Long.MIN_VALUE, bundle.latest));
        }
    }
}
