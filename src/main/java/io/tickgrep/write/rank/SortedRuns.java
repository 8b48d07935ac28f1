package io.tickgrep.write.rank;

import io.tickgrep.wire.Block;
import io.tickgrep.wire.RowEncoder;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.function.Consumer;

/**
 * Merges sorted runs of rows. A run travels in pieces, each under the key of its first row, so Flink sorts pieces and not
 * rows. When a piece arrives, no row that sorts before it is still to come. So about one piece of each run is held.
 */
public final class SortedRuns {
    private static final int PIECE_BYTES = 16 << 10;

    /** A row, as {@link RowEncoder} packs it alone, and an ASCII key that no other row has. */
    @SuppressWarnings("ArrayRecordComponent") // Compared by key alone.
    record Entry(String key, byte[] cells) {}

    private final PriorityQueue<Piece> open = new PriorityQueue<>(Comparator.comparing(piece -> piece.key));
    private final Consumer<byte[]> merged;

    /** The cells of the rows are handed on in the order of their keys. */
    public SortedRuns(Consumer<byte[]> merged) {
        this.merged = merged;
    }

    static void send(List<Entry> run, Consumer<Block> pieces) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        int first = 0;
        for (int index = 0; index < run.size(); index++) {
            write(run.get(index).key().getBytes(StandardCharsets.US_ASCII), bytes);
            write(run.get(index).cells(), bytes);
            if (bytes.size() >= PIECE_BYTES || index == run.size() - 1) {
                pieces.accept(new Block(run.get(first).key(), 0, index + 1 - first, bytes.toByteArray()));
                bytes.reset();
                first = index + 1;
            }
        }
    }

    private static void write(byte[] part, ByteArrayOutputStream bytes) {
        bytes.writeBytes(ByteBuffer.allocate(Integer.BYTES).putInt(part.length).array());
        bytes.writeBytes(part);
    }

    /** Takes the pieces of all runs, in the order of their keys. */
    public void add(Block piece) {
        while (!open.isEmpty() && open.element().key.compareTo(piece.key()) < 0) {
            handOn();
        }
        open.add(new Piece(ByteBuffer.wrap(piece.bytes())));
    }

    public void finish() {
        while (!open.isEmpty()) {
            handOn();
        }
    }

    private void handOn() {
        Piece first = open.remove();
        merged.accept(read(first.rest));
        if (first.rest.hasRemaining()) {
            open.add(new Piece(first.rest));
        }
    }

    private static byte[] read(ByteBuffer bytes) {
        byte[] part = new byte[bytes.getInt()];
        bytes.get(part);
        return part;
    }

    /** What is left of a piece, with the key of its next row taken off. */
    private static final class Piece {
        final String key;
        final ByteBuffer rest;

        Piece(ByteBuffer rest) {
            key = new String(read(rest), StandardCharsets.US_ASCII);
            this.rest = rest;
        }
    }
}
