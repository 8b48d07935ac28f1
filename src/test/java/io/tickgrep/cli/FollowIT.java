package io.tickgrep.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.function.Uncheck;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A pipe and a growing file. */
class FollowIT {
    private static final String V = "A,2024-01-02T10:00:00,2024-01-02T10:01:00,2024-01-02T10:02:00,10,8,9,1,20.0000";

    @TempDir
    Path folder;

    @Test
    void aPipeGivesTheMatchesOfAFileForEveryPattern() throws Exception {
        Tape tape = Tape.of(Tape.lines(3), folder);
        tape.assertHasEveryPattern();
        try (LiveRun run = LiveRun.of(Tape.EVERY_PATTERN, "-")) {
            run.send(Tape.HEADER);
            run.send(tape.lines());

            assertThat(run.finish().rows()).containsExactlyInAnyOrderElementsOf(tape.matches());
        }
    }

    @Test
    void barsOfOneSymbolAfterAnotherAreThoseOfAFile() throws Exception {
        Tape tape = Tape.of(Tape.lines(3).stream().sorted().toList(), folder, "--bars=2m");
        try (LiveRun run = LiveRun.here(Tape.EVERY_PATTERN, "--bars=2m", "-")) {
            run.send(Tape.HEADER);
            run.send(tape.lines());

            assertThat(run.finish().rows()).isNotEmpty().containsExactlyInAnyOrderElementsOf(tape.matches());
        }
    }

    @Test
    void aMatchNeedsNoFurtherTickAndLateTicksAreTold() throws Exception {
        try (LiveRun run = LiveRun.of("-")) {
            run.send(Tape.HEADER, "A,2024-01-02 10:00,10", "A,2024-01-02 10:01,8");
            run.send("A,2024-01-02 10:00:30,1", "A,2024-01-02 10:00:40,1", "A,2024-01-02 10:02,9");

            assertThat(run.awaitRows(1)).containsExactly(V);
            assertThat(run.interrupt().messages())
                    .containsOnlyOnce("A tick of \"A\" at 2024-01-02T10:00:30 came after one at 2024-01-02T10:01:00")
                    .contains("--max-delay 31s")
                    .doesNotContain("10:00:40")
                    .contains("2 ticks came too late", "3 ticks, 1 symbol, 1 match in ");
        }
    }

    @Test
    void aDelayPutsTicksInOrderAndAnotherSymbolClosesTheBar() throws Exception {
        try (LiveRun run = LiveRun.here("--bars=1m", "--max-delay=2s", "-")) {
            run.send(
                    Tape.HEADER,
                    "A,2024-01-02 10:00:00,10",
                    "A,2024-01-02 10:02:00,9",
                    "A,2024-01-02 10:01:59,8",
                    "B,2024-01-02 10:03:00,5");
            assertThat(run.awaitRows(1)).containsExactly(V + ",2024-01-02T10:02:00");

            run.send("A,2024-01-02 10:02:59,1");
            assertThat(run.finish().succeeded().messages()).contains("had closed its bar", "1 tick came too late");
        }
    }

    @Test
    void historyIsContextForAFeedOfJsonThatRepeatsItsEnd() throws Exception {
        Path history = Walks.write(
                folder.resolve("history.csv"),
                List.of(
                        "A,2024-01-02 10:01,8",
                        "A,2024-01-02 09:58,9",
                        "A,2024-01-02 09:59,7",
                        "A,2024-01-02 10:00,10"));
        String trade = "{\"s\":\"A\",\"T\":\"2024-01-02 10:0%d\",\"p\":%d}";
        try (LiveRun run =
                LiveRun.here("--symbol-column=data.s", "--time-column=data.T", "--price-column=data.p", history, "-")) {
            run.send("{\"heartbeat\":1}");
            run.await(() -> run.messages().contains("Waiting for more lines"));
            // The newest first, as some exchanges list them.
            run.send("{\"data\":[" + trade.formatted(2, 9) + "," + trade.formatted(1, 8) + "," + trade.formatted(0, 10)
                    + "]}");

            Outcome outcome = run.finish();
            assertThat(outcome.rows()).containsExactly(V);
            assertThat(outcome.messages())
                    .contains("1 row with no price", "4 ticks of history first, and passed over 2 ticks of the feed");
        }
    }

    @Test
    void polygonsConditionsCountThoughItsFirstTradesHaveNone() throws Exception {
        String trade = "[{\"ev\":\"T\",\"sym\":\"A\",\"t\":170000000%d000,\"p\":%d%s}]";
        try (LiveRun run = LiveRun.here("--time-column=t", "--price-column=p", "-")) {
            run.send(trade.formatted(0, 10, ""), trade.formatted(1, 9, ""), trade.formatted(2, 10, ""));
            run.awaitRows(1);
            run.send(trade.formatted(3, 8, ",\"c\":[2]"), trade.formatted(4, 11, ""));

            assertThat(run.finish().messages()).contains("1 cancelled, late or off-market print", "1 match");
        }
    }

    @Test
    void aBadRowIsNamedByItsLine() throws Exception {
        try (LiveRun run = LiveRun.here("-")) {
            run.send(Tape.HEADER, "A,2024-01-02 10:00,10", "A,2024-01-02 10:01,8", "A,2024-01-02 10:02,9");
            run.awaitRows(1);
            run.send("A,2024-01-02 10:03,x");

            run.outcome().assertRefused(1, "standard input:5: column \"price\" has \"x\"");
        }
    }

