package io.tickgrep.write.format;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/** A draft beside the target, moved over it in one step. */
record LocalFile(Path target, Path draft, OutputStream stream) implements PendingFile {
    static PendingFile create(Path target, String draftName) throws IOException {
        Optional<Descriptor> descriptor = Descriptor.at(target);
        if (descriptor.isPresent()) {
            return descriptor.get().open();
        }
        if (Files.isDirectory(target)) {
            throw new IOException("it is a folder");
        }
        boolean exists = Files.exists(target);
        if (exists && !Files.isRegularFile(target)) {
            return OpenStream.append(target);
        }
        if (exists && !Files.isWritable(target)) {
            throw new AccessDeniedException(target.toString());
        }
        Path draft = target.resolveSibling(draftName);
        // For Ctrl-C, which skips close().
        draft.toFile().deleteOnExit();
        LocalFile file = new LocalFile(target, draft, Files.newOutputStream(draft));
        PosixFileAttributeView older = Files.getFileAttributeView(target, PosixFileAttributeView.class);
        if (exists && older != null) {
            Files.setPosixFilePermissions(draft, older.readAttributes().permissions());
        }
        return file;
    }

    static void removeDrafts(Path target, String prefix) {
        File[] drafts = target.resolveSibling(".").toFile().listFiles((folder, name) -> name.startsWith(prefix));
        Stream.ofNullable(drafts).flatMap(Stream::of).forEach(FileUtils::deleteQuietly);
    }

    @Override
    public void publish() throws IOException {
        stream.close();
        Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
    }

    @Override
    public void close() throws IOException {
        try {
            stream.close();
        } finally {
            Files.deleteIfExists(draft);
        }
    }
}
