package io.tickgrep.run.live;

import java.time.Duration;
import java.util.Set;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.jspecify.annotations.Nullable;

/** Where a feed comes from, as the client sees it. It is sampled first, to learn its layout, and then read. */
public interface FeedOrigin extends AutoCloseable {
    /** As messages name it. */
    String name();

    /** The symbol of a feed that has no column for it. */
    String stem();

    /** Tells it from any other feed of its name. A file has none, as it may move, and is known by its contents. */
    default String identity() {
        return "";
    }

    /** More whole lines from its start: none if none came in time, and null at its end. */
    byte @Nullable [] sample(Duration wait) throws InterruptedException;

    /** Those that its messages will have, as far as they are known. */
    default Set<Integer> partitions() {
        return Set.of(Message.ONLY);
    }

    /** In one task, with a lull now and then for each partition that has nothing unread. */
    SingleOutputStreamOperator<Message> read(StreamExecutionEnvironment environment);

    @Override
    void close();
}
