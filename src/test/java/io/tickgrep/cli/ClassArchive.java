package io.tickgrep.cli;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Objects;
import org.apache.commons.io.FileUtils;

/**
 * The libraries' classes that a live run loads, already parsed. It holds none of tickgrep's, so a change to the source
 * cannot make it stale. The first test to need it makes it, and those of other forks wait.
 */
final class ClassArchive {
    private static final Path FOLDER = Path.of("target/class-archive").toAbsolutePath();
    private static final Path ARCHIVE =
            FOLDER.resolve("%x.jsa".formatted(Objects.hash(Jvm.LIBRARIES, Jvm.JAVA, Runtime.version().toString())));

    private ClassArchive() {}

    static synchronized Path path() {
        try (FileChannel lock = FileChannel.open(
                Files.createDirectories(FOLDER).resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            lock.lock();
            if (!Files.exists(ARCHIVE)) {
                make(FOLDER.resolve("draft"));
            }
            return ARCHIVE;
        } catch (IOException | InterruptedException failure) {
            throw new AssertionError("cannot make " + ARCHIVE, failure);
        }
    }

    private static void make(Path draft) throws IOException, InterruptedException {
        FileUtils.deleteDirectory(draft.toFile());
        Path classes = Files.createDirectory(draft).resolve("classes.txt");
        Path saved = draft.resolve("saved");
        try (LiveRun run = new LiveRun(java(
                List.of("-XX:DumpLoadedClassList=" + classes, "-cp", Jvm.EVERYTHING, Main.class.getName()),
                List.of("--follow", "--pattern=shapes,dip", "--checkpoint", saved, "data/sample.csv")))) {
            run.awaitCheckpoint(saved);
            run.interrupt();
        }
        Path archive = draft.resolve("classes.jsa");
        Outcome.ofProcess(java(
                        List.of("-Xshare:dump", "-XX:SharedClassListFile=" + classes),
                        List.of("-XX:SharedArchiveFile=" + archive, "-cp", Jvm.LIBRARIES)))
                .succeeded();
        Files.move(archive, ARCHIVE, StandardCopyOption.ATOMIC_MOVE);
    }

    private static ProcessBuilder java(Object... arguments) {
        return new ProcessBuilder(Outcome.words(Jvm.JAVA, Jvm.SHORT_RUN, Outcome.words(arguments)));
    }
}
