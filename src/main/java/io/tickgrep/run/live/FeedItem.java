package io.tickgrep.run.live;

import io.tickgrep.run.state.PlainSerializer;
import io.tickgrep.wire.Block;
import java.io.IOException;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.core.memory.DataInputView;
import org.apache.flink.core.memory.DataOutputView;
import org.apache.flink.types.StringValue;

/**
 * What goes from the reader to the task of a symbol.
 *
 * @param key the symbol or, for what every task must hear, any key that leads to one
 * @param number the time of a clock, the order of a block of history, or the time from which a row made a {@link Leap}
 * @param bytes packed rows
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record FeedItem(String key, Kind kind, long number, int rows, byte[] bytes) {
    static final TypeInformation<FeedItem> TYPE = new Serializer().typeOf(FeedItem.class);

    enum Kind {
        ROW,
        HISTORY,
        END_OF_HISTORY,
        /** See {@link FeedClock#settled}. */
        CLOCK,
        /** The same, where {@link FeedClock#isQuiet}. */
        QUIET_CLOCK,
        /** The same, where {@link FeedClock#endsDoubts}. */
        CLOCK_ENDING_DOUBTS
    }

    Block toBlock() {
        return new Block(key, number, rows, bytes);
    }

    /** There is an item for each tick, and Flink would make a record by reflection. */
    private static final class Serializer extends PlainSerializer<FeedItem> {
        private static final long serialVersionUID = 1;
        private static final Kind[] KINDS = Kind.values();

        @Override
        @SuppressWarnings("EnumOrdinal") // No checkpoint holds an item.
        public void serialize(FeedItem item, DataOutputView target) throws IOException {
            StringValue.writeString(item.key, target);
            target.writeByte(item.kind.ordinal());
            target.writeLong(item.number);
            target.writeInt(item.rows);
            writeBytes(item.bytes, target);
        }

        @Override
        public FeedItem deserialize(DataInputView source) throws IOException {
            return new FeedItem(
                    StringValue.readString(source),
                    KINDS[source.readByte()],
                    source.readLong(),
                    source.readInt(),
                    readBytes(source));
        }
    }
}
