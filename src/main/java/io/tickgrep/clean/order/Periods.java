package io.tickgrep.clean.order;

import io.tickgrep.wire.Block;
import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.apache.commons.io.IOUtils;
import org.apache.flink.util.FileUtils;
import org.jspecify.annotations.Nullable;

/**
 * Holds the blocks of a few symbols, on disk where they are many, and gives each one's back in periods of time. Every tick of a
 * period is older than all of the next, so each can be put in order alone, and the symbol need not fit in the heap.
 */
public final class Periods implements Closeable {
    /** Enough for the order of the rows to show how a file was written. */
    public static final int LEAST_ROWS = 2_000_000;

    /** The earliest time of a block in which a row has none. A query may sort that row to either end, so nothing is cut. */
    static final long NO_TIME = Long.MIN_VALUE;

    private final int leastRows;
    private final long mostBytesInHeap;
    private final Supplier<Path> newFile;
    private final Map<String, List<Held>> byKey = new LinkedHashMap<>();
    private @Nullable FileChannel disk;
    private long bytesInHeap;
    private long bytesOnDisk;

    /** A block that is on disk has no bytes, and a length. */
    private record Held(Block block, long offset, int length) {}

    public Periods(int leastRows, long mostBytesInHeap, Supplier<Path> newFile) {
        this.leastRows = leastRows;
        this.mostBytesInHeap = mostBytesInHeap;
        this.newFile = newFile;
    }

    public void add(Block block) throws IOException {
        List<Held> blocks = byKey.computeIfAbsent(block.key(), first -> new ArrayList<>(1));
        int length = block.bytes().length;
        if (bytesInHeap + length <= mostBytesInHeap) {
            bytesInHeap += length;
            blocks.add(new Held(block, 0, 0));
            return;
        }
        if (disk == null) {
            disk = FileChannel.open(
                    newFile.get(),
                    StandardOpenOption.CREATE_NEW,
                    StandardOpenOption.READ,
                    StandardOpenOption.WRITE,
                    StandardOpenOption.DELETE_ON_CLOSE);
        }
        FileUtils.writeCompletely(disk.position(bytesOnDisk), ByteBuffer.wrap(block.bytes()));
        blocks.add(new Held(withBytes(block, new byte[0]), bytesOnDisk, length));
        bytesOnDisk += length;
    }

    /** The key whose blocks {@link #drain} gives next; null if there are none. */
    public @Nullable String nextKey() {
        return byKey.isEmpty() ? null : byKey.keySet().iterator().next();
    }

    /** Gives the blocks of one key, oldest period first. */
    public void drain(Consumer<Block> next, Runnable endOfPeriod) throws IOException {
        List<Held> blocks = Objects.requireNonNull(byKey.remove(nextKey()));
        long rows = 0;
        for (Held held : blocks) {
            rows += held.block().rows();
        }
        // Each is let go as it is given, so the oldest is last.
        blocks.sort(
                Comparator.comparingLong((Held held) -> held.block().earliest()).reversed());
        long latest = Long.MIN_VALUE;
        long rowsInPeriod = 0;
        while (!blocks.isEmpty()) {
            Block block = loaded(blocks.remove(blocks.size() - 1));
            if (rowsInPeriod >= leastRows && rows >= leastRows && block.earliest() > latest) {
                endOfPeriod.run();
                rowsInPeriod = 0;
            }
            latest = Math.max(latest, block.earliest() == NO_TIME ? Long.MAX_VALUE : block.latest());
            rowsInPeriod += block.rows();
            rows -= block.rows();
            next.accept(block);
        }
        endOfPeriod.run();
        if (byKey.isEmpty()) {
            close();
        }
    }

    private Block loaded(Held held) throws IOException {
        if (disk == null || held.length() == 0) {
            return held.block();
        }
        ByteBuffer bytes = ByteBuffer.allocate(held.length());
        IOUtils.readFully(disk.position(held.offset()), bytes);
        return withBytes(held.block(), bytes.array());
    }

    private static Block withBytes(Block block, byte[] bytes) {
        return new Block(block.key(), block.order(), block.rows(), bytes, block.earliest(), block.latest());
    }

    @Override
    public void close() throws IOException {
        bytesInHeap = 0;
        bytesOnDisk = 0;
        IOUtils.close(disk);
        disk = null;
    }
}
