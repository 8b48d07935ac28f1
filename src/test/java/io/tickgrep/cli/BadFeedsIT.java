package io.tickgrep.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Feeds with a record that is wrong, and history that does not fit them. */
class BadFeedsIT {
    private static final String V = "A,2024-01-02T10:00:00,2024-01-02T10:01:00,2024-01-02T10:02:00,10,8,9,1,20.0000";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"--flats=ignore", "--bars=5s", "--max-delay=1s"})
    void ticksThatAreStampedInTheFutureGiveTheMatchesOfAFile(String option) throws Exception {
        List<String> lines = new ArrayList<>(Walks.of(1, 3, 300).lines());
        lines.sort(Comparator.comparing(line -> line.split(",")[1]));
        lines.add(100, "A0,1700000073,1.5");
        lines.add(500, "a0,2200000000,50");
        List<String> expected = Outcome.of(
                        "--format=csv",
                        option.replace("--max-delay=1s", "--flats=ignore"),
                        Walks.write(folder.resolve("ticks.csv"), lines))
                .rows();

        try (LiveRun run = LiveRun.here(option, "-")) {
            run.send(Tape.HEADER);
            run.send(lines);
            Outcome outcome = run.finish();

            assertThat(outcome.rows()).containsExactlyInAnyOrderElementsOf(expected);
            assertThat(outcome.messages())
                    .contains("\"A0\" is stamped 2023-11-14T22:14:33Z", "\"a0\" is stamped 2039")
                    .doesNotContain("too late");
        }
    }

    @Test
    void aWrongStampThatWasSearchedDoesNotSilenceItsSymbol() throws Exception {
        try (LiveRun run = LiveRun.here("-")) {
            run.send(Tape.HEADER, "A,2024-01-02 09:57,9", "A,2024-01-02 09:58,7", "A,2024-01-02 23:00,20");
            // Its match shows that the run has stopped waiting for a second opinion.
            run.awaitRows(1);
            run.send("A,2024-01-02 10:00,10", "A,2024-01-02 10:01,8", "A,2024-01-02 10:02,9");
            Outcome outcome = run.finish();

            assertThat(outcome.rows()).hasSize(2).endsWith(V);
            assertThat(outcome.messages()).contains("is stamped 2024-01-02T23:00:00, but the next carries on at");
        }
    }

    @Test
    void anyOneRecordCanBePassedOver() throws Exception {
        byte[] bad = String.join(
                        "\n",
                        "A,2024-01-02 10:00:10,\"7",
                        "A,2024-01-02 10:00:20,\u00e9",
                        "A,2024-01-02 10:00:30," + "7".repeat(9_000_000),
                        ",".repeat(30_000) + "7",
                        "A,2024-01-02T10:00:40Z,7",
                        "")
                .getBytes(StandardCharsets.ISO_8859_1);
        Path feed = Walks.write(
                folder.resolve("feed.csv"),
                List.of("B,2024-01-02 09:58,1", "B,2024-01-02 09:59,1", "A,2024-01-02 10:00,10"));
        Files.write(feed, bad, StandardOpenOption.APPEND);
        Files.write(feed, List.of("A,2024-01-02 10:01,8", "A,2024-01-02 10:02,9"), StandardOpenOption.APPEND);

        try (LiveRun run = LiveRun.here(feed)) {
            run.outcome().assertRefused(1, "feed.csv:5: a quote opens", "add --skip-bad-rows");
        }
        try (LiveRun run = LiveRun.of("--skip-bad-rows", feed)) {
            assertThat(run.awaitRows(1)).containsExactly(V);
            assertThat(run.interrupt().messages())
                    .contains(
                            "5 bad rows",
                            ":5: a quote",
                            ":6: the line has bytes",
                            ":7: the line is longer",
                            ":8: the row has more",
                            "times with a zone");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2024-01-01       | --flats=ignore | Add --bars 1d
            2024-01-01       | --bars=5m      | Add --bars 1d
            2024-01-01 10:00 | --flats=ignore | Add --bars with the length
            """)
    void tradesAreNotTakenForTheBarsOfTheHistory(String time, String option, String advice) throws Exception {
        Path history = Files.write(folder.resolve("A.csv"), List.of("time,open,high,low,close", time + ",9,11,8,10"));
        Path feed = Walks.write(folder.resolve("feed.csv"), List.of("A,2024-01-02 10:00,10", "A,2024-01-02 10:01,8"));

        Outcome.of("--follow", option, history, feed).assertRefused(1, advice);
    }

    @Test
    void aFileThatIsOverwrittenByALongerOneStopsTheRun() throws Exception {
        List<String> lines = Walks.of(1, 1, 1000).lines();
        Path feed = Walks.write(folder.resolve("feed.csv"), lines);
        // It differs only far from its start.
        String longer = String.join(
                "\n",
                Outcome.words(
                        Tape.HEADER,
                        lines.subList(0, 900),
                        Walks.of(2, 1, 2000).lines().subList(900, 2000),
                        ""));
        Path saved = folder.resolve("saved");

        try (LiveRun run = LiveRun.here("--checkpoint", saved, feed)) {
            run.awaitCheckpoint(saved);
            Files.writeString(feed, longer, StandardOpenOption.WRITE);
            run.outcome().assertRefused(1, "was cut short, moved or replaced");
        }
        try (LiveRun run = LiveRun.here("--checkpoint", saved, feed)) {
            run.outcome().assertRefused(1, "is not the file that the checkpoint was made on");
        }
    }
}
