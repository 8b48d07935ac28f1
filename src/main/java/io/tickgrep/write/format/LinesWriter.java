package io.tickgrep.write.format;

import io.tickgrep.wire.Block;
import io.tickgrep.wire.RowDecoder;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import java.util.function.Supplier;

/** Spells batches of rows on every core and writes them in order. This is the one step of a job with one task. */
final class LinesWriter implements ResultWriter {
    private static final int MOST_BATCHES_IN_HAND = 64;
    /** About how much longer a row is spelled than packed. */
    private static final int GROWTH = 7;

    /** The common pool leaves a core to its caller, which here mostly waits. */
    private static final ForkJoinPool SPELLERS = new ForkJoinPool();

    private final OutputStream out;
    private final int width;
    private final Supplier<Lines> format;
    private final Queue<ForkJoinTask<ByteOutput>> inHand = new ArrayDeque<>();
    private final List<Block> batch = new ArrayList<>();
    private int batchBytes;
    private String header;

    LinesWriter(OutputStream out, String header, int width, Supplier<Lines> format) {
        this.out = out;
        this.header = header;
        this.width = width;
        this.format = format;
    }

    @Override
    public void write(Block rows) throws IOException {
        batch.add(rows);
        batchBytes += rows.bytes().length;
        if (batchBytes >= Block.FULL_BYTES) {
            handOut();
            writeAllBut(MOST_BATCHES_IN_HAND);
        }
    }

    @Override
    public void finish() throws IOException {
        handOut();
        writeAllBut(0);
        out.flush();
    }

    private void handOut() {
        ByteOutput text = new ByteOutput(GROWTH * batchBytes);
        text.add(ByteOutput.encode(header));
        header = "";
        List<Block> blocks = List.copyOf(batch);
        batch.clear();
        batchBytes = 0;
        inHand.add(SPELLERS.submit(() -> spell(blocks, text)));
    }

    private ByteOutput spell(List<Block> blocks, ByteOutput text) {
        Lines lines = format.get();
        blocks.forEach(block -> RowDecoder.forEachRow(block, width, row -> lines.add(row, text)));
        return text;
    }

    private void writeAllBut(int batches) throws IOException {
        while (inHand.size() > batches) {
            inHand.remove().join().writeTo(out);
        }
    }
}
