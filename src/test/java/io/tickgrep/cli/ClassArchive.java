package io.tickgrep.cli;

import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import org.apache.commons.io.FileUtils;

/**
 * The classes that a live run loads, already parsed, for one class path. The first test to need an archive after a
 * build makes it, and those of other forks wait.
 */
enum ClassArchive {
    JAR(Jvm.JAR.toString()),
    LIBRARIES(Jvm.LIBRARIES);

    private static final Path FOLDER = Path.of("target/class-archives").toAbsolutePath();
    private static final Path CLASSES = FOLDER.resolve("classes.txt");

    private final String classPath;

    ClassArchive(String classPath) {
        this.classPath = classPath;
    }

    /** Java passes over an archive that does not fit, and would say so among the results. */
    List<String> flags() {
        return List.of("-Xlog:disable", "-XX:SharedArchiveFile=" + fresh(this));
    }

    private static synchronized Path fresh(ClassArchive which) {
        Path archive = FOLDER.resolve(which + ".jsa");
        try (FileChannel lock = FileChannel.open(
                Files.createDirectories(FOLDER).resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            lock.lock();
            if (isStale(CLASSES)) {
                listClasses(FOLDER.resolve("rehearsal"));
            }
            if (isStale(archive)) {
                which.dumpTo(archive);
            }
            return archive;
        } catch (Exception failure) {
            throw new AssertionError("cannot make " + archive, failure);
        }
    }

    private static boolean isStale(Path file) {
        return file.toFile().lastModified() < Jvm.JAR.toFile().lastModified();
    }

    /** A run from topic to topic loads most of what any other does. */
    private static void listClasses(Path scratch) throws Exception {
        FileUtils.deleteDirectory(scratch.toFile());
        Path draft = Files.createDirectory(scratch).resolve("classes.txt");
        try (Broker broker = new Broker(scratch.resolve("broker"));
                LiveRun run = new LiveRun(Jvm.java(
                        List.of("-XX:DumpLoadedClassList=" + draft, "-jar", Jvm.JAR, "--follow"),
                        Tape.EVERY_PATTERN,
                        List.of("--checkpoint", scratch.resolve("saved"), "--output", broker.create("found", 1)),
                        broker.create("ticks", 1)))) {
            broker.send("ticks", Outcome.words(Tape.HEADER, Tape.lines(1)), (number, line) -> 0);
            run.await(() -> !broker.read("found").isEmpty());
            run.interrupt();
        }
        Files.move(draft, CLASSES, StandardCopyOption.ATOMIC_MOVE);
    }

    private void dumpTo(Path archive) throws Exception {
        Path draft = FOLDER.resolve("draft.jsa");
        Outcome.ofProcess(Jvm.java(
                        List.of("-Xshare:dump", "-XX:SharedClassListFile=" + CLASSES),
                        List.of("-XX:SharedArchiveFile=" + draft, "-cp", classPath)))
                .succeeded();
        Files.move(draft, archive, StandardCopyOption.ATOMIC_MOVE);
    }
}
