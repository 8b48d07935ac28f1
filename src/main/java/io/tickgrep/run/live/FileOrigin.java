package io.tickgrep.run.live;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.jspecify.annotations.Nullable;

/** A file that another program appends to. */
public final class FileOrigin implements FeedOrigin {
    private final String name;
    private final Path path;
    private final Bookmark start;
    private final Tail sampler;

    /** With {@code fromNow}, the lines that it has already are passed over. */
    public FileOrigin(String name, Path path, boolean fromNow) throws IOException {
        this.name = name;
        this.path = path.toAbsolutePath();
        start = fromNow ? end(path) : Bookmark.START;
        sampler = tail(name, this.path.toString(), Bookmark.START);
    }

    private static Tail tail(String name, String location, Bookmark from) {
        return new Tail(name, () -> new GrowingFile(name, Path.of(location), from));
    }

    /** The end of its last whole line. */
    private static Bookmark end(Path path) throws IOException {
        Bookmark read = Bookmark.START;
        Bookmark whole = read;
        byte[] block = new byte[1 << 16];
        try (InputStream bytes = Files.newInputStream(path)) {
            for (int count = bytes.read(block); count > 0; count = bytes.read(block)) {
                int lastEnd = ArrayUtils.lastIndexOf(block, (byte) '\n', count - 1);
                whole = lastEnd < 0 ? whole : read.after(block, 0, lastEnd + 1);
                read = read.after(block, 0, count);
            }
        }
        return whole;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public String stem() {
        return path.getFileName().toString();
    }

    @Override
    public byte @Nullable [] sample(Duration wait) throws InterruptedException {
        return sampler.next(wait);
    }

    @Override
    public SingleOutputStreamOperator<Message> read(StreamExecutionEnvironment environment) {
        sampler.close();
        String shown = name;
        String location = path.toString();
        return new TailSource(from -> tail(shown, location, from), start).addTo(environment);
    }

    @Override
    public void close() {
        sampler.close();
    }
}
