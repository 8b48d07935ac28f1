package io.tickgrep.run.live;

import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.common.typeinfo.Types;

/**
 * Whole lines of a feed, as they came. Public, as Flink's POJOs must be.
 *
 * @param partition {@link #ONLY} for a pipe or a file
 * @param place the lines before these in a pipe or a file, or the record's offset in its partition; for a lull,
 *     the {@link System#nanoTime} at which it held, as a pause of the task may have come since
 * @param text empty for a lull, which says that the partition has nothing unread
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record Message(int partition, long place, byte[] text) {
    public static final TypeInformation<Message> TYPE = Types.POJO(Message.class);

    static final int ONLY = -1;

    public static Message lull(int partition, long seenAt) {
        return new Message(partition, seenAt, new byte[0]);
    }

    boolean isLull() {
        return text.length == 0;
    }
}
