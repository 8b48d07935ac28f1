package io.tickgrep.run.live.kafka;

import io.tickgrep.fault.Refusal;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.flink.core.memory.DataInputDeserializer;
import org.apache.flink.core.memory.DataOutputSerializer;

/**
 * Matches that a checkpoint holds, to be written in one transaction once that checkpoint is complete.
 *
 * @param id a header of each of its records, by which a resumed run finds them
 * @param starts for each partition of the topic with that id, an offset that none of its records lies before
 */
record Batch(String id, String transactionalId, String topicId, List<Long> starts, List<Line> lines) {
    private static final int LAYOUT = 1;

    /** The key and the value of a record. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Line(byte[] symbol, byte[] text) {}

    byte[] toBytes() throws IOException {
        DataOutputSerializer out = new DataOutputSerializer(1024);
        out.writeInt(LAYOUT);
        out.writeUTF(id);
        out.writeUTF(transactionalId);
        out.writeUTF(topicId);
        out.writeInt(starts.size());
        for (long start : starts) {
            out.writeLong(start);
        }
        out.writeInt(lines.size());
        for (Line line : lines) {
            for (byte[] part : List.of(line.symbol(), line.text())) {
                out.writeInt(part.length);
                out.write(part);
            }
        }
        return out.getCopyOfBuffer();
    }

    static Batch of(byte[] bytes) throws IOException {
        DataInputDeserializer in = new DataInputDeserializer(bytes);
        if (in.readInt() != LAYOUT) {
            throw new Refusal("the checkpoint was made by a later release of tickgrep. Resume it with that one.");
        }
        Batch batch = new Batch(in.readUTF(), in.readUTF(), in.readUTF(), new ArrayList<>(), new ArrayList<>());
        for (int left = in.readInt(); left > 0; left--) {
            batch.starts.add(in.readLong());
        }
        for (int left = in.readInt(); left > 0; left--) {
            batch.lines.add(new Line(readPart(in), readPart(in)));
        }
        return batch;
    }

    private static byte[] readPart(DataInputDeserializer in) throws IOException {
        byte[] part = new byte[in.readInt()];
        in.readFully(part);
        return part;
    }
}
