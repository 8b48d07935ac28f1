package io.tickgrep.run.live;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.util.concurrent.CompletableFuture;
import org.apache.flink.api.connector.source.SourceReader;
import org.junit.jupiter.api.Test;

class TailSourceTest {
    /** Otherwise a line would wake an answer that nobody waits on, and be read only at the next lull. */
    @Test
    void whoeverAsksWhileTheFeedIsQuietWaitsOnOneAnswer() throws Exception {
        try (PipedOutputStream feed = new PipedOutputStream();
                PipedInputStream lines = new PipedInputStream(feed)) {
            SourceReader<Message, Bookmark> reader =
                    new TailSource(from -> new Tail("feed", () -> lines), Bookmark.START).createReader(null);
            reader.start();

            CompletableFuture<Void> first = reader.isAvailable();
            CompletableFuture<Void> second = reader.isAvailable();

            assertThat(first).matches(answer -> answer == second || answer.isDone());
            reader.close();
        }
    }
}
