package io.tickgrep.read.file;

import java.io.IOException;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Local files. Flink's own paths would rewrite names that hold a colon or a backslash. */
final class LocalStorage implements Storage {
    @Override
    public Optional<Entry> find(String location) throws IOException {
        try {
            return Optional.of(entry(toPath(location)));
        } catch (NoSuchFileException missing) {
            return Optional.empty();
        }
    }

    @Override
    public List<Entry> list(String folder) throws IOException {
        List<Entry> entries = new ArrayList<>();
        try (DirectoryStream<Path> paths = Files.newDirectoryStream(toPath(folder))) {
            for (Path path : paths) {
                // A broken link is listed as a file, so that it is refused only if it is wanted.
                entries.add(Files.exists(path) ? entry(path) : new Entry(name(path), path.toString(), Kind.FILE, 0));
            }
        }
        return entries;
    }

    @Override
    public SeekableByteChannel open(String location) throws IOException {
        return Files.newByteChannel(toPath(location));
    }

    private static Path toPath(String location) throws IOException {
        try {
            return Path.of(location);
        } catch (InvalidPathException unmappable) {
            throw new IOException("its name has characters that this locale lacks. Set LC_ALL=C.UTF-8.", unmappable);
        }
    }

    private static Entry entry(Path path) throws IOException {
        BasicFileAttributes attributes = Files.readAttributes(path, BasicFileAttributes.class);
        if (attributes.isOther()) {
            return new Entry(name(path), path.toAbsolutePath().toString(), Kind.PIPE, 0);
        }
        Kind kind = attributes.isDirectory() ? Kind.FOLDER : Kind.FILE;
        return new Entry(name(path), path.toRealPath().toString(), kind, attributes.size());
    }

    private static String name(Path path) {
        Path name = path.getFileName();
        return name == null ? "" : name.toString();
    }
}
