package io.tickgrep.run.live;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import org.apache.flink.core.fs.FileSystem;
import org.apache.flink.core.fs.Path;

/** A small file of text in the folder of {@code --checkpoint}. */
enum FolderNote {
    /** The search that a checkpoint of format 1 belongs to. Later ones hold that themselves. */
    SEARCH("search.txt"),
    /** The number and place of the savepoint that {@code flink stop} made. Flink then removes the checkpoints. */
    STOPPED("stopped.txt"),
    /** The id of the cluster's job that uses the folder, and a number that changes for as long as it runs. */
    RUNNING("running.txt");

    private final String name;

    FolderNote(String name) {
        this.name = name;
    }

    Optional<String> read(Path folder) throws IOException {
        try (InputStream note = folder.getFileSystem().open(new Path(folder, name))) {
            return Optional.of(new String(note.readAllBytes(), StandardCharsets.UTF_8).strip());
        } catch (FileNotFoundException none) {
            return Optional.empty();
        }
    }

    void write(Path folder, String text) throws IOException {
        try (OutputStream note =
                folder.getFileSystem().create(new Path(folder, name), FileSystem.WriteMode.OVERWRITE)) {
            note.write((text + "\n").getBytes(StandardCharsets.UTF_8));
        }
    }

    void delete(Path folder) throws IOException {
        folder.getFileSystem().delete(new Path(folder, name), false);
    }
}
