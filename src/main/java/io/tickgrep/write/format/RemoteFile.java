package io.tickgrep.write.format;

import io.tickgrep.system.HadoopRename;
import io.tickgrep.system.Plugins;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.regex.Pattern;
import org.apache.flink.core.fs.FileStatus;
import org.apache.flink.core.fs.FileSystem;
import org.apache.flink.core.fs.Path;

/** A draft on one of Flink's file systems. It takes an older file's place in one step wherever that can be done. */
final class RemoteFile implements PendingFile {
    /** These show an object only once it is whole, and then in the place of any older one. */
    private static final Pattern OBJECT_STORES = Pattern.compile("(?i)s3[anp]?|gs|oss");

    private final FileSystem fileSystem;
    private final Path target;
    private final Path draft;
    private final OutputStream stream;
    private boolean open = true;

    RemoteFile(Path target, String draftName) throws IOException {
        this.target = target;
        fileSystem = Plugins.fileSystem(target);
        if (fileSystem.exists(target) && fileSystem.getFileStatus(target).isDir()) {
            throw new IOException("it is a folder");
        }
        draft = new Path(target.getParent(), draftName);
        stream = fileSystem.create(draft, FileSystem.WriteMode.OVERWRITE);
    }

    static void removeDrafts(Path target, String prefix) throws IOException {
        FileSystem files = Plugins.fileSystem(target);
        if (files.exists(target.getParent())) {
            for (FileStatus file : files.listStatus(target.getParent())) {
                if (file.getPath().getName().startsWith(prefix)) {
                    files.delete(file.getPath(), false);
                }
            }
        }
    }

    @Override
    public OutputStream stream() {
        return stream;
    }

    @Override
    public void publish() throws IOException {
        closeStream();
        if (!fileSystem.exists(target)) {
            rename(draft, target);
        } else if (OBJECT_STORES.matcher(target.toUri().getScheme()).matches()) {
            copyOverOlder();
        } else if (!HadoopRename.over(fileSystem, draft, target) && !renameOverOlder()) {
            swapWithOlder();
        }
    }

    private void copyOverOlder() throws IOException {
        try (InputStream whole = fileSystem.open(draft)) {
            // Left open on a failure, as closing it is what would show the part written.
            OutputStream newer = fileSystem.create(target, FileSystem.WriteMode.OVERWRITE);
            whole.transferTo(newer);
            newer.close();
        }
    }

    private boolean renameOverOlder() {
        try {
            return fileSystem.rename(draft, target);
        } catch (IOException refused) {
            return false;
        }
    }

    /** The last resort. A moment with no file misleads less than part of one, and the older stays in plain sight. */
    private void swapWithOlder() throws IOException {
        Path older = target.suffix(draft.getName() + ".older");
        rename(target, older);
        try {
            rename(draft, target);
        } catch (IOException failure) {
            fileSystem.rename(older, target);
            throw failure;
        }
        fileSystem.delete(older, false);
    }

    @Override
    public void close() throws IOException {
        try {
            closeStream();
        } finally {
            fileSystem.delete(draft, false);
        }
    }

    /** Not every file system's stream can be closed twice. */
    private void closeStream() throws IOException {
        if (open) {
            open = false;
            stream.close();
        }
    }

    private void rename(Path from, Path to) throws IOException {
        if (!fileSystem.rename(from, to)) {
            throw new IOException("the file system would not rename " + from + " to " + to);
        }
    }
}
