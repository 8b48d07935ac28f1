package io.tickgrep.read.file;

import io.tickgrep.fault.Cancellation;
import io.tickgrep.system.Plugins;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.NonWritableChannelException;
import java.nio.channels.SeekableByteChannel;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOSupplier;
import org.apache.flink.core.fs.FSDataInputStream;
import org.apache.flink.core.fs.FileStatus;
import org.apache.flink.core.fs.FileSystem;
import org.apache.flink.core.fs.Path;
import org.jspecify.annotations.Nullable;

/** Files on any of Flink's file systems, such as S3 and HDFS. A connection that breaks is made again. */
final class FlinkStorage implements Storage {
    private static final int ATTEMPTS = 3;
    private static final long NANOSECONDS_BETWEEN_ATTEMPTS = 200_000_000;

    @Override
    public Optional<Entry> find(String location) throws IOException {
        Path path = new Path(location);
        FileSystem files = Plugins.fileSystem(path);
        try {
            return Optional.of(entry(persist(() -> files.getFileStatus(path))));
        } catch (FileNotFoundException missing) {
            return Optional.empty();
        }
    }

    @Override
    public List<Entry> list(String folder) throws IOException {
        Path path = new Path(folder);
        FileSystem files = Plugins.fileSystem(path);
        return Arrays.stream(persist(() -> files.listStatus(path)))
                .map(FlinkStorage::entry)
                .toList();
    }

    @Override
    public SeekableByteChannel open(String location) throws IOException {
        Path path = new Path(location);
        return new Channel(Plugins.fileSystem(path), path);
    }

    /** A cluster would run the task again, but nothing does so while a job is planned or in a local run. */
    private static <T> T persist(IOSupplier<T> request) throws IOException {
        for (int attempt = 1; ; attempt++) {
            try {
                return request.get();
            } catch (IOException failure) {
                if (attempt == ATTEMPTS || failure instanceof FileNotFoundException) {
                    throw failure;
                }
                LockSupport.parkNanos(attempt * NANOSECONDS_BETWEEN_ATTEMPTS);
                Cancellation.check();
            }
        }
    }

    private static Entry entry(FileStatus status) {
        Path path = status.getPath();
        return new Entry(path.getName(), path.toString(), status.isDir() ? Kind.FOLDER : Kind.FILE, status.getLen());
    }

    private static final class Channel implements SeekableByteChannel {
        private final FileSystem files;
        private final Path path;
        private @Nullable FSDataInputStream stream;
        private long position;
        private boolean open = true;

        Channel(FileSystem files, Path path) {
            this.files = files;
            this.path = path;
        }

        @Override
        public int read(ByteBuffer target) throws IOException {
            byte[] bytes = new byte[target.remaining()];
            int count = persist(() -> readOnce(bytes));
            target.put(bytes, 0, Math.max(count, 0));
            position += Math.max(count, 0);
            return count;
        }

        private int readOnce(byte[] bytes) throws IOException {
            try {
                if (stream == null) {
                    stream = files.open(path);
                }
                if (stream.getPos() != position) {
                    stream.seek(position);
                }
                return stream.read(bytes);
            } catch (IOException broken) {
                IOUtils.closeQuietly(stream);
                stream = null;
                throw broken;
            }
        }

        @Override
        public long position() {
            return position;
        }

        @Override
        public SeekableByteChannel position(long wanted) {
            position = wanted;
            return this;
        }

        @Override
        public long size() throws IOException {
            return persist(() -> files.getFileStatus(path)).getLen();
        }

        @Override
        public int write(ByteBuffer source) {
            throw new NonWritableChannelException();
        }

        @Override
        public SeekableByteChannel truncate(long size) {
            throw new NonWritableChannelException();
        }

        @Override
        public boolean isOpen() {
            return open;
        }

        @Override
        public void close() {
            open = false;
            IOUtils.closeQuietly(stream);
        }
    }
}
