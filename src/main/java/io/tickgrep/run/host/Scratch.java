package io.tickgrep.run.host;

import io.tickgrep.fault.Refusal;
import io.tickgrep.fault.SafeText;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/** A private folder for all of a run's temporary files. It goes when the run ends, by Ctrl-C too. */
public final class Scratch implements AutoCloseable {
    private static final Set<Path> FOLDERS = ConcurrentHashMap.newKeySet();

    private final Path folder;
    private final Runnable stopWriters;
    private boolean removed;

    /** {@code stopWriters} is called once, before the folder goes. */
    public Scratch(Runnable stopWriters) {
        this.stopWriters = stopWriters;
        try {
            folder = Files.createTempDirectory("tickgrep-");
        } catch (IOException failure) {
            throw new Refusal(
                    "cannot make a temporary folder: " + SafeText.escape(failure.toString())
                            + ". Choose another place with java -Djava.io.tmpdir=FOLDER.",
                    failure);
        }
        FOLDERS.add(folder);
        Runtime.getRuntime().addShutdownHook(new Thread(this::close));
    }

    /** All of this process's temporary files and folders, each folder after what is in it. */
    static File[] everything() {
        return FOLDERS.stream().map(Path::toFile).flatMap(Scratch::inside).toArray(File[]::new);
    }

    private static Stream<File> inside(File file) {
        File[] children = Files.isSymbolicLink(file.toPath()) ? null : file.listFiles();
        return Stream.concat(Stream.ofNullable(children).flatMap(Stream::of).flatMap(Scratch::inside), Stream.of(file));
    }

    public Path folder() {
        return folder;
    }

    @Override
    public synchronized void close() {
        if (!removed) {
            removed = true;
            stopWriters.run();
            FileUtils.deleteQuietly(folder.toFile());
            FOLDERS.remove(folder);
        }
    }
}
