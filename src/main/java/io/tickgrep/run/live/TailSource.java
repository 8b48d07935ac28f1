package io.tickgrep.run.live;

import io.tickgrep.fault.Refusal;
import io.tickgrep.run.internal.Retries;
import java.io.Serializable;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.api.connector.source.Boundedness;
import org.apache.flink.api.connector.source.ReaderOutput;
import org.apache.flink.api.connector.source.Source;
import org.apache.flink.api.connector.source.SourceReader;
import org.apache.flink.api.connector.source.SourceReaderContext;
import org.apache.flink.api.connector.source.SplitEnumerator;
import org.apache.flink.api.connector.source.SplitEnumeratorContext;
import org.apache.flink.core.io.InputStatus;
import org.apache.flink.core.io.SimpleVersionedSerializer;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.jspecify.annotations.Nullable;

/** A {@link Tail} as a source. Its one reader keeps its own bookmark, so the enumerator has nothing to do or store. */
record TailSource(TailMaker maker, Bookmark start) implements Source<Message, Bookmark, Bookmark> {
    private static final int MILLISECONDS_BETWEEN_LULLS = 50;

    /** Called in the task. */
    interface TailMaker extends Serializable {
        Tail open(Bookmark from);
    }

    SingleOutputStreamOperator<Message> addTo(StreamExecutionEnvironment environment) {
        return environment
                .fromSource(this, WatermarkStrategy.noWatermarks(), "follow", Message.TYPE)
                .uid("tickgrep: follow lines")
                .setParallelism(1);
    }

    @Override
    public Boundedness getBoundedness() {
        return Boundedness.CONTINUOUS_UNBOUNDED;
    }

    @Override
    public SourceReader<Message, Bookmark> createReader(SourceReaderContext context) {
        return new TailReader(maker, start);
    }

    @Override
    public SplitEnumerator<Bookmark, Bookmark> createEnumerator(SplitEnumeratorContext<Bookmark> context) {
        return new Idle();
    }

    @Override
    public SplitEnumerator<Bookmark, Bookmark> restoreEnumerator(
            SplitEnumeratorContext<Bookmark> context, Bookmark unused) {
        return new Idle();
    }

    @Override
    public SimpleVersionedSerializer<Bookmark> getSplitSerializer() {
        return new Bookmark.Serializer();
    }

    @Override
    public SimpleVersionedSerializer<Bookmark> getEnumeratorCheckpointSerializer() {
        return new Bookmark.Serializer();
    }

    private static final class TailReader implements SourceReader<Message, Bookmark> {
        private final TailMaker maker;
        private Bookmark bookmark;
        private @Nullable Tail tail;
        private CompletableFuture<Void> available = CompletableFuture.completedFuture(null);

        TailReader(TailMaker maker, Bookmark start) {
            this.maker = maker;
            bookmark = start;
        }

        /** Flink gives back the bookmark of a checkpoint before it starts the reader. */
        @Override
        public void addSplits(List<Bookmark> restored) {
            bookmark = restored.get(0);
        }

        @Override
        public void start() {
            tail = maker.open(bookmark);
        }

        @Override
        public InputStatus pollNext(ReaderOutput<Message> output) throws InterruptedException {
            byte[] text;
            try {
                text = Objects.requireNonNull(tail).next(Duration.ZERO);
            } catch (Refusal refusal) {
                throw Retries.failureFor(refusal);
            }
            if (text == null) {
                return InputStatus.END_OF_INPUT;
            }
            if (text.length == 0) {
                output.collect(Message.lull(Message.ONLY, System.nanoTime()));
                return InputStatus.NOTHING_AVAILABLE;
            }
            byte[] lines = bookmark.withoutRestOfLine(text);
            if (lines.length > 0) {
                output.collect(new Message(Message.ONLY, bookmark.lines(), lines));
            }
            bookmark = bookmark.after(text, 0, text.length);
            return InputStatus.MORE_AVAILABLE;
        }

        /** Flink asks twice, and waits on the first answer alone. */
        @Override
        public CompletableFuture<Void> isAvailable() {
            if (available.isDone()) {
                available = Objects.requireNonNull(tail)
                        .whenReady()
                        .completeOnTimeout(null, MILLISECONDS_BETWEEN_LULLS, TimeUnit.MILLISECONDS);
            }
            return available;
        }

        @Override
        public List<Bookmark> snapshotState(long checkpoint) {
            return List.of(bookmark);
        }

        @Override
        public void notifyNoMoreSplits() {}

        @Override
        public void close() {
            if (tail != null) {
                tail.close();
            }
        }
    }

    private static final class Idle implements SplitEnumerator<Bookmark, Bookmark> {
        @Override
        public void start() {}

        @Override
        public void handleSplitRequest(int subtask, @Nullable String host) {}

        @Override
        public void addSplitsBack(List<Bookmark> splits, int subtask) {}

        @Override
        public void addReader(int subtask) {}

        @Override
        public Bookmark snapshotState(long checkpoint) {
            return Bookmark.START;
        }

        @Override
        public void close() {}
    }
}
