package io.tickgrep.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A checkpoint of two ticks of a V, one of which is history, and the ways of resuming it. */
class ResumeIT {
    private static final String V = "A,2024-01-02T10:00:00,2024-01-02T10:01:00,2024-01-02T10:02:00,10,8,9,1,20.0000";

    @TempDir
    static Path made;

    @TempDir
    Path folder;

    private Path saved;
    private Path feed;

    @BeforeAll
    static void makeCheckpoint() throws Exception {
        Walks.write(made.resolve("history.csv"), List.of("A,2024-01-02 10:00,10"));
        Files.write(made.resolve("feed.csv"), List.of("symbol,time,price,bid", "A,2024-01-02 10:01,8,7"));
        try (LiveRun run = LiveRun.of(
                "--checkpoint", made.resolve("saved"), made.resolve("history.csv"), made.resolve("feed.csv"))) {
            run.awaitCheckpoint(made.resolve("saved"));
            run.interrupt();
        }
    }

    @BeforeEach
    void copy() throws IOException {
        FileUtils.copyDirectory(made.toFile(), folder.toFile());
        saved = folder.resolve("saved");
        feed = Files.write(folder.resolve("feed.csv"), List.of("A,2024-01-02 10:02,9,1"), StandardOpenOption.APPEND);
    }

    private List<String> command(Object... more) {
        return Outcome.words("--checkpoint", saved, folder.resolve("history.csv"), Outcome.words(more), feed);
    }

    @Test
    void goesOnWithOptionsThatChangeNoMatchAndSaysThatItReadNoHistory() throws Exception {
        try (LiveRun run = LiveRun.of(command("--skip-bad-rows", "--parallelism=3", "--pattern=V-Shape"))) {
            assertThat(run.awaitRows(1)).containsExactly(V);
            assertThat(run.interrupt().messages())
                    .contains("Resuming", "feed.csv")
                    .doesNotContain("history.csv", "of history first");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"--price-column=bid", "--symbols=B", "--where=bid>1", "--min-drop=1%", "--to=2025-01-01"})
    void anOptionThatWouldChangeResultsIsRefusedByName(String option) {
        Outcome.of("--follow", command(option)).assertRefused(2, option.split("=")[0] + " was not given and is now");
    }

    @Test
    void otherHistoryIsRefusedByName() throws IOException {
        Path more = Walks.write(folder.resolve("more.csv"), List.of("B,2024-01-02 10:00,10"));

        Outcome.of("--follow", command(more)).assertRefused(2, "other history: more (", "is new");
        Outcome.of("--follow", "--checkpoint", saved, feed).assertRefused(2, "other history: history (", "is missing");
    }

    @Test
    void aCheckpointThatIsCutShortIsToldWithAWayOn() throws IOException {
        for (File file : FileUtils.listFiles(saved.toFile(), null, true)) {
            byte[] bytes = Files.readAllBytes(file.toPath());
            Files.write(file.toPath(), Arrays.copyOf(bytes, bytes.length / 2));
        }
        Outcome.of("--follow", command()).assertRefused(1, "is damaged: a file of it is cut short", "start afresh");
    }

    @Test
    void aCheckpointWithAChangedByteIsRefused() throws Exception {
        for (File file : FileUtils.listFiles(saved.toFile(), null, true)) {
            String bytes = Files.readString(file.toPath(), StandardCharsets.ISO_8859_1);
            Files.writeString(file.toPath(), bytes.replace("repeats", "repeatS"), StandardCharsets.ISO_8859_1);
        }
        try (LiveRun run = LiveRun.here(command())) {
            run.outcome().assertRefused(1, "is damaged", "checksum");
        }
    }

    @Test
    void aFolderThatCannotBeWrittenIsNamed() throws Exception {
        try (LiveRun run = LiveRun.here(command())) {
            run.awaitCheckpoint(saved);
            Files.move(saved, folder.resolve("away"));
            Files.createFile(saved);
            run.outcome().assertRefused(1, "a checkpoint could not be written to --checkpoint", "the same command");
        }
    }
}
