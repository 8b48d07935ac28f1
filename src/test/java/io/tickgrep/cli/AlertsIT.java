package io.tickgrep.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.tickgrep.write.alert.Receiver;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AlertsIT {
    private static final String QUERY = """
            SELECT symbol FROM ticks MATCH_RECOGNIZE (PARTITION BY symbol ORDER BY ts MEASURES B.price AS bottom
              PATTERN (A B) DEFINE B AS price < PREV(price))""";

    @TempDir
    Path folder;

    private Receiver receiver;

    @BeforeEach
    void start() throws IOException {
        receiver = new Receiver();
    }

    @AfterEach
    void stop() {
        receiver.close();
    }

    /** One V for each. */
    private static List<String> vs(String... symbols) {
        return Stream.of(symbols)
                .flatMap(symbol -> Stream.of(",2024-01-02,10", ",2024-01-03,8", ",2024-01-04,9.50")
                        .map(symbol::concat))
                .toList();
    }

    private static List<String> vs(int count) {
        return vs(IntStream.range(0, count).mapToObj(number -> "S" + number).toArray(String[]::new));
    }

    private Path file(List<String> lines) throws IOException {
        return Walks.write(folder.resolve("ticks.csv"), lines);
    }

    private List<String> hook() {
        return List.of("--webhook", receiver.url(), "--message={symbol}");
    }

    private void assertKeepsTheSecret(Path place) throws IOException {
        for (File file : FileUtils.listFiles(place.toFile(), null, true)) {
            assertThat(Files.readString(file.toPath(), StandardCharsets.ISO_8859_1))
                    .doesNotContain(Receiver.SECRET);
        }
    }

    @Test
    void aScanPostsItsLinesOfJsonAndKeepsTheUrlOutOfItsReport() throws Exception {
        Outcome scan = Outcome.of(
                        "--webhook",
                        receiver.url(),
                        "--format=jsonl",
                        "--report",
                        folder.resolve("page.html"),
                        file(vs("B", "A")))
                .succeeded();

        assertThat(receiver.taken()).hasSize(2).isEqualTo(scan.results().lines().toList());
        assertThat(receiver.posts().get(0).headers().getFirst("Content-Type")).isEqualTo("application/json");
        assertThat(scan.messages()).contains("Sent 2 alerts.");
        assertThat(Arguments.parse("--webhook", receiver.url(), "a").command()).isEqualTo("tickgrep --webhook ... a");
        assertThat(Arguments.parse("--webhook=" + receiver.url()).command()).isEqualTo("tickgrep --webhook=...");
        assertKeepsTheSecret(folder);
    }

    @Test
    void rowsOfAQueryThatAreAlikeHaveTheirOwnIdsOnEveryRun() throws Exception {
        Path ticks = file(List.of("A,2024-01-02,10", "A,2024-01-03,8", "A,2024-01-04,9", "A,2024-01-05,7"));

        Outcome.of("--query", QUERY, hook(), ticks).succeeded();
        Outcome.of("--query", QUERY, hook(), ticks).succeeded();

        List<String> ids = receiver.posts().stream().map(Receiver.Post::id).toList();
        assertThat(receiver.taken()).containsExactly("A", "A", "A", "A");
        assertThat(ids.subList(0, 2)).doesNotHaveDuplicates().isEqualTo(ids.subList(2, 4));
    }

    @Test
    void aScanWithOverAHundredResultsSendsNoneUnlessItHasALimit() throws Exception {
        Outcome scan = Outcome.of(hook(), "--format=csv", file(vs(101)));

        assertThat(scan.rows()).hasSize(101);
        assertThat(scan.messages()).contains("Sent no alerts, as 101 results", "--limit");
        assertThat(receiver.posts()).isEmpty();

        Outcome.of(hook(), "--limit=200", file(vs(101))).succeeded();
        assertThat(receiver.taken()).hasSize(101);
    }

    @Test
    void aRefusedAlertFailsAScanThatHasWrittenItsResults() throws Exception {
        receiver.answerOnce(200).answerOnce(404);

        Outcome scan = Outcome.ofProcess(LiveRun.command(List.of(), hook(), "--verbose", file(vs("A", "B", "C"))));

        assertThat(scan.exitCode()).isEqualTo(1);
        assertThat(scan.results()).hasLineCount(4);
        assertThat(scan.messages())
                .contains("answered 404", "1 of 3 alerts sent")
                .doesNotContain(Receiver.SECRET);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --webhook URL --message {end_prize} | did you mean "end_price"
            --message {symbol}                  | Add --webhook
            --webhook URL --max-alerts 0        | takes a number
            --webhook x+URL                     | takes @FILE or a URL
            --webhook URL^                      | illegal character in path
            --webhook @URL                      | does not exist
            --webhook @data/ticker.csv          | must hold one URL
            --webhok=URL                        | Did you mean --webhook
            --message --webhook=URL             | Expected parameter
            --webhook URL --webhook URL         | only once
            """)
    void slipsAreRefusedWithoutTheUrl(String options, String cause) {
        Outcome run = Outcome.of(List.of(options.replace("URL", receiver.url()).split(" ")), "data/ticker.csv");

        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.messages()).contains(cause).doesNotContain(Receiver.SECRET);
        assertThat(run.results()).isEmpty();
    }

    @Test
    void theManualsLinesPingNobody() throws Exception {
        List<String> messages = Pattern.compile("--message '(\\{\".*})'")
                .matcher(
                        StringUtils.substringBetween(Files.readString(Path.of("docs/alerts.md")), "### Slack", "\n## "))
                .results()
                .map(found -> found.group(1))
                .toList();

        for (String message : messages) {
            Outcome.of("--webhook", receiver.url(), "--message", message, file(vs("<!channel> @everyone")))
                    .succeeded();
        }

        assertThat(receiver.taken())
                .containsExactly(
                        "{\"text\":\"&lt;!channel&gt; @everyone at 9.50\",\"parse\":\"none\"}",
                        "{\"content\":\"<!channel> @everyone at 9.50\",\"allowed_mentions\":{\"parse\":[]}}",
                        "{\"chat_id\":123456789,\"parse_mode\":\"HTML\",\"text\":\"<code>&lt;!channel&gt; @everyone</code> at 9.50\"}");
    }

    @Test
    void aFeedGoesOnWhileItsWebhookIsDownAndSendsAllBeforeItEnds() throws Exception {
        receiver.answerAlways(503);
        try (LiveRun run = LiveRun.here(hook(), "-")) {
            run.send("symbol,time,price");
            run.send(vs("A"));
            run.await(() -> run.messages().contains("answered 503"));
            run.send(vs("B"));
            run.awaitRows(2);
            receiver.answerAlways(200);

            assertThat(run.finish().succeeded().messages()).contains("Sent 2 alerts.", "2 matches");
            assertThat(receiver.taken()).containsExactly("A", "B");
        }
    }

    @Test
    void aBacklogSendsOnlyItsLastAndThenTheFeedSendsEach() throws Exception {
        Path feed = file(vs(500));
        try (LiveRun run = LiveRun.of(hook(), "--parallelism=1", feed)) {
            run.await(() -> receiver.taken().contains("S499"));
            Files.write(feed, vs("NEW"), StandardOpenOption.APPEND);
            run.await(() -> receiver.taken().contains("NEW"));

            assertThat(run.rows()).hasSize(501);
            assertThat(receiver.taken()).hasSize(11).startsWith("S490");
            assertThat(run.messages()).contains("Of 500 results that came together, only the last 10");
        }
    }

    @Test
    void aCheckpointLosesNoAlertWhateverBecomesOfTheWebhook() throws Exception {
        Path feed = file(vs("A"));
        Path saved = folder.resolve("saved");
        List<Object> command = List.of("--checkpoint", saved, feed);
        try (LiveRun withNone = LiveRun.of(command)) {
            withNone.awaitRows(1);
            withNone.awaitCheckpoint(saved);
        }
        receiver.answerAlways(503);
        Files.write(feed, vs("B"), StandardOpenOption.APPEND);
        try (LiveRun crashed = LiveRun.of(hook(), command)) {
            crashed.await(() -> !receiver.posts().isEmpty());
            crashed.awaitCheckpoint(saved);
        }
        try (LiveRun dropped = LiveRun.of(command)) {
            dropped.awaitCheckpoint(saved);
        }
        receiver.answerAlways(403);
        try (LiveRun refused = LiveRun.of(hook(), "--verbose", command)) {
            assertThat(refused.outcome().exitCode()).isEqualTo(1);
            assertThat(refused.messages())
                    .contains("tickgrep: the webhook answered 403", "1 alert unsent")
                    .doesNotContain(Receiver.SECRET);
        }
        Files.write(feed, vs("C"), StandardOpenOption.APPEND);
        try (Receiver other = new Receiver();
                LiveRun mended = LiveRun.of("--webhook", other.url(), "--message={symbol} at {end_price}", command)) {
            mended.await(() -> other.taken().size() >= 2);
            mended.interrupt();

            assertThat(other.taken()).containsExactly("B at 9.50", "C at 9.50");
            assertThat(receiver.posts())
                    .allMatch(post -> post.id().equals(other.posts().get(0).id()));
        }
        assertKeepsTheSecret(folder);
    }

    @Test
    void aWrongColumnIsRefusedBeforeAFeedHasAnyRow() throws Exception {
        try (LiveRun run = LiveRun.here("--webhook", receiver.url(), "--message={prize}", "-")) {
            run.outcome().assertRefused(2, "no column \"prize\"");
        }
    }
}
