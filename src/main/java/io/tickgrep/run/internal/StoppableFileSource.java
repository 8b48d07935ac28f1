package io.tickgrep.run.internal;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.connector.source.ReaderOutput;
import org.apache.flink.api.connector.source.SourceReader;
import org.apache.flink.api.connector.source.SourceReaderContext;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.connector.base.source.reader.SourceReaderOptions;
import org.apache.flink.connector.file.src.AbstractFileSource;
import org.apache.flink.connector.file.src.FileSourceSplit;
import org.apache.flink.connector.file.src.FileSourceSplitSerializer;
import org.apache.flink.connector.file.src.assigners.SimpleSplitAssigner;
import org.apache.flink.connector.file.src.enumerate.FileEnumerator;
import org.apache.flink.connector.file.src.impl.FileSourceReader;
import org.apache.flink.connector.file.src.reader.BulkFormat;
import org.apache.flink.core.fs.Path;
import org.apache.flink.core.io.InputStatus;
import org.apache.flink.core.io.SimpleVersionedSerializer;
import org.jspecify.annotations.Nullable;

/**
 * A file source that can be cancelled while it reads. Flink's own reads on a thread that it never interrupts, and
 * waits 30 s for it. This one interrupts it, and leaves it behind after a second if it hangs on a dead connection.
 */
public final class StoppableFileSource<T> extends AbstractFileSource<T, FileSourceSplit> {
    private static final long serialVersionUID = 1;
    private static final long MILLISECONDS_TO_STOP = 1000;

    private final BulkFormat<T, FileSourceSplit> format;

    public StoppableFileSource(Path path, FileEnumerator.Provider splits, BulkFormat<T, FileSourceSplit> format) {
        super(new Path[] {path}, splits, SimpleSplitAssigner::new, format, null);
        this.format = format;
    }

    @Override
    public SimpleVersionedSerializer<FileSourceSplit> getSplitSerializer() {
        return FileSourceSplitSerializer.INSTANCE;
    }

    @Override
    public SourceReader<T, FileSourceSplit> createReader(SourceReaderContext context) {
        Configuration settings = new Configuration(context.getConfiguration())
                .set(SourceReaderOptions.SOURCE_READER_CLOSE_TIMEOUT, MILLISECONDS_TO_STOP);
        WatchedFormat<T> watched = new WatchedFormat<>(format);
        return new StoppingReader<>(new FileSourceReader<>(context, watched, settings), watched);
    }

    /** Remembers which thread reads. */
    private static final class WatchedFormat<T> implements BulkFormat<T, FileSourceSplit> {
        private static final long serialVersionUID = 1;

        private final BulkFormat<T, FileSourceSplit> format;
        private transient volatile @Nullable Thread thread;

        WatchedFormat(BulkFormat<T, FileSourceSplit> format) {
            this.format = format;
        }

        void interrupt() {
            Thread reading = thread;
            if (reading != null) {
                reading.interrupt();
            }
        }

        @Override
        public Reader<T> createReader(Configuration settings, FileSourceSplit split) throws IOException {
            thread = Thread.currentThread();
            return format.createReader(settings, split);
        }

        @Override
        public Reader<T> restoreReader(Configuration settings, FileSourceSplit split) throws IOException {
            thread = Thread.currentThread();
            return format.restoreReader(settings, split);
        }

        @Override
        public boolean isSplittable() {
            return format.isSplittable();
        }

        @Override
        public TypeInformation<T> getProducedType() {
            return format.getProducedType();
        }
    }

    @SuppressWarnings("try") // The signature of close() is Flink's.
    private record StoppingReader<T>(SourceReader<T, FileSourceSplit> reader, WatchedFormat<T> format)
            implements SourceReader<T, FileSourceSplit> {
        @Override
        public void close() throws Exception {
            format.interrupt();
            try {
                reader.close();
            } finally {
                // A thread that was interrupted as it ended waits for ever for its last batch, and keeps the JVM alive.
                format.interrupt();
            }
        }

        @Override
        public void start() {
            reader.start();
        }

        @Override
        public InputStatus pollNext(ReaderOutput<T> output) throws Exception {
            return reader.pollNext(output);
        }

        @Override
        public List<FileSourceSplit> snapshotState(long checkpoint) {
            return reader.snapshotState(checkpoint);
        }

        @Override
        public CompletableFuture<Void> isAvailable() {
            return reader.isAvailable();
        }

        @Override
        public void addSplits(List<FileSourceSplit> splits) {
            reader.addSplits(splits);
        }

        @Override
        public void notifyNoMoreSplits() {
            reader.notifyNoMoreSplits();
        }
    }
}
