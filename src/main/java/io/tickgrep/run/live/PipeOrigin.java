package io.tickgrep.run.live;

import java.io.InputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.io.function.IOSupplier;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.jspecify.annotations.Nullable;

/** Standard input or a named pipe. It can be read only once, so the job is handed the very reader that sampled it. */
public final class PipeOrigin implements FeedOrigin {
    /** A source is serialized on its way to the task, so it finds its pipe by name. */
    private static final Map<UUID, Tail> TAILS = new ConcurrentHashMap<>();

    private final UUID key = UUID.randomUUID();
    private final String name;
    private final String stem;
    private final Tail tail;
    private final List<byte[]> sampled = new ArrayList<>();

    public PipeOrigin(String name, String stem, IOSupplier<InputStream> opener) {
        this.name = name;
        this.stem = stem;
        tail = new Tail(name, opener);
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public String stem() {
        return stem;
    }

    @Override
    public byte @Nullable [] sample(Duration wait) throws InterruptedException {
        byte[] lines = tail.next(wait);
        if (lines != null && lines.length > 0) {
            sampled.add(lines);
        }
        return lines;
    }

    @Override
    public SingleOutputStreamOperator<Message> read(StreamExecutionEnvironment environment) {
        tail.takeBack(sampled);
        TAILS.put(key, tail);
        UUID wanted = key;
        return new TailSource(start -> Objects.requireNonNull(TAILS.remove(wanted)), Bookmark.START).addTo(environment);
    }

    @Override
    public void close() {
        TAILS.remove(key);
        tail.close();
    }
}
