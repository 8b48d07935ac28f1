package io.tickgrep.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Live runs from a topic, one after another, on a session cluster. */
class FeedOnClusterIT {
    private static ProcessCluster cluster;
    private static Broker broker;

    @TempDir
    Path folder;

    @BeforeAll
    static void start(@TempDir Path home) throws Exception {
        cluster = new ProcessCluster(home, "");
        cluster.startSession();
        cluster.addTaskManager();
        broker = new Broker(Files.createDirectory(home.resolve("broker")));
    }

    @AfterEach
    void cancelWhatStillRuns() throws Exception {
        RestApi rest = cluster.rest();
        for (String job : rest.await("/jobs", all -> all.has("jobs")).findValuesAsText("id")) {
            rest.cancel(job);
            rest.awaitEnd(job);
        }
    }

    @AfterAll
    static void stop() {
        cluster.close();
        broker.close();
    }

    @Test
    void aClusterPrintsAtItsClientAndResumes() throws Exception {
        Tape tape = Tape.of(Tape.lines(3), folder);
        Path saved = folder.resolve("saved");
        List<String> options = Outcome.words(
                "--follow",
                "--format=csv",
                Tape.EVERY_PATTERN,
                "--columns",
                Tape.HEADER,
                "--checkpoint",
                saved,
                broker.create("clustered", 3));
        broker.send("clustered", tape.part(0, 2), KafkaIT::bySymbol);
        Set<String> printed = new HashSet<>();

        cluster.rest().awaitFreeSlots();
        try (LiveRun run = new LiveRun(cluster.flink("run", Jvm.JAR, options))) {
            run.awaitRows(1);
            run.awaitCheckpoint(saved);
            assertThat(run.interrupt().messages()).contains("3 symbols");
            printed.addAll(run.rows());
        }
        broker.send("clustered", tape.part(1, 2), KafkaIT::bySymbol);
        try (LiveRun run = new LiveRun(cluster.flink("run", Jvm.JAR, options))) {
            run.await(() -> {
                printed.addAll(run.rows());
                return printed.size() >= new HashSet<>(tape.matches()).size();
            });
            assertThat(run.rows()).hasSizeLessThan(tape.matches().size());
        }

        assertThat(printed).hasSameElementsAs(tape.matches());
    }

    /** A detached run is submitted twice, stopped by {@code flink stop} and resumed. */
    @Test
    void theSameCommandGoesOnFromTheSavepoint() throws Exception {
        Walks walks = Walks.of(1, 1, 300);
        Path savepoints = folder.resolve("savepoints");
        List<String> submit = Outcome.words(
                "run",
                "-d",
                Jvm.JAR,
                "--follow",
                "--format=csv",
                "--checkpoint",
                folder.resolve("saved"),
                "--output",
                broker.create("found", 1),
                broker.create("ticks", 1));
        broker.send("ticks", Outcome.words(Tape.HEADER, walks.lines().subList(0, 150)), (number, line) -> 0);

        cluster.rest().awaitFreeSlots();
        assertThat(Outcome.ofProcess(cluster.flink(submit)).succeeded().messages())
                .contains("Starting afresh");
        RestApi.await(() -> broker.read("found"), found -> !found.isEmpty());
        String job = cluster.rest().awaitRunningJob();
        Outcome.ofProcess(cluster.flink(submit)).assertRefused(1, "is in use by the Flink job " + job);

        Outcome.ofProcess(cluster.flink("stop", "-p", savepoints, job)).succeeded();
        Path moved = Files.move(savepoints, folder.resolve("moved"));
        Outcome.ofProcess(cluster.flink(submit)).assertRefused(1, "flink stop ended", "flink run -s");

        Files.move(moved, savepoints);
        broker.send("ticks", walks.lines().subList(150, 300), (number, line) -> 0);
        assertThat(Outcome.ofProcess(cluster.flink(submit)).succeeded().messages())
                .contains("Resuming from " + savepoints);
        List<String> found = RestApi.await(
                () -> broker.read("found"),
                rows -> rows.size() >= walks.vShapes().size());
        assertThat(Walks.firstSevenColumns(found)).isEqualTo(walks.vShapes());
    }
}
