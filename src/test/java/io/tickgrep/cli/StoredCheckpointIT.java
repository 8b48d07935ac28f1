package io.tickgrep.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.compress.archivers.examples.Archiver;
import org.apache.commons.compress.archivers.examples.Expander;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Resumes the checkpoints of each release. An archive holds a checkpoint, the feed before and after it, the options, and
 * the matches that were still due. To add those of a new release: {@code mvn test -Dtest='Stored*IT#store'
 * -Dstore=VERSION}.
 */
class StoredCheckpointIT {
    private static final Path STORED = Path.of("src/test/resources/io/tickgrep/checkpoints");

    /** In 0.2.0 a dip or spike had no default window. These symbols hold a start that is over 100 bars old. */
    private static final Pattern OUTDATED = Pattern.compile(
            "(cup-and-handle (begun|waiting),dip|rectangle (begun|waiting),spike|(rectangle|bear-flag|bull-flag) begun,dip|bull-flag begun,spike),.*");

    /** The notice of a tick that came too late advises this. */
    private static final String LATE = "--max-delay";

    @TempDir
    Path folder;

    static Stream<Path> archives() {
        return Stream.of(STORED.toFile().listFiles()).map(File::toPath).sorted();
    }

    /** The first run migrates the state and stores it anew, so the second reads back what this release wrote. */
    @ParameterizedTest
    @MethodSource("archives")
    @Execution(ExecutionMode.CONCURRENT)
    void isResumed(Path archive) throws Exception {
        new Expander().expand(archive, folder);
        List<String> due = comparable(Files.readAllLines(folder.resolve("due.csv")));
        List<String> after = Files.readAllLines(folder.resolve("after.csv"));
        Path feed = Files.copy(folder.resolve("before.csv"), folder.resolve("feed.csv"));
        List<String> printed = new ArrayList<>();

        Files.write(feed, after.subList(0, after.size() / 8), StandardOpenOption.APPEND);
        try (LiveRun run = LiveRun.here(options(folder, feed))) {
            run.awaitCheckpoint(folder.resolve("saved"));
            run.kill();
            assertThat(run.messages()).contains("Resuming").doesNotContain(LATE);
            printed.addAll(comparable(run.rows()));
        }
        Files.write(feed, after.subList(after.size() / 8, after.size()), StandardOpenOption.APPEND);
        try (LiveRun run = LiveRun.here(options(folder, feed))) {
            run.await(() -> comparable(run.rows()).size() >= due.size() - printed.size());
            run.awaitCheckpoint(folder.resolve("saved"));
            run.kill();
            assertThat(run.messages()).doesNotContain(LATE);
            printed.addAll(comparable(run.rows()));
        }
        assertThat(withColumnsOf(due.get(0), printed)).containsExactlyInAnyOrderElementsOf(due);
    }

    private static List<String> comparable(List<String> matches) {
        return matches.stream().filter(OUTDATED.asMatchPredicate().negate()).toList();
    }

    /** A later release may add columns at the end. */
    private static List<String> withColumnsOf(String match, List<String> rows) {
        int width = match.split(",", -1).length;
        return rows.stream()
                .map(row -> String.join(",", List.of(row.split(",", -1)).subList(0, width)))
                .toList();
    }

    private static List<String> options(Path parts, Path feed) throws IOException {
        Path history = parts.resolve("history.csv");
        return Outcome.words(
                Files.readAllLines(parts.resolve("options.txt")),
                "--checkpoint",
                parts.resolve("saved"),
                Files.exists(history) ? List.of(history, feed) : List.of(feed));
    }

    @ParameterizedTest
    @MethodSource("io.tickgrep.cli.CutFeed#all")
    @EnabledIfSystemProperty(named = "store", matches = ".+")
    void store(CutFeed cut) throws Exception {
        Path parts = Files.createDirectory(folder.resolve("parts"));
        Files.write(parts.resolve("options.txt"), cut.options());
        Files.write(parts.resolve("after.csv"), cut.after());
        Path feed = Files.write(parts.resolve("before.csv"), cut.withHeader(cut.before()));
        if (!cut.history().isEmpty()) {
            Files.write(parts.resolve("history.csv"), cut.withHeader(cut.history()));
        }
        List<String> due = new ArrayList<>(inFile(cut, cut.history(), cut.before(), cut.after()));
        inFile(cut, cut.history(), List.of(), List.of()).forEach(due::remove);
        try (LiveRun run = LiveRun.of(options(parts, Files.copy(feed, folder.resolve("feed.csv"))))) {
            run.awaitRows(1);
            run.awaitCheckpoint(parts.resolve("saved"));
            run.interrupt();
            assertThat(due).containsAll(run.rows());
            run.rows().forEach(due::remove);
        }
        assertThat(due).isNotEmpty();
        Files.write(parts.resolve("due.csv"), due);
        Path archive = STORED.resolve(System.getProperty("store") + "-" + cut + ".zip");
        Files.deleteIfExists(archive);
        new Archiver().create("zip", archive, parts);
    }

    private List<String> inFile(CutFeed cut, List<String> history, List<String> before, List<String> after)
            throws IOException {
        List<String> lines = cut.withHeader(Outcome.words(history, before, after));
        return Outcome.of(
                        cut.options().stream()
                                .filter(option -> !option.startsWith("--max-delay"))
                                .toList(),
                        "--format=csv",
                        Files.write(folder.resolve("whole.csv"), lines))
                .rows();
    }
}
