package io.tickgrep.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.databind.JsonNode;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The jar submitted through Flink's own client, or by REST, to a session cluster with one TaskManager. */
@Timeout(600)
class ClusterIT {
    private static final List<String> ATTACHED = List.of();
    private static final List<String> DETACHED = List.of("-d");
    /** It tries 5,000 rows from each, and never matches. */
    private static final String SLOW_QUERY = """
            SELECT * FROM ticks MATCH_RECOGNIZE (PARTITION BY symbol ORDER BY ts MEASURES A.ts AS start_time
              PATTERN (A B{0,5000} C) DEFINE C AS price * A.price < 0)
            """;

    @TempDir
    static Path home;

    private static ProcessCluster cluster;
    private static RestApi rest;
    private static String jar;
    private static Path ticks;
    private static List<String> undisturbed;
    private static String counts;

    @TempDir
    Path folder;

    private List<String> processes;

    @BeforeAll
    static void startAndRunUndisturbed() throws Exception {
        cluster = new ProcessCluster(home, "");
        cluster.startSession();
        cluster.addTaskManager();
        rest = cluster.rest();
        // With half as many, all the results fit in Flink's buffers, and no reader can hold the job up.
        Walks walks = Walks.of(1, 24, 40_000);
        ticks = walks.write(home.resolve("ticks.csv"));
        Path output = home.resolve("undisturbed.csv");
        Outcome outcome = Outcome.ofProcess(flinkRun(ATTACHED, "--output", output, ticks));

        counts = String.format(
                Locale.ROOT,
                "960,000 ticks, 24 symbols, %,d matches",
                walks.vShapes().size());
        assertThat(outcome.succeeded().messages()).contains(counts);
        undisturbed = Files.readAllLines(output);
        assertThat(Walks.firstSevenColumns(undisturbed.subList(1, undisturbed.size())))
                .isEqualTo(walks.vShapes());
        jar = rest.upload(Jvm.JAR);
    }

    @BeforeEach
    void noteProcesses() {
        processes = cluster.alive();
    }

    @AfterEach
    void noProcessOfTheClusterHasEnded() {
        assertThat(cluster.alive()).isEqualTo(processes);
    }

    @AfterAll
    static void stop() {
        cluster.close();
    }

    @Test
    void readsAndWritesParquet() throws Exception {
        Path input = Path.of("src/test/resources/io/tickgrep/read/parquet/ticks-groups.parquet");
        Path output = folder.resolve("found.parquet");
        assertThat(Outcome.ofProcess(flinkRun(ATTACHED, "--output", output, input))
                        .succeeded()
                        .messages())
                .contains("88 ticks, 3 symbols, 25 matches");
        assertThat(Outcome.of("--inspect", output).results()).contains("Parquet, 25 rows");
    }

    @Test
    void aBadRowIsNamedAtTheClient() throws Exception {
        Outcome.ofProcess(flinkRun(ATTACHED, badRow())).assertRefused(1, "bad.csv:4");
    }

    @Test
    void aDetachedRunNeedsAnOutputThatItCanWrite() throws Exception {
        Outcome.ofProcess(flinkRun(DETACHED, ticks)).assertRefused(2, "no client", "--output");
        Outcome outcome = Outcome.ofProcess(flinkRun(DETACHED, "--output", folder.resolve("no/found.csv"), ticks));
        outcome.assertRefused(1, "its folder does not exist");
        assertThat(outcome.results()).doesNotContain("submitted");
    }

    @Test
    void byRestAMistypedOptionIsTheAnswer() throws Exception {
        assertThat(rest.run(jar, "--min-dorp=2%", ticks).path("errors").toString())
                .contains("Unknown option: '--min-dorp");
    }

    @Test
    void byRestABadRowFailsTheJob() throws Exception {
        String job = submit("--output", folder.resolve("found.csv"), badRow());
        assertRefusedWithNoRetry(job, "bad.csv:4");
    }

    @Test
    void aConnectionThatKeepsBreakingIsLeftToTheRestartStrategy() throws Exception {
        // More than a reader puts up with by itself.
        Path resets = Files.write(home.resolve("ticks.csv.resets"), new byte[4]);
        Path output = folder.resolve("found.csv");
        String job = submit("--parallelism=1", "--output", output, "remote://" + ticks);

        assertThat(rest.awaitEnd(job)).isEqualTo("FINISHED");
        assertThat(rest.awaitFailures(job)).singleElement().asString().contains("Connection reset");
        assertThat(resets).isEmptyFile();
        assertThat(Files.readAllLines(output)).isEqualTo(undisturbed);
    }