    @Test
    void aFileIsResumedAfterAKillWithNothingLost() throws Exception {
        Tape tape = Tape.of(Tape.lines(3), folder);
        Path feed = Walks.write(folder.resolve("feed.csv"), tape.part(0, 3));
        Path saved = folder.resolve("saved");
        Path output = folder.resolve("found.csv");
        List<String> options = Outcome.words(Tape.EVERY_PATTERN, "--checkpoint", saved, "--output", output, feed);
        try (LiveRun run = LiveRun.of(options)) {
            run.awaitCheckpoint(saved);
            Outcome.of("--follow", options).assertRefused(1, "in use by another run");
            Files.write(feed, tape.part(1, 3), StandardOpenOption.APPEND);
        }
        Outcome.of("--follow", "--pattern=peak", "--checkpoint", saved, feed)
                .assertRefused(2, "another search", "is now \"peak\"");

        Files.write(feed, tape.part(2, 3), StandardOpenOption.APPEND);
        try (LiveRun run = LiveRun.of(options)) {
            run.await(() -> new HashSet<>(Uncheck.get(() -> Files.readAllLines(output))).containsAll(tape.matches()));

            assertThat(run.interrupt().messages())
                    .contains("Resuming")
                    .doesNotContain(
                            "late",
                            String.format(Locale.ROOT, "%,d ticks", tape.lines().size()));
        }
        assertThat(Files.readAllLines(output).stream().skip(1)).hasSameElementsAs(tape.matches());

        Walks.write(feed, Tape.lines(4));
        try (LiveRun run = LiveRun.here(options)) {
            run.outcome().assertRefused(1, "is not the file that the checkpoint was made on");
        }
    }

    @Test
    void ticksThatADelayHeldAreSearchedWhenResumedWithoutOne() throws Exception {
        Path feed = Walks.write(
                folder.resolve("feed.csv"),
                List.of("A,2024-01-02 10:00,10", "A,2024-01-02 10:01,8", "A,2024-01-02 10:02,9"));
        Path saved = folder.resolve("saved");
        try (LiveRun run = LiveRun.of("--max-delay=1h", "--checkpoint", saved, feed)) {
            run.awaitCheckpoint(saved);
            assertThat(run.interrupt().messages()).contains("0 ticks");
        }
        try (LiveRun run = LiveRun.here("--checkpoint", saved, feed)) {
            assertThat(run.awaitRows(1)).containsExactly(V);
        }
    }

    @Test
    void fromNowLeavesOutWhatAFileHasAlready() throws Exception {
        Path feed = Walks.write(
                folder.resolve("feed.csv"),
                List.of("B,2024-01-02 09:00,5", "B,2024-01-02 09:01,4", "B,2024-01-02 09:02,5"));
        Path saved = folder.resolve("saved");
        Files.writeString(feed, "A,2024-01-02 10:00,1", StandardOpenOption.APPEND);
        try (LiveRun run = LiveRun.here("--from=now", "--checkpoint", saved, feed)) {
            run.await(() -> Files.exists(saved));
            Files.writeString(feed, "0\nA,2024-01-02 10:01,8\nA,2024-01-02 10:02,9\n", StandardOpenOption.APPEND);
            assertThat(run.awaitRows(1)).containsExactly(V);

            Files.writeString(feed, "");
            run.outcome().assertRefused(1, "was cut short");
        }
    }

    @Test
    void endsQuietlyWhenItsReaderLeaves() throws Exception {
        Process process =
                LiveRun.command(List.of(), "--follow", "data/sample.csv").start();
        try {
            process.getInputStream().close();

            assertThat(process.waitFor(3, TimeUnit.MINUTES)).isTrue();
            assertThat(process.getErrorStream()).isEmpty();
            assertThat(process.exitValue()).isZero();
        } finally {
            process.destroyForcibly();
        }
    }

    @Test
    void stopsThoughItsReaderHasStalled() throws Exception {
        Path feed = Walks.of(1, 1, 20_000).write(folder.resolve("feed.csv"));
        Process process = LiveRun.command(List.of(), "--follow", feed).start();
        try {
            assertThat(process.getInputStream().readNBytes(1000)).hasSize(1000);
            Thread.sleep(2000);
            process.toHandle().destroy();

            assertThat(process.waitFor(30, TimeUnit.SECONDS)).isTrue();
        } finally {
            process.destroyForcibly();
        }
    }

    @Test
    void aRunOnFilesLoadsNothingThatFeedsNeed() throws Exception {
        // Verifying a class may load others.
        List<String> flags = List.of("-verbose:class", "-Xverify:remote", "-Xshare:off");
        String classes = Outcome.ofProcess(LiveRun.command(flags, "data/ticker.csv"))
                .succeeded()
                .results();

        assertThat(classes.lines().map(line -> line.replaceFirst(" source: .*", "")))
                .anyMatch(line -> line.contains("io.tickgrep.run.TickJob"))
                .noneMatch(line -> line.matches(".*(kafka| com.fasterxml|io.tickgrep.live).*"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --follow --pattern=shapes --forming -           | end of the data
            --follow --last=1d -                            | end of the data
            --follow --forward=5 -                          | before its return is known
            --follow --report=a.html -                      | end of the data
            --follow --sort=symbol -                        | the last match
            --follow --limit=1 -                            | head
            --follow --output=a.parquet -                   | table, csv or jsonl
            --follow --max-delay=soon -                     | --max-delay is "soon"
            --follow --checkpoint=saved -                   | a pipe cannot be read again
            --follow - kafka://127.0.0.1:1/trades           | one pipe or topic
            --follow --output=data/ticker.csv data/ticker.csv | would overwrite
            --max-delay=2s data/ticker.csv                  | Add --follow
            --from=now data/ticker.csv                      | Add --follow
            kafka://127.0.0.1:1/trades                      | Add --follow
            """)
    void whatCannotWorkIsRefusedWithTheReason(String command, String reason) {
        Outcome.of(List.of(command.split(" "))).assertRefused(2, reason);
    }
}
