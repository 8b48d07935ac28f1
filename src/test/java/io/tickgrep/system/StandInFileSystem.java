package io.tickgrep.system;

import java.io.File;
import java.io.IOException;
import java.net.SocketException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.Semaphore;
import org.apache.flink.core.fs.FSDataInputStream;
import org.apache.flink.core.fs.FSDataInputStreamWrapper;
import org.apache.flink.core.fs.FileStatus;
import org.apache.flink.core.fs.FileSystem;
import org.apache.flink.core.fs.FileSystemFactory;
import org.apache.flink.core.fs.Path;
import org.apache.flink.core.fs.local.LocalFileStatus;
import org.apache.flink.core.fs.local.LocalFileSystem;

/**
 * Local files with a remote system's ways, also as a plugin of another process. It never renames over a file. Files
 * beside a file FILE steer it: each byte of FILE.resets breaks one read by a task, and FILE.stall holds one for ever.
 * FILE.gap appears if FILE was ever moved away.
 */
public class StandInFileSystem extends LocalFileSystem {
    private final URI uri;

    StandInFileSystem(String scheme) {
        uri = URI.create(scheme + ":///");
    }

    @Override
    public URI getUri() {
        return uri;
    }

    @Override
    public FileStatus getFileStatus(Path path) throws IOException {
        super.getFileStatus(path);
        return new LocalFileStatus(pathToFile(path), this) {
            @Override
            public Path getPath() {
                return path;
            }
        };
    }

    @Override
    public boolean rename(Path source, Path target) throws IOException {
        if (!source.getName().contains(".tickgrep-")) {
            Files.writeString(beside(source, ".gap").toPath(), "");
        }
        return !exists(target) && super.rename(source, target);
    }

    @Override
    public FSDataInputStream open(Path path) throws IOException {
        return new FSDataInputStreamWrapper(super.open(path)) {
            @Override
            public int read(byte[] bytes) throws IOException {
                if (getPos() > 0 && Thread.currentThread().getName().contains("Fetcher")) {
                    misbehave(path);
                }
                return super.read(bytes);
            }
        };
    }

    private void misbehave(Path path) throws IOException {
        if (beside(path, ".stall").delete()) {
            new Semaphore(0).acquireUninterruptibly();
        }
        File resets = beside(path, ".resets");
        if (resets.length() > 0) {
            Files.write(resets.toPath(), new byte[(int) resets.length() - 1], StandardOpenOption.TRUNCATE_EXISTING);
            throw new SocketException("Connection reset");
        }
    }

    private File beside(Path path, String suffix) {
        return pathToFile(path.suffix(suffix));
    }

    public static class Remote implements FileSystemFactory {
        @Override
        public String getScheme() {
            return "remote";
        }

        @Override
        public FileSystem create(URI uri) {
            return new StandInFileSystem(getScheme());
        }
    }

    public static class ObjectStore extends Remote {
        @Override
        public String getScheme() {
            return "oss";
        }
    }

    public static class Hdfs extends Remote {
        @Override
        public String getScheme() {
            return "hdfs";
        }

        @Override
        public FileSystem create(URI uri) {
            return new Hadoop();
        }
    }

    /** The shapes of Flink's HadoopFileSystem and of Hadoop's DistributedFileSystem, in one. */
    public static class Hadoop extends StandInFileSystem {
        public enum Rename {
            OVERWRITE
        }

        Hadoop() {
            super("hdfs");
        }

        public Object getHadoopFileSystem() {
            return this;
        }

        public void rename(Path source, Path target, Rename... options) throws IOException {
            Files.move(pathToFile(source).toPath(), pathToFile(target).toPath(), StandardCopyOption.ATOMIC_MOVE);
        }
    }
}