    /** A task that takes 20 s to stop ends its TaskManager here. */
    @Test
    void aLongSearchStopsWhenCancelled() throws Exception {
        String job = submit("--output", folder.resolve("found.csv"), "--query", SLOW_QUERY, ticks);
        rest.awaitStep(job, "match");
        // The step puts its rows in order before it searches them.
        Thread.sleep(3000);
        cancel(job);
    }

    @Test
    void aReaderOnADeadConnectionStopsWhenCancelled() throws Exception {
        Path stall = Files.createFile(home.resolve("ticks.csv.stall"));
        String job = submit("--output", folder.resolve("found.csv"), "remote://" + ticks);
        RestApi.await(() -> Files.exists(stall), waiting -> !waiting);
        cancel(job);
    }

    @Test
    void aJobLeavesTheOtherSlotItsHeap() throws Exception {
        // These rows would fit in the TaskManager's heap, but not in half of it.
        Path huge = Files.writeString(
                folder.resolve("huge.csv"), "symbol,time,price\n" + "A,1700000000,1\n".repeat(6_000_000));
        Path output = folder.resolve("found.csv");
        String greedy = submit("--parallelism=1", "--output", folder.resolve("none.csv"), "--query", SLOW_QUERY, huge);
        String modest = submit("--parallelism=1", "--output", output, ticks);

        assertRefusedWithNoRetry(greedy, "too many for the memory");
        assertThat(rest.awaitEnd(modest)).isEqualTo("FINISHED");
        assertThat(Files.readAllLines(output)).isEqualTo(undisturbed);
    }

    @Test
    void aDetachedRunWritesItsFilesThoughATaskManagerDies() throws Exception {
        Path output = folder.resolve("found.csv");
        Path report = folder.resolve("report.html");
        Outcome.ofProcess(flinkRun(DETACHED, "--output", output, "--report", report, ticks))
                .succeeded();
        String job = replaceTaskManagerDuring("CEP");

        assertThat(rest.awaitEnd(job)).isEqualTo("FINISHED");
        assertThat(output).hasSameBinaryContentAs(home.resolve("undisturbed.csv"));
        assertThat(Files.readString(report)).contains(counts);
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("found.csv", "report.html");
    }

    @Test
    void aTaskManagerDyingWhileResultsArePrintedLosesAndDoublesNone() throws Exception {
        Path messages = folder.resolve("messages.txt");
        Process client = flinkRun(ATTACHED, "--format=csv", ticks)
                .redirectError(messages.toFile())
                .start();
        try (BufferedReader results = client.inputReader(StandardCharsets.UTF_8)) {
            assertThat(results.readLine()).startsWith("Job has been submitted");
            assertThat(results.readLine()).isEqualTo(undisturbed.get(0));
            // Unread results hold the last task in mid-run.
            replaceTaskManagerDuring("order results");

            assertThat(results.lines().toList()).isEqualTo(undisturbed.subList(1, undisturbed.size()));
            assertThat(client.waitFor()).isZero();
            assertThat(Files.readString(messages)).contains(counts);
        } finally {
            client.destroyForcibly();
        }
    }

    private static ProcessBuilder flinkRun(List<String> options, Object... arguments) throws Exception {
        rest.awaitFreeSlots();
        return cluster.flink("run", options, Jvm.JAR, List.of(arguments));
    }

    private static String submit(Object... arguments) throws Exception {
        JsonNode answer = rest.run(jar, arguments);
        assertThat(answer.has("jobid")).as(answer.toString()).isTrue();
        return answer.path("jobid").asText();
    }

    private static void assertRefusedWithNoRetry(String job, String message) throws Exception {
        assertThat(rest.awaitEnd(job)).isEqualTo("FAILED");
        assertThat(rest.awaitFailures(job))
                .allSatisfy(trace -> assertThat(trace).contains("SuppressRestartsException", message));
    }

    private void cancel(String job) throws Exception {
        rest.cancel(job);
        assertThat(rest.awaitEnd(job)).isEqualTo("CANCELED");
        assertThat(folder).isEmptyDirectory();
    }

    /** Returns the job. */
    private String replaceTaskManagerDuring(String step) throws Exception {
        String job = rest.awaitRunningJob();
        cluster.kill(rest.awaitStep(job, step));
        cluster.addTaskManager();
        noteProcesses();
        rest.awaitFailures(job);
        return job;
    }

    private Path badRow() throws Exception {
        return Walks.write(folder.resolve("bad.csv"), List.of("A,2024-01-01,1", "A,2024-01-02,2", "A,2024-01-03,x"));
    }
}
